// This module keeps a connection to one room of an MQTT broker. It knows no game, and the texts come encrypted.
// docs/formats.md, "The relay", has the format.
const LONGEST_BYTES = 20000;
const EXPIRY_SECONDS = 30 * 24 * 3600;
const KEEPALIVE_SECONDS = 15;
const [CONNECT_TIMEOUT_MS, WAKE_TIMEOUT_MS] = [10000, 1500];
const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [250, 10000];
const WAKE_EVENTS = ["visibilitychange", "pageshow", "online", "offline"];

/**
 * Starts to connect, and returns `{ publish, close }` at once. A lost connection is made again until it is closed.
 * @param {string} url
 * @param {string} room It is also the user name, by which a broker can keep each client to its own room.
 * @param {(name: "mqtt") => Promise<LateScripts["mqtt"]>} script
 * @param {(text: string, isOld: boolean) => void} onText
 * @param {(isConnected: boolean) => void} onConnected
 */
export function openRoom(url, room, script, onText, onConnected) {
  const untilClosed = new AbortController();
  /** @type {MqttClient | undefined} */
  let client;
  let isConnected = false;
  let [attempt, timer, retryMs, connectedAt] = [0, 0, FIRST_RETRY_MS, 0];
  // Only MQTT 5 lets messages expire. A broker that refuses it is tried with 3.1.1, whose number is 4.
  let version = 5;

  /** @type {(callback: () => void, delayMs: number) => void} */
  function after(callback, delayMs) {
    clearTimeout(timer);
    timer = setTimeout(callback, delayMs);
  }

  /** Ends the present attempt, so that none of its listeners does anything more. */
  function hangUp(atOnce = true) {
    attempt += 1;
    clearTimeout(timer);
    client?.end(atOnce);
    client = undefined;
  }

  function lose() {
    hangUp();
    // A broker that accepts and then throws us out is not asked again at full speed.
    if (isConnected && Date.now() - connectedAt > LONGEST_RETRY_MS) retryMs = FIRST_RETRY_MS;
    after(connect, retryMs);
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    if (!isConnected) return;
    isConnected = false;
    onConnected(false);
  }

  async function connect() {
    hangUp();
    const own = attempt;
    const mqtt = await script("mqtt").catch(() => null);
    if (own !== attempt) return;
    after(lose, CONNECT_TIMEOUT_MS);
    let [hasOpened, wasAccepted] = [false, false];
    try {
      client = mqtt?.connect({
        protocol: "ws",
        protocolVersion: version,
        // MQTT.js would rewrite the address.
        createWebsocket(_, protocols) {
          const socket = new WebSocket(url, protocols);
          socket.addEventListener("open", () => (hasOpened = true));
          return socket;
        },
        clientId: crypto.randomUUID().replaceAll("-", "").slice(0, 20),
        username: room,
        keepalive: KEEPALIVE_SECONDS,
        reconnectPeriod: 0,
        resubscribe: false,
      });
    } catch {
      // The browser refuses this address.
    }
    if (!client) return lose();
    function fail() {
      if (own !== attempt) return;
      if (hasOpened && !wasAccepted) version = version === 5 ? 4 : 5;
      lose();
    }
    client.on("error", fail);
    client.on("close", fail);
    client.on("connect", () => {
      wasAccepted = true;
      if (own === attempt) subscribe();
    });
    client.on("message", (_, bytes, { retain }) => {
      if (own === attempt && bytes.length <= LONGEST_BYTES) onText(new TextDecoder().decode(bytes), retain);
    });
  }

  function subscribe() {
    const own = attempt;
    client?.subscribe(`fritz/${room}/+`, (error) => {
      if (own !== attempt) return;
      if (error) return lose();
      clearTimeout(timer);
      if (isConnected) return;
      [isConnected, connectedAt] = [true, Date.now()];
      onConnected(true);
    });
  }

  /** Checks that the broker still answers. After a sleep or a change of network, a dead socket can look open. */
  function wake() {
    if (document.hidden) return;
    retryMs = FIRST_RETRY_MS;
    if (!isConnected) return void connect();
    after(lose, WAKE_TIMEOUT_MS);
    subscribe();
  }

  for (const type of WAKE_EVENTS) addEventListener(type, wake, { capture: true, signal: untilClosed.signal });
  connect();
  return {
    /** @type {(topic: string, text: string) => void} */
    publish(topic, text) {
      const options = { retain: true, properties: { messageExpiryInterval: EXPIRY_SECONDS } };
      if (isConnected) client?.publish(`fritz/${room}/${topic}`, text, options);
    },
    close() {
      untilClosed.abort();
      hangUp(!isConnected);
    },
  };
}
