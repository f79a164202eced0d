"""A broker that fake hosts share, and each host's network. A text arrives when its receiver's own clock runs.

The cryptography is real, and is written from docs/formats.md with another library than the browser's.
"""

import os

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives import serialization as forms
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF


class FakeRelay:
    """`meddle(text)` turns each text into a list of (seconds of delay, text), for each receiver."""

    url = "wss://relay.example.org/"

    def __init__(self):
        self.meddle = lambda text: [(0, text)]
        self.rooms, self.retained, self.log = [], {}, []
        self._is_up, self._cut_off = True, set()

    def down(self):
        self._is_up = False
        self.retained.clear()
        self._reconnect()

    def up(self):
        self._is_up = True
        self._reconnect()

    def cut(self, host):
        """That device alone loses its connection, as a sleeping phone does."""
        self._cut_off.add(host)
        self._reconnect()

    def mend(self, host):
        self._cut_off.discard(host)
        self._reconnect()

    def reaches(self, host):
        return self._is_up and host not in self._cut_off

    def publish(self, name, topic, text):
        self.retained[name, topic] = text
        self.log.append((name, topic, text))
        for room in self.rooms:
            if room.name == name and room.is_connected:
                room.receive(text, False)

    def _reconnect(self):
        for room in self.rooms:
            room.host.spawn(room.connect())


class FakeRoom:
    def __init__(self, relay, host, name, on_text, on_connected):
        self.relay, self.host, self.name, self.on_text, self.on_connected = relay, host, name, on_text, on_connected
        self.is_connected = False
        relay.rooms.append(self)
        host.spawn(self.connect())

    async def connect(self):
        if self in self.relay.rooms and self.is_connected != self.relay.reaches(self.host):
            self.is_connected = not self.is_connected
            self.on_connected(self.is_connected)
            for (name, _topic), text in self.relay.retained.items():
                if name == self.name:
                    self.receive(text, True)

    def publish(self, topic, text):
        if self.is_connected and self.relay.reaches(self.host):
            self.relay.publish(self.name, topic, text)

    def receive(self, sent, is_old):
        async def arrive(delay, text):
            await self.host.sleep(delay)
            if self in self.relay.rooms and self.is_connected:
                self.on_text(text, is_old)

        for delay, text in self.relay.meddle(sent):
            self.host.spawn(arrive(delay, text))

    def close(self):
        self.relay.rooms.remove(self)


class FakeNetwork:
    can_encrypt = True

    def __init__(self, host):
        self.host, self.shown, self.is_in_sight, self.contacted = host, "", True, set()
        # The tabs of one browser share their storage.
        self._tabs = vars(host.storage).setdefault("tabs", [])
        self._tabs.append(self)

    def shut(self):
        if self in self._tabs:
            self._tabs.remove(self)
        for room in [room for room in getattr(self.host.broker, "rooms", ()) if room.host is self.host]:
            room.close()

    async def new_keys(self):
        await self.host.sleep(0)
        return new_keys()

    async def agree(self, private_key, public_key):
        await self.host.sleep(0)
        return agree(private_key, public_key)

    async def encrypt(self, secret, label, plain):
        await self.host.sleep(0)
        return encrypt(secret, label, plain)

    async def decrypt(self, secret, label, encrypted):
        await self.host.sleep(0)
        return decrypt(secret, label, encrypted)

    def open_room(self, relay, room, on_text, on_connected):
        self.contacted.add(relay)
        return FakeRoom(self.host.broker, self.host, room, on_text, on_connected)

    def show(self, game_id):
        self.shown = game_id

    async def is_shown(self, game_id):
        return any(tab.shown == game_id and tab.is_in_sight for tab in self._tabs)


def new_keys():
    key = ec.derive_private_key(int.from_bytes(os.urandom(31)) + 1, ec.SECP256R1())
    private = key.private_bytes(forms.Encoding.DER, forms.PrivateFormat.PKCS8, forms.NoEncryption())
    public = key.public_key().public_bytes(forms.Encoding.X962, forms.PublicFormat.UncompressedPoint)
    return private.hex(), public.hex()


def agree(private_key, public_key):
    try:
        other = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), bytes.fromhex(public_key))
    except ValueError:
        return ""
    return forms.load_der_private_key(bytes.fromhex(private_key), None).exchange(ec.ECDH(), other).hex()


def _cipher(secret, label):
    return AESGCM(HKDF(hashes.SHA256(), 32, None, label.encode()).derive(bytes.fromhex(secret)))


def encrypt(secret, label, plain):
    nonce = os.urandom(12)
    return nonce + _cipher(secret, label).encrypt(nonce, plain, None)


def decrypt(secret, label, encrypted):
    try:
        return _cipher(secret, label).decrypt(encrypted[:12], encrypted[12:], None)
    except (InvalidTag, ValueError):
        return b""
