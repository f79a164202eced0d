"""This module keeps games with friends in the library: the save as for any game, and the secrets beside it."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from fritz.games.protocol import SEATS
from fritz.match.chance import Need, Shared
from fritz.match.match import Match
from fritz.match.turns import revealed_count
from fritz.remote.moves import moves_of
from fritz.remote.records import OpenInvitation, R, SeatRecord, read_record, record_fields
from fritz.remote.seated import SeatedGame
from fritz.store.fields import UnreadableError, from_json, to_json
from fritz.store.library import GAME_KEY, SEAT_KEY, Library
from fritz.store.slot import Slot
from fritz.values import replace


class RemoteGame(NamedTuple):
    """A game with a friend may have a seat in this browser, an invitation that waits for its answer, or both."""

    match: Match
    seated: SeatedGame | None = None
    invited: OpenInvitation | None = None

    @property
    def id(self) -> str:
        return self.match.log.id

    @property
    def relay(self) -> str:
        return self.invited.invitation.relay if self.invited else self.seated.seat.relay if self.seated else ""

    @property
    def need(self) -> Need:
        if self.invited:
            return Need.WAIT if self.invited.is_sent else Need.SEND
        if not self.seated:
            return Need.NOTHING if self.match.outcome else Need.INVITE
        if self.seated.can_move:
            return Need.MOVE
        if max(self.seated.seat.sent, self.seated.seat.confirmed) < self.seated.my_part().size:
            return Need.SEND
        return Need.NOTHING if self.match.outcome else Need.WAIT


class RemoteGames:
    """Every change is read from storage and written back at once, so that tabs agree and a reload loses nothing."""

    def __init__(self, library: Library, now: Callable[[], str]) -> None:
        self.library, self.now = library, now
        self._read: dict[str, tuple[Slot, Match | None]] = {}
        """This saves replaying a game each time that it is read."""

    def ids(self) -> list[str]:
        """List the games that have a seat or an invitation in this browser."""
        return sorted({key.split(":")[1] for key in self.library.names(SEAT_KEY)})

    def record(self, game_id: str, kind: type[R]) -> R | None:
        with suppress(UnreadableError):  # A damaged seat is a lost seat.
            return read_record(kind, from_json(self.library.get(_key(game_id, kind)) or "null"))
        return None

    def load(self, game_id: str) -> RemoteGame | None:
        """Return a game with a friend, or None if no such game is stored or its save is damaged."""
        slot, match = self._read.get(game_id) or (Slot(self.library, GAME_KEY + game_id), None)
        match = slot.read_if_changed(match) or match
        self._read[game_id] = slot, match
        if not (match and isinstance(match.setup.dice, Shared)) or slot.damage or not self.library.get(slot.key):
            return None
        seat, invited = self.record(game_id, SeatRecord), self.record(game_id, OpenInvitation)
        seated = SeatedGame(match, seat, self.library.get(_choices_key(game_id, seat)) or "") if seat else None
        return RemoteGame(match, seated if seated and seated.can_go_on else None, invited)

    def is_saved(self, game_id: str) -> bool:
        """Nothing may be sent while this is false, or a reload would let a player choose again."""
        keys = [GAME_KEY + game_id, *self.library.names(f"{SEAT_KEY}{game_id}:")]
        return not any(map(self.library.is_unsaved, keys))

    def store(self, seated: SeatedGame) -> RemoteGame:
        """Store a seated game, with all that follows from it. An invitation is dropped if the game has outgrown it."""
        seated = seated.settled() if seated.seat.relay else seated.settled().unwatched()
        game_id, invited = seated.match.log.id, self.record(seated.match.log.id, OpenInvitation)
        if invited and (seated.match.outcome or past_moves(seated.match) != invited.invitation.moves):
            invited = None
        # My choices have a key of their own, so that a tab which hears the friend cannot write over them.
        self._put(_choices_key(game_id, seated.seat), seated.choices)
        self._put(_key(game_id, SeatRecord), to_json(record_fields(seated.seat)))
        return self.store_unseated(seated.match, invited, seated if seated.can_go_on else None)

    def seat_anew(self, seated: SeatedGame) -> None:
        """Store a game with a new seat, in place of any earlier seat and invitation."""
        for key in self.library.names(f"{SEAT_KEY}{seated.match.log.id}:"):
            self.library.remove(key)
        self.store_unseated(seated.match, None)  # The seat is never stored beside a match that it does not fit.
        self.store(seated)

    def store_unseated(
        self, match: Match, invited: OpenInvitation | None, seated: SeatedGame | None = None
    ) -> RemoteGame:
        """Store a match and its invitation, and leave any seat as it is. `seated` is that seat, if it is usable."""
        game_id, dice = match.log.id, match.setup.dice
        self._put(_key(game_id, OpenInvitation), to_json(record_fields(invited)) if invited else "")
        if isinstance(dice, Shared) and (need := RemoteGame(match, seated, invited).need) != dice.need:
            match = match.with_setup(dice=replace(dice, need=need))
        if not (stored := self.load(game_id)) or stored.match.log != match.log:
            slot = self._read[game_id][0]
            self._read[game_id] = slot, match
            slot.put(match)
        return RemoteGame(match, seated._replace(match=match) if seated else None, invited)

    def _put(self, key: str, text: str) -> None:
        if text != (self.library.get(key) or ""):
            self.library.put(key, text) if text else self.library.remove(key)


def past(match: Match) -> Match:
    """Return the part of a match that an invitation carries. A round that is not opened is played again."""
    return match.until(revealed_count(match)) if match.hides_turns else match


def past_moves(match: Match) -> str:
    """Write each seat's moves in `past`, with their faces, and with `/` between the seats."""
    return "/".join(";".join(map(match.game.format_move, moves_of(past(match), seat))) for seat in SEATS)


def _key(game_id: str, kind: type) -> str:
    return f"{SEAT_KEY}{game_id}:{'seat' if kind is SeatRecord else 'invitation'}"


def _choices_key(game_id: str, seat: SeatRecord) -> str:
    return f"{SEAT_KEY}{game_id}:choices-{seat.pair}"
