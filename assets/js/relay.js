// This module carries texts between the two seats of a game, encrypted, through an MQTT broker. It knows no game.
// docs/formats.md, "The relay", has the format.
const LONGEST_TEXT = 16000;
const [NONCE_BYTES, TAG_BYTES, ID_BYTES] = [12, 16, 8];
const LONGEST_MESSAGE = NONCE_BYTES + "T".length + 4 * LONGEST_TEXT + TAG_BYTES;
const [TEXT, HELLO, ANSWER, GONE] = "THAG";

const KEEPALIVE_SECONDS = 15;
const CONNECT_TIMEOUT_MS = 10000;
const WAKE_TIMEOUT_MS = 1500;
const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [250, 5000];
const WAKE_EVENTS = ["visibilitychange", "pageshow", "online", "offline"];

/**
 * @typedef {(name: "mqtt") => Promise<LateScripts["mqtt"]>} LoadScript
 * @typedef {Awaited<ReturnType<typeof cipherOf>>} Cipher
 * @typedef {{ latest(): string | null, onText(text: string): void, onPresence(now: string): void, onLost(): void }} Channel
 */

/** @param {string} text */
const utf8 = (text) => new TextEncoder().encode(text);
/** @param {Uint8Array} bytes */
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
/** @param {number} count */
const random = (count) => crypto.getRandomValues(new Uint8Array(count));

/**
 * Starts to connect, and returns `{ send, close }` at once.
 * @param {string} url
 * @param {string} key
 * @param {number} seat
 * @param {LoadScript} script
 * @param {(text: string) => void} onText
 * @param {(now: string) => void} onPresence It hears each change to "connecting", "alone" or "together".
 */
export function openChannel(url, key, seat, script, onText, onPresence) {
  const untilClosed = new AbortController();
  /** @type {Connection} */
  let connection;
  /** @type {string | null} */
  let latest = null;
  let presence = "connecting";
  let retryMs = FIRST_RETRY_MS;
  let retry = 0;

  /** @type {(callback: (value: string) => void, value: string) => void} */
  function tell(callback, value) {
    try {
      if (!untilClosed.signal.aborted) callback(value);
    } catch (error) {
      reportError(error); // The listener's fault is no reason to lose the connection.
    }
  }

  /** @param {string} now */
  function setPresence(now) {
    if (now === presence) return;
    presence = now;
    tell(onPresence, now);
  }

  function connect() {
    clearTimeout(retry);
    connection?.abandon();
    connection = new Connection({
      latest: () => latest,
      onText: (text) => tell(onText, text),
      onPresence: setPresence,
      onLost() {
        // A broker that accepts and then throws us out is not asked again at full speed.
        if (connection.wasReady && connection.age > LONGEST_RETRY_MS) retryMs = FIRST_RETRY_MS;
        retry = setTimeout(connect, retryMs);
        retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
        setPresence("connecting");
      },
    });
    connection.open(url, key, seat, script);
  }

  function wake() {
    if (document.hidden) return;
    retryMs = FIRST_RETRY_MS;
    if (presence === "connecting") connect();
    else connection.probe();
  }

  for (const type of WAKE_EVENTS) addEventListener(type, wake, { capture: true, signal: untilClosed.signal });
  connect();
  return {
    /** @param {string} text */
    send(text) {
      if (untilClosed.signal.aborted) return;
      latest = text;
      connection.publishLatest();
    },
    close() {
      untilClosed.abort();
      clearTimeout(retry);
      connection.leave();
    },
  };
}

/** This is one WebSocket, from its opening to its loss. Each has an id and a last will of its own. */
class Connection {
  wasReady = false;
  #began = Date.now();
  #ended = false;
  #friends = new Set();
  #departed = new Set();
  #outbox = Promise.resolve();
  #inbox = Promise.resolve();
  #channel;
  #cipher = /** @type {Cipher} */ ({});
  /** @type {MqttClient | undefined} */
  #client;
  #id = "";
  #deadline = 0;

  /** @param {Channel} channel */
  constructor(channel) {
    this.#channel = channel;
  }

  get age() {
    return Date.now() - this.#began;
  }

  /** @type {(url: string, key: string, seat: number, script: LoadScript) => Promise<void>} */
  async open(url, key, seat, script) {
    try {
      this.#id = hex(random(ID_BYTES));
      this.#cipher = await cipherOf(key, seat);
      const [mqtt, will] = await Promise.all([script("mqtt"), this.#cipher.seal(GONE + this.#id)]);
      if (this.#ended) return;
      this.#client = mqtt.connect({
        protocol: "ws",
        createWebsocket: (_, protocols) => new WebSocket(url, protocols), // MQTT.js would rewrite the address.
        clientId: hex(random(ID_BYTES)),
        keepalive: KEEPALIVE_SECONDS,
        reconnectPeriod: 0,
        resubscribe: false,
        will: { topic: this.#cipher.ownTopic, payload: will },
      });
    } catch {
      return this.#lose();
    }
    this.#expectAnswer(CONNECT_TIMEOUT_MS);
    this.#client.on("error", () => this.#lose());
    this.#client.on("close", () => this.#lose());
    this.#client.on("connect", () => this.#subscribe());
    this.#client.on("message", (_, message) => this.#receive(message));
  }

  /** Checks that the broker still answers. After a sleep or a change of network, a dead socket can look open. */
  probe() {
    this.#expectAnswer(WAKE_TIMEOUT_MS);
    this.#subscribe();
  }

  publishLatest() {
    const text = this.#channel.latest();
    if (text !== null) this.#publish(TEXT + text, { retain: true });
  }

  /** Says goodbye and closes the connection. What was sent before still goes out. */
  leave() {
    if (this.#ended || !this.wasReady) return this.abandon();
    this.#publish(GONE + this.#id);
    this.#ended = true;
    clearTimeout(this.#deadline);
    this.#outbox.then(() => this.#client?.end());
  }

  abandon() {
    if (this.#ended) return;
    this.#ended = true;
    clearTimeout(this.#deadline);
    this.#client?.end(true);
  }

  #lose() {
    if (this.#ended) return;
    this.abandon();
    this.#channel.onLost();
  }

  /** @param {number} timeoutMs */
  #expectAnswer(timeoutMs) {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#lose(), timeoutMs);
  }

  #subscribe() {
    this.#client?.subscribe(this.#cipher.friendsTopic, (error) => {
      if (error || this.#ended) return this.#lose();
      clearTimeout(this.#deadline);
      if (this.wasReady) return;
      this.wasReady = true;
      this.publishLatest();
      this.#publish(HELLO + this.#id);
      this.#tellPresence();
    });
  }

  /**
   * Encrypts and sends a text. WebCrypto may finish in any order, so the messages in each direction wait in line.
   * @param {string} plain
   */
  #publish(plain, options = {}) {
    if (this.#ended || !this.wasReady) return;
    this.#outbox = this.#outbox
      .then(() => this.#cipher.seal(plain))
      .then((message) => void this.#client?.publish(this.#cipher.ownTopic, message, options))
      .catch(() => this.#lose());
  }

  /** @param {Uint8Array<ArrayBuffer>} message */
  #receive(message) {
    if (message.length <= NONCE_BYTES + TAG_BYTES || message.length > LONGEST_MESSAGE) return;
    this.#inbox = this.#inbox
      .then(() => this.#cipher.unseal(message))
      .then((plain) => (this.#ended ? undefined : this.#read(plain[0], plain.slice(1))))
      .catch(() => {}); // Foreign or altered.
  }

  /** @type {(kind: string, body: string) => void} */
  #read(kind, body) {
    if (kind === TEXT && [...body].length <= LONGEST_TEXT) this.#channel.onText(body);
    if (kind === HELLO) this.#publish(ANSWER + body + this.#id);
    // Only an answer that names this connection counts, so a recorded one cannot stand in for the friend.
    if (kind === ANSWER && body.startsWith(this.#id)) this.#meet(body.slice(this.#id.length));
    if (kind === GONE) {
      this.#departed.add(body);
      if (this.#friends.delete(body)) this.#tellPresence();
    }
  }

  /** @param {string} friend */
  #meet(friend) {
    if (this.#friends.has(friend) || this.#departed.has(friend)) return;
    this.#friends.add(friend);
    this.#publish(ANSWER + friend + this.#id);
    this.publishLatest();
    this.#tellPresence();
  }

  #tellPresence() {
    this.#channel.onPresence(this.#friends.size ? "together" : "alone");
  }
}

/**
 * Returns the two topics, with encryption for ours and decryption for the friend's. A message opens only under its own.
 * @param {string} key
 * @param {number} seat
 */
async function cipherOf(key, seat) {
  const { subtle } = crypto;
  const bytes = Uint8Array.from(key.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  const secret = await subtle.importKey("raw", bytes, "HKDF", false, ["deriveBits", "deriveKey"]);
  /** @param {string} use */
  const hkdf = (use) => ({ name: "HKDF", hash: "SHA-256", salt: new Uint8Array(), info: utf8(`fritz relay 1 ${use}`) });
  const room = hex(new Uint8Array(await subtle.deriveBits(hkdf("topic"), secret, 128)));
  const aes = await subtle.deriveKey(hkdf("key"), secret, { name: "AES-GCM", length: 256 }, false, [
    "encrypt",
    "decrypt",
  ]);
  const [ownTopic, friendsTopic] = [seat, 1 - seat].map((each) => `fritz/${room}/${each}`);
  /** @type {(iv: BufferSource, topic: string) => AesGcmParams} */
  const gcm = (iv, topic) => ({ name: "AES-GCM", iv, additionalData: utf8(topic) });
  return {
    ownTopic,
    friendsTopic,
    /** @param {string} plain */
    async seal(plain) {
      const nonce = random(NONCE_BYTES);
      const sealed = new Uint8Array(await subtle.encrypt(gcm(nonce, ownTopic), aes, utf8(plain)));
      return Uint8Array.from([...nonce, ...sealed]);
    },
    /** @param {Uint8Array<ArrayBuffer>} message */
    async unseal(message) {
      const [nonce, sealed] = [message.subarray(0, NONCE_BYTES), message.subarray(NONCE_BYTES)];
      return new TextDecoder().decode(await subtle.decrypt(gcm(nonce, friendsTopic), aes, sealed));
    },
  };
}
