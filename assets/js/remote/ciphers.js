// This module is all the cryptography of a game with a friend, and all of it is WebCrypto's.
// Keys and secrets are written in hexadecimal. docs/formats.md has the scheme.
const CURVE = { name: "ECDH", namedCurve: "P-256" };
const NONCE_BYTES = 12;

/** @param {ArrayBuffer} buffer */
const hex = (buffer) => Array.from(new Uint8Array(buffer), (byte) => byte.toString(16).padStart(2, "0")).join("");
/** @param {string} text */
const bytes = (text) => Uint8Array.from(text.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/** Returns a new private key in PKCS #8, and its public key as a raw point. */
export async function newKeys() {
  const { privateKey, publicKey } = await crypto.subtle.generateKey(CURVE, true, ["deriveBits"]);
  return [
    hex(await crypto.subtle.exportKey("pkcs8", privateKey)),
    hex(await crypto.subtle.exportKey("raw", publicKey)),
  ];
}

/**
 * Returns the secret that two keys have in common, or "" if either is not valid.
 * @param {string} privateKey
 * @param {string} publicKey
 */
export async function agree(privateKey, publicKey) {
  try {
    const own = await crypto.subtle.importKey("pkcs8", bytes(privateKey), CURVE, false, ["deriveBits"]);
    const other = await crypto.subtle.importKey("raw", bytes(publicKey), CURVE, false, []);
    return hex(await crypto.subtle.deriveBits({ name: "ECDH", public: other }, own, 256));
  } catch {
    return "";
  }
}

/** @type {Record<string, Promise<CryptoKey>>} */
const derived = {};

/** @type {(secret: string, label: string) => Promise<CryptoKey>} */
function keyFor(secret, label) {
  derived[secret + label] ??= deriveKey(secret, label);
  return derived[secret + label];
}

/** @type {(secret: string, label: string) => Promise<CryptoKey>} */
async function deriveKey(secret, label) {
  const material = await crypto.subtle.importKey("raw", bytes(secret), "HKDF", false, ["deriveKey"]);
  const how = { name: "HKDF", hash: "SHA-256", salt: new Uint8Array(), info: new TextEncoder().encode(label) };
  return crypto.subtle.deriveKey(how, material, { name: "AES-GCM", length: 256 }, false, ["encrypt", "decrypt"]);
}

/**
 * Returns a random nonce, then the ciphertext, then the tag.
 * @type {(secret: string, label: string, plain: Uint8Array<ArrayBuffer>) => Promise<Uint8Array>}
 */
export async function encrypt(secret, label, plain) {
  const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, await keyFor(secret, label), plain);
  return Uint8Array.from([...iv, ...new Uint8Array(sealed)]);
}

/**
 * Returns no bytes if the data was altered, or was encrypted under another key.
 * @type {(secret: string, label: string, data: Uint8Array<ArrayBuffer>) => Promise<Uint8Array>}
 */
export async function decrypt(secret, label, data) {
  const [iv, sealed] = [data.subarray(0, NONCE_BYTES), data.subarray(NONCE_BYTES)];
  try {
    return new Uint8Array(await crypto.subtle.decrypt({ name: "AES-GCM", iv }, await keyFor(secret, label), sealed));
  } catch {
    return new Uint8Array();
  }
}
