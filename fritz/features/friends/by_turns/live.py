"""A game's line through the relay. Each message is the sender's whole state, so any of them may be lost."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from fritz.dice import Dice, read_faces, write_faces
from fritz.features.friends.by_turns.messages import KIND, TurnMessage, friend_of, read_message
from fritz.match.log import new_id
from fritz.match.match import Match
from fritz.shell.host import LONGEST_CHANNEL_TEXT, PageHost, Presence
from fritz.store.fields import Fields, UnreadableError, from_json, to_json
from fritz.store.links.codes import read_code

MOST_CODES = 2
"""A game's, and that of the one before it, whose end the friend may not have seen."""


class PendingChoice(NamedTuple):
    """What a player is holding and has pencilled in. It is only shown, and never stored."""

    game_id: str
    events: int
    held: Dice
    pencilled: str


class RelayLine:
    def __init__(
        self,
        host: PageHost,
        match: Match,
        on_message: Callable[[list[TurnMessage], PendingChoice | None], None],
        on_presence: Callable[[Presence], None],
    ) -> None:
        self._on_message = on_message
        self._visit, self._sent = new_id(), 0
        self._heard = "", 0
        self._known_codes: tuple[str, ...] = ()
        self._channel = host.open_channel(friend_of(match.log).key, match.setup.me, self._received, on_presence)

    def close(self) -> None:
        self._channel.close()

    def send(self, codes: list[str], choice: PendingChoice) -> None:
        self._sent += 1
        fields = choice._asdict() | {"held": write_faces(choice.held), "visit": self._visit, "number": self._sent}
        text = to_json(fields | {"codes": codes})
        if len(text) <= LONGEST_CHANNEL_TEXT:
            self._channel.send(text)

    def _received(self, text: str) -> None:
        with suppress(UnreadableError):  # Nobody is there to tell, and the next message repeats everything.
            values = from_json(text)
            fields = Fields(values if isinstance(values, dict) else {})
            codes = fields.many("codes", str, sizes=tuple(range(MOST_CODES + 1)))
            heard = fields.one("visit", str), fields.one("number", int)
            held = read_faces(fields.one("held", str)) or ()
            choice = PendingChoice(
                fields.one("game_id", str), fields.one("events", int), held, fields.one("pencilled", str)
            )
            read = (read_code(code) for code in codes if code not in self._known_codes)
            messages = [read_message(code.payload) for code in read if code.kind == KIND]
            is_latest = heard[0] != self._heard[0] or heard > self._heard
            self._known_codes, self._heard = codes, heard if is_latest else self._heard
            self._on_message(messages, choice if is_latest else None)
