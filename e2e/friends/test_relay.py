"""relay.js and ciphers.js, with a real broker, on a bare page with no Python."""

import pytest

from e2e.friends.broker import TRUSTING
from e2e.harness import serving
from fritz.assets import source_root
from fritz.site.fetching.packages import MQTT
from tests.app.fake_relay import agree, decrypt, encrypt, new_keys

pytestmark = pytest.mark.context(**TRUSTING)

PAGE = b"""<!doctype html><link rel="icon" href="data:,"><script type="module">
import * as ciphers from "./ciphers.js";
import { openRoom } from "./relay.js";
window.ciphers = ciphers;
window.loadMqtt = () => import("./mqtt.js");
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(...given) { super(...given); sockets.push(this); }
};
window.join = (name, url, room) => {
  const side = (window[name] = { texts: [], seen: [] });
  const onText = (text, isOld) => side.texts.push(isOld ? `kept ${text}` : text);
  Object.assign(side, openRoom(url, room, () => loadMqtt(), onText, (now) => side.seen.push((side.now = now))));
};
window.listen = async (url, username) => {
  const wire = [];
  const client = await (await loadMqtt()).connectAsync(url, { reconnectPeriod: 0, protocolVersion: 5, username });
  client.on("message", (topic, _, { properties }) => wire.push([topic, properties?.messageExpiryInterval]));
  await client.subscribeAsync(["#", "fritz/+/+", "fritz/room/+"]);
  return { client, wire };
};
</script>"""


class Table:
    def __init__(self, page, broker):
        self.run, self._page, self.url = page.evaluate, page, broker.url

    def join(self, *names, room="room"):
        for name in names:
            self.run("(given) => join(...given)", [name, self.url, room])
            self.until(f"{name}.now")

    def until(self, condition):
        self._page.wait_for_function(condition, polling=20, timeout=20_000)


@pytest.fixture
def table(broker, page):
    scripts = {path.name: path.read_bytes() for path in (source_root() / "assets/js/remote").iterdir()}
    with serving({"index.html": PAGE, "mqtt.js": MQTT.read("dist/mqtt.esm.js"), **scripts}) as server:
        page.goto(server.url)
        yield Table(page, broker)


def test_a_room_passes_texts_on_and_keeps_the_latest_of_each_topic(table):
    table.join("ann", "bo")
    table.run("ann.publish('a', 'x'.repeat(20001)), ann.publish('a', 'old'), ann.publish('a', 'new 🎲')")
    table.until("bo.texts.length === 2")
    table.run("ann.close()")
    table.join("late")
    table.until("late.texts.length")
    assert table.run("[bo.texts, late.texts]") == [["old", "new 🎲"], ["kept new 🎲"]]


def test_no_client_can_list_rooms_or_erase_anothers_messages_and_they_expire(table):
    table.join("ann")
    table.run("ann.publish('a', 'my turn')")
    table.until("ann.texts.length")
    heard = table.run(
        """async (url) => {
          const strangers = await Promise.all([undefined, "other", "+", "#"].map((name) => listen(url, name)));
          const erase = ({ client }) => client.publishAsync("fritz/room/a", "", { retain: true, qos: 1 });
          await Promise.allSettled(strangers.map(erase));
          window.friend = await listen(url, "room");
          return strangers.flatMap(({ wire }) => wire);
        }""",
        table.url,
    )
    table.until("friend.wire.length")
    topic, seconds_left = table.run("friend.wire[0]")
    assert (heard, topic, table.run("ann.texts")) == ([], "fritz/room/a", ["my turn"])
    assert round(seconds_left / 86400) == 30


def test_waking_replaces_a_dead_socket_and_keeps_a_live_one(table):
    table.join("ann", "bo")
    table.run("sockets[0].send = () => {}, document.dispatchEvent(new Event('visibilitychange'))")
    table.until("ann.seen.length === 3")
    assert table.run("[sockets.length, ann.seen, bo.seen]") == [3, [True, False, True], [True]]


def test_a_script_that_is_missing_is_tried_again_and_at_once_when_the_network_returns(table):
    table.run("() => { window.tries = 0, window.load = loadMqtt, loadMqtt = () => (tries++, Promise.reject(0)); }")
    table.run("(url) => join('ann', url, 'room')", table.url)
    table.until("tries >= 2")
    table.run("() => { window.timer = setTimeout; setTimeout = () => (window.stalled = true); }")
    table.until("window.stalled")
    assert table.run("ann.seen") == []
    table.run("() => { setTimeout = timer; loadMqtt = load; dispatchEvent(new Event('online')); }")
    table.until("ann.now")


def test_webcrypto_and_another_library_agree_on_the_scheme(table):
    (private, public), (other_private, other_public) = table.run("ciphers.newKeys()"), new_keys()
    secret = table.run("(keys) => ciphers.agree(...keys)", [private, other_public])
    assert secret == agree(other_private, public)
    assert table.run("(keys) => ciphers.agree(...keys)", [private, "04" + "11" * 64]) == ""
    run = "async ([how, ...given]) => [...await ciphers[how](given[0], given[1], new Uint8Array(given[2]))]"
    assert decrypt(secret, "label", bytes(table.run(run, ["encrypt", secret, "label", [1, 2]]))) == b"\1\2"
    sealed = [*encrypt(secret, "label", b"\3")]
    assert [table.run(run, ["decrypt", secret, label, sealed]) for label in ("label", "other")] == [[3], []]
