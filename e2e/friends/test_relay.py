"""relay.js and a real broker, on a bare page with no Python."""

import hmac

import pytest

from e2e.harness import open_game, serving
from e2e.site.steps import python
from fritz.assets import source_root
from fritz.site.building.build import build_site
from fritz.site.fetching.packages import MQTT

KEY = "00112233445566778899aabbccddeeff"
PAGE = b"""<!doctype html><link rel="icon" href="data:,"><script type="module">
import { openChannel } from "./relay.js";
window.loadMqtt = () => import("./mqtt.js");
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(...given) { super(...given); sockets.push(this); }
};
window.join = (name, url, key, seat) => {
  const side = (window[name] = { texts: [], seen: [] });
  const onPresence = (now) => side.seen.push((side.now = now));
  Object.assign(side, openChannel(url, key, seat, () => loadMqtt(), (text) => side.texts.push(text), onPresence));
};
window.listen = async (url) => {
  window.wire = [];
  window.stranger = await (await loadMqtt()).connectAsync(url, { reconnectPeriod: 0 });
  stranger.on("message", (topic, message) => wire.push({ topic, message }));
  await stranger.subscribeAsync("#");
};
</script>"""
TWO_CHANNELS = f"""
import js
from fritz.browser.tab import TabHost

host, seen = TabHost(js.fritzShell), []
def hear(text):
    if seen and seen[-1].name == "TOGETHER":
        bo.close()
        js.heard = f"{{text}} {{seen[-1]}}"
ann = host.open_channel("{KEY}", 0, print, lambda presence: ann.send("🎲"))
bo = host.open_channel("{KEY}", 1, hear, lambda presence: (seen.append(presence), ann.send("🎲")))
result = None
"""


def derived(use, length):
    """HKDF, as docs/formats.md has it."""
    extracted = hmac.digest(b"", bytes.fromhex(KEY), "sha256")
    return hmac.digest(extracted, f"fritz relay 1 {use}\x01".encode(), "sha256")[:length]


TOPICS = [f"fritz/{derived('topic', 16).hex()}/{seat}" for seat in (0, 1)]


class Table:
    def __init__(self, page, broker):
        self.run, self._page, self._url = page.evaluate, page, broker.url

    def join(self, name, seat, key=KEY):
        self.run("(given) => join(...given)", [name, self._url, key, seat])

    def listen(self):
        self.run("(url) => listen(url)", self._url)

    def until(self, condition):
        self._page.wait_for_function(condition, polling=20, timeout=20_000)

    def seat_both(self):
        self.join("ann", 0)
        self.join("bo", 1)
        self.until("ann.now === 'together' && bo.now === 'together'")


@pytest.fixture
def table(broker, page):
    script = (source_root() / "assets/js/relay.js").read_bytes()
    with serving({"index.html": PAGE, "relay.js": script, "mqtt.js": MQTT.read("dist/mqtt.esm.js")}) as server:
        page.goto(server.url)
        yield Table(page, broker)


def test_texts_go_both_ways_in_order_and_the_wire_shows_none(table):
    table.listen()
    table.seat_both()
    texts = ["🎲" * 16_000, "", "\ufeffÅsa", *(f"secret {turn} " * (1000 if turn % 2 else 1) for turn in range(12))]
    table.run("(texts) => { texts.forEach(ann.send); bo.send('secret reply'); }", texts)
    table.until(f"bo.texts.length >= {len(texts)} && ann.texts.length && wire.length > {len(texts)}")
    assert table.run("[ann.texts, bo.texts]") == [["secret reply"], texts]
    assert set(table.run("wire.map(({ topic }) => topic)")) == set(TOPICS)
    assert not table.run("wire.some(({ message }) => message.includes('secret'))")


def test_foreign_altered_reflected_and_oversized_messages_are_dropped(table):
    table.seat_both()
    table.run("ann.send('from Ann'), bo.send('from Bo')")
    table.until("ann.texts.length && bo.texts.length")
    table.listen()
    table.until("new Set(wire.map(({ topic }) => topic)).size === 2")
    table.run(
        """async ([topics, key]) => {
          const [anns, bos] = topics.map((wanted) => wire.findLast(({ topic }) => topic === wanted).message);
          const aes = await crypto.subtle.importKey("raw", new Uint8Array(key), "AES-GCM", false, ["encrypt"]);
          const bytes = (text) => new TextEncoder().encode(text);
          const sealed = async (text) => {
            const gcm = { name: "AES-GCM", iv: new Uint8Array(12), additionalData: bytes(topics[0]) };
            return new Uint8Array([...gcm.iv, ...new Uint8Array(await crypto.subtle.encrypt(gcm, aes, bytes(text)))]);
          };
          const altered = [0, 13, anns.length - 1].map((at) => anns.map((byte, index) => byte ^ (index === at)));
          const decrypt = crypto.subtle.decrypt.bind(crypto.subtle);
          window.sizes = [];
          crypto.subtle.decrypt = (how, key, data) => (sizes.push(data.length), decrypt(how, key, data));
          const foreign = ["", "x", "x".repeat(100), "x".repeat(70000), bos, anns.subarray(0, -1)];
          const own = await Promise.all(["T" + "x".repeat(16001), "Zunknown", "Tby the format"].map(sealed));
          for (const message of [...foreign, ...altered, ...own]) stranger.publish(topics[0], message);
        }""",
        [TOPICS, list(derived("key", 32))],
    )
    table.until("bo.texts.includes('by the format')")
    assert table.run("[bo.texts, bo.now]") == [["from Ann", "by the format"], "together"]
    assert max(table.run("sizes")) < 20_000


def test_the_friend_is_there_while_any_of_their_devices_is(table):
    table.listen()
    table.join("ann", 0)
    table.until("ann.now === 'alone'")
    table.join("other", 1, "f" * 32)
    table.until("other.now === 'alone'")
    table.run("ann.send('early')")
    table.join("phone", 1)
    table.until("phone.now === 'together'")
    table.join("laptop", 1)
    table.until("laptop.now === 'together' && laptop.texts.length")
    table.run("phone.send('last words'), phone.close(), phone.texts.length = 0")
    table.until("ann.texts.includes('last words')")
    table.run("ann.send('still there?')")
    table.until("laptop.texts.includes('still there?')")
    assert table.run("[ann.seen, phone.texts, other.texts]") == [["alone", "together"], [], []]

    table.run("loadMqtt = () => new Promise(() => {}), sockets.at(-1).close()")  # Only the last will can tell.
    table.until("ann.now === 'alone'")
    table.run("ann.texts.length = 0")
    table.run(
        """(topic) => {
          const recorded = wire.filter((each) => each.topic === topic);
          for (const { message } of [...recorded, ...recorded]) stranger.publish(topic, message);
        }""",
        TOPICS[1],
    )
    table.until("ann.texts.length >= 2")
    assert table.run("ann.seen") == ["alone", "together", "alone"]


def test_a_text_waits_at_the_broker_for_a_friend_who_comes_later(table):
    table.join("ann", 0)
    table.until("ann.now === 'alone'")
    table.run("ann.send('old'), ann.send('new'), ann.close()")
    table.until("sockets[0].readyState === WebSocket.CLOSED")
    table.join("bo", 1)
    table.until("bo.texts.length")
    assert table.run("[bo.texts, bo.seen]") == [["new"], ["alone"]]


@pytest.mark.expect_errors("WebSocket")
def test_a_broker_that_kept_nothing_does_no_harm(table, broker):
    table.seat_both()
    table.run("ann.send('before')")
    broker.stop()
    table.until("ann.now === 'connecting' && bo.now === 'connecting'")
    table.run("bo.texts.length = 0, bo.send('meanwhile')")
    broker.start()
    table.until("ann.texts.includes('meanwhile') && bo.texts.includes('before') && ann.now === 'together'")


def test_waking_replaces_a_dead_socket_and_keeps_a_live_one(table):
    table.join("ann", 0)
    table.until("ann.now === 'alone'")
    table.join("bo", 1)
    table.until("ann.now === 'together'")
    table.run("sockets[0].send = () => {}, ann.send('into the void')")
    table.run("document.dispatchEvent(new Event('visibilitychange'))")
    table.until("bo.texts.includes('into the void')")
    assert table.run("[sockets.length, bo.seen.includes('connecting')]") == [3, False]


@pytest.mark.parametrize(
    ("breaks", "mends"),
    [
        ("window.load = loadMqtt, loadMqtt = () => (tries++, Promise.reject(new Error()))", "loadMqtt = load"),
        (
            "Object.defineProperty(crypto, 'subtle', { get: () => void tries++, configurable: true })",
            "delete crypto.subtle",
        ),
    ],
    ids=["MQTT.js", "WebCrypto"],
)
def test_what_is_missing_is_tried_again_and_at_once_when_the_network_returns(table, breaks, mends):
    table.run(f"() => {{ window.tries = 0; {breaks}; }}")
    table.join("ann", 0)
    table.until("tries >= 2")
    assert table.run("ann.seen") == []
    table.run("() => { window.timer = setTimeout; setTimeout = () => (window.stalled = true); }")
    table.until("window.stalled")
    table.run(f"() => {{ setTimeout = timer; {mends}; dispatchEvent(new Event('online')); }}")
    table.until("ann.now === 'alone'")


@pytest.mark.full
@pytest.mark.parametrize("name", ["index.html", "fritz.html"])
def test_python_talks_through_the_relay_that_the_site_was_built_with(broker, page, tmp_path, name):
    site = build_site(relay=broker.url)
    (tmp_path / "fritz.html").write_bytes(site["fritz.html"])
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.on("websocket", lambda socket: asked.append(socket.url))
    with serving(site) as server:
        open_game(page, server.url if name == "index.html" else (tmp_path / name).as_uri())
        assert [url for url in asked if "/mqtt." in url or url == broker.url] == []
        python(page, TWO_CHANNELS)
        page.wait_for_function("window.heard", polling=20)
        assert page.evaluate("heard") == "🎲 Presence.TOGETHER"
        page.close()  # It may still be downloading.
