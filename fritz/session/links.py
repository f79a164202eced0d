"""Games in the fragment of a link: a challenge, its result, or a game to look through."""

import re
import string
import zlib
from enum import StrEnum

from fritz.games import GAMES
from fritz.games.protocol import IllegalMoveError, NotationError, Roll
from fritz.session.match import Match, Resign, replay
from fritz.session.record import Mode, Record, split_moves
from fritz.session.saves import (
    MAX_EVENTS_TEXT,
    LaterVersionError,
    UnreadableError,
    from_json,
    read_record,
    record_fields,
    to_json,
)
from fritz.session.turns import revealed_count
from fritz.words import reading

VERSION = 1
MAX_LINK = 20_000
NAME_BYTES = 48
"""Longer names are shortened in a challenge or result, which must stay under 1,000 characters."""

# Letters and digits only: messengers drop a final "-" and turn "_x_" into italics.
_DIGITS = string.digits + string.ascii_letters
_LINK = re.compile(r"(challenge|result|game)(?:=|%3D)(?:(\d{1,3})\.([0-9a-z]*))?", re.IGNORECASE | re.ASCII)
_YATZY_START = GAMES["yatzy"].format(GAMES["yatzy"].start(0))


class Kind(StrEnum):
    CHALLENGE = "challenge"
    RESULT = "result"
    GAME = "game"


def challenge_link(solo: Match) -> str:
    """The fragment that holds a finished solo game."""
    return _duel_link(Kind.CHALLENGE, solo, ";".join(solo.choices(0)))


def result_link(reply: Match) -> str:
    resignation = [] if reply.resigned is None else [reply.move_text(reply.last_move)]
    return _duel_link(Kind.RESULT, reply, ";".join(reply.choices(0) + resignation), reply.record.script)


def _duel_link(kind: Kind, match: Match, *scripts: str) -> str:
    record = match.record
    names = [name.encode()[:NAME_BYTES].decode(errors="ignore") for name in record.names[: len(scripts)]]
    return _pack(kind, [record.id, record.date, record.seed, record.hints, names, scripts])


def game_link(match: Match) -> str:
    """The fragment that holds a game to look through: no seed, and no turn that is still hidden."""
    shown = match.until(revealed_count(match))
    if match.resigned is not None and shown.resigned is None:
        shown = shown.play(Resign(match.resigned))
    record = shown.record._replace(seed="", fixed_dice=(), table=(), held=())
    # The script holds turns to come. Its place is kept, because it sets the order of play.
    return _pack(Kind.GAME, record_fields(record._replace(script=";" if record.script else "")))


def read_link(text: str) -> tuple[Kind, Match]:
    """Read a whole link, its fragment, or a message with one in it. Every move in it is checked."""
    if len(text) > MAX_LINK:
        raise UnreadableError(reading.LINK_TOO_LONG)
    found = [*_LINK.finditer(text)]
    if not found:
        raise UnreadableError(reading.LINK_UNKNOWN)
    link = found[-1]
    kind, version = Kind(link[1].lower()), int(link[2] or 0)
    if version > VERSION:
        raise LaterVersionError(reading.LINK_LATER)
    # Mail wraps long lines, so the code may go on after white space.
    pieces = re.match(r"[0-9A-Za-z\s]*", text[link.end() :])
    for code in (link[3] or "", (link[3] or "") + "".join(pieces[0].split() if pieces else ())):
        try:
            return kind, _read_payload(kind, _unpack(code))
        except LaterVersionError:
            raise LaterVersionError(reading.LINK_LATER) from None
        except (UnreadableError, NotationError, IllegalMoveError, zlib.error, UnicodeDecodeError):
            continue
    raise UnreadableError(reading.LINK_DAMAGED)


def _read_payload(kind: Kind, payload: object) -> Match:
    if kind == Kind.GAME:
        match = replay(read_record(payload)._replace(seed=""))
        if match.fault:
            raise UnreadableError(match.fault)
        return match
    players = 1 if kind == Kind.CHALLENGE else 2
    match payload:
        case [game_id, date, seed, hints, [*names], [*scripts]] if len(names) == len(scripts) == players:
            fields = {"version": 1, "id": game_id, "date": date, "seed": seed, "hints": hints, "start": _YATZY_START}
            fields |= {"mode": "solo" if players == 1 else "result", "names": [names[0], names[-1]]}
            # The first script passes through `events` only to be checked as text.
            record = read_record(fields | {"events": scripts[0], "script": scripts[1] if players == 2 else ""})
            return _played_out(record._replace(events=""), record.events)
    raise UnreadableError(reading.LINK_DAMAGED)


def _played_out(record: Record, own_script: str) -> Match:
    """The finished game that follows from the seed and both players' choices."""
    if record.mode == Mode.RESULT and not split_moves(record.script):
        raise UnreadableError(reading.LINK_DAMAGED)
    match = replay(record)
    while not match.outcome:
        move = match.next_from(record.script if record.is_away(match.mover) else own_script)
        # Faces come from the seed alone, and a challenge is played to its end.
        if move is None or (isinstance(move, Roll) and move.faces):
            raise UnreadableError(reading.LINK_DAMAGED)
        match = match.play(move)
    if record.mode == Mode.SOLO and match.resigned is not None:
        raise UnreadableError(reading.LINK_DAMAGED)
    return match


def reply_record(challenge: Match, reply_id: str, date: str, name: str) -> Record:
    """A new game against a challenge's turns."""
    sent = challenge.record
    script = ";".join(challenge.choices(0))
    return Record(reply_id, date, Mode.REPLY, (name, sent.names[0]), sent.start, sent.seed, script=script)


def _pack(kind: Kind, payload: object) -> str:
    number = int.from_bytes(zlib.compress(to_json(payload).encode(), 9))
    digits = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    return f"{kind}={VERSION}.{''.join(reversed(digits))}"


def _unpack(code: str) -> object:
    number = 0
    for digit in code:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    inflater = zlib.decompressobj()
    data = inflater.decompress(number.to_bytes((number.bit_length() + 7) // 8), MAX_EVENTS_TEXT)
    if not inflater.eof or inflater.unused_data:
        raise UnreadableError(reading.LINK_DAMAGED)
    return from_json(data.decode())
