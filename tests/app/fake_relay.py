"""A broker that FakeHosts share. What a host is told arrives when that host's own clock runs."""

import re

from fritz.shell.host import LONGEST_CHANNEL_TEXT, Presence


class FakeRelay:
    """`meddle(text, seat)` turns each text from `seat` into a list of (seconds of delay, text), for each receiver.

    A changed text arrives, as if the friend had sent it. One that is changed on the wire is the same as one dropped.
    """

    url = "wss://relay.example.org/"

    def __init__(self):
        self.meddle = lambda text, seat: [(0, text)]
        self.channels, self.retained = [], {}
        self._is_up, self._cut_off = True, set()

    def open_channel(self, host, key, seat, on_text, on_presence):
        assert re.fullmatch("[0-9a-f]{32}", key)
        assert seat in (0, 1)
        channel = FakeChannel(self, host, key, seat, on_text, on_presence)
        self.channels.append(channel)
        host.spawn(channel.connect_soon())
        return channel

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

    def forget(self, host):
        """Its tab has gone."""
        for channel in [channel for channel in self.channels if channel.host is host]:
            channel.close()

    def reaches(self, host):
        return self._is_up and host not in self._cut_off

    def tell_presence(self):
        for channel in self.channels:
            channel.tell_presence()

    def _reconnect(self):
        for channel in self.channels:
            channel.connected &= self.reaches(channel.host)
            channel.host.spawn(channel.connect_soon())
        self.tell_presence()


class FakeChannel:
    def __init__(self, relay, host, key, seat, on_text, on_presence):
        self.relay, self.host, self.key, self.seat = relay, host, key, seat
        self.on_text, self.on_presence = on_text, on_presence
        self.latest, self.presence, self.connected, self.closed = None, Presence.CONNECTING, False, False

    def send(self, text):
        if len(text) > LONGEST_CHANNEL_TEXT:
            raise ValueError(f"{len(text)} characters")
        self.latest = text
        self._publish()

    def close(self):
        if not self.closed:
            self.closed, self.connected = True, False
            self.relay.channels.remove(self)
            self.relay.tell_presence()

    async def connect_soon(self):
        if self.closed or self.connected or not self.relay.reaches(self.host):
            return
        self.connected = True
        if (kept := self.relay.retained.get((self.key, 1 - self.seat))) is not None:
            self._receive(kept)
        self.relay.tell_presence()
        for channel in (self, *self._friends()):
            channel._publish()

    def tell_presence(self):
        company = Presence.TOGETHER if self._friends() else Presence.ALONE
        presence = company if self.connected else Presence.CONNECTING
        if presence != self.presence:
            self.presence = presence
            self.host.spawn(self._call(0, self.on_presence, presence))

    def _friends(self):
        others = [
            channel for channel in self.relay.channels if (channel.key, channel.seat) == (self.key, 1 - self.seat)
        ]
        return [channel for channel in others if channel.connected]

    def _publish(self):
        if self.connected and self.latest is not None:
            self.relay.retained[self.key, self.seat] = self.latest
            for friend in self._friends():
                friend._receive(self.latest)

    def _receive(self, sent):
        for delay, text in self.relay.meddle(sent, 1 - self.seat):
            if len(text) <= LONGEST_CHANNEL_TEXT:
                self.host.spawn(self._call(delay, self.on_text, text))

    async def _call(self, delay, callback, value):
        await self.host.sleep(delay)
        if not self.closed:
            callback(value)
