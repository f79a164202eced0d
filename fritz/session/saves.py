"""The stored form of a game: one JSON object, described in docs/formats.md."""

import json
import re
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from fritz.dice import DICE_COUNT, FACES, read_faces, write_faces
from fritz.games import format_position, parse_position
from fritz.games.protocol import NotationError
from fritz.match.seats import LEVELS
from fritz.session.match import Match
from fritz.session.record import MAX_NAME, Mode, Record, clean_name
from fritz.session.summary import Summary, summarise
from fritz.words import reading

VERSION = 1
MAX_DEPTH = 20
MAX_EVENTS_TEXT = 200_000
ID = re.compile(r"[a-z0-9-]{1,64}")

_DATE = re.compile(r"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T\d\d:\d\d:\d\d", re.ASCII)
_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++', re.DOTALL)
_MODES = {mode.value: mode for mode in Mode}
_ONLY_FOR = {Mode.SCOREPAD: "fritz"} | dict.fromkeys((Mode.DAILY, Mode.SOLO, Mode.REPLY, Mode.RESULT), "yatzy")


class UnreadableError(ValueError):
    """A save, link or file that cannot be read. The message says why, in a player's words."""


class LaterVersionError(UnreadableError):
    """It is sound, as far as we know, but from a later release."""


class Save(NamedTuple):
    record: Record
    summary: Summary


def save_of(match: Match) -> Save:
    return Save(match.record, summarise(match))


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def from_json(text: str) -> Any:
    """Parse JSON, refusing first what is deep enough to overflow the browser's stack."""
    if text.count("[") + text.count("{") > MAX_DEPTH:
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
        if any(depth > MAX_DEPTH for depth in depths):
            raise UnreadableError(reading.TOO_DEEP)
    try:
        return json.loads(text)
    except ValueError:
        raise UnreadableError(reading.NOT_JSON) from None


def record_fields(record: Record) -> dict[str, object]:
    """A record as JSON values. Empty fields are left out."""
    fields = record._asdict() | {
        "table": write_faces(record.table),
        "fixed_dice": [*map(write_faces, record.fixed_dice)],
    }
    return {"version": VERSION} | {name: value for name, value in fields.items() if value}


def write_save(save: Save) -> str:
    return to_json(record_fields(save.record) | {"summary": save.summary._asdict()})


def read_save(text: str) -> Save:
    """Check the shape of a save. Its moves are checked when it is replayed."""
    fields = from_json(text)
    return Save(read_record(fields), _read_summary(_field(fields, "summary", dict)))


def read_record(fields: object) -> Record:
    if not isinstance(fields, dict) or type(fields.get("version")) is not int or fields["version"] < 1:
        raise UnreadableError(reading.NOT_A_SAVE)
    if fields["version"] > VERSION:
        raise LaterVersionError(reading.LATER_SAVE)
    start = _tidy_start(_field(fields, "start", str))
    first, second = _field(fields, "names", list, lambda names: len(names) == 2 and all(map(_is_name, names)))
    table = read_faces(_field(fields, "table", str, lambda text: _is_faces(text) and len(text) == DICE_COUNT, ""))
    fixed_dice = _field(fields, "fixed_dice", list, lambda groups: all(map(_is_faces, groups)), ())
    return Record(
        id=_field(fields, "id", str, ID.fullmatch),
        date=_field(fields, "date", str, _DATE.fullmatch),
        mode=_MODES[_field(fields, "mode", str, lambda mode: _suits(mode, start))],
        names=(clean_name(first), clean_name(second)),
        start=start,
        seed=_field(fields, "seed", str, ID.fullmatch, ""),
        level=_field(fields, "level", str, LEVELS.__contains__, ""),
        script=_field(fields, "script", str, _is_moves, ""),
        fixed_dice=tuple(read_faces(group) or () for group in fixed_dice),
        hints=_field(fields, "hints", bool, default=False),
        events=_field(fields, "events", str, _is_moves, ""),
        table=table or (),
        held=tuple(_field(fields, "held", list, lambda held: _are_places(held, len(table or ())), ())),
        accuracy=tuple(_field(fields, "accuracy", list, _are_percentages, ())),
    )


def _read_summary(fields: dict[str, object]) -> Summary:
    def counts(name: str, size: int) -> tuple[int, ...]:
        return tuple(_field(fields, name, list, lambda numbers: len(numbers) == size and _are_counts(numbers)))

    winner = None if fields.get("winner") is None else _field(fields, "winner", int, lambda seat: seat in (0, 1))
    faces, away_faces = counts("faces", len(FACES)), counts("away_faces", len(FACES))
    return Summary(_field(fields, "over", bool), winner, counts("scores", 2), counts("fives", 2), faces, away_faces)


def _field(
    fields: dict[str, object], name: str, kind: type, sound: Callable[[Any], object] | None = None, default: Any = None
) -> Any:
    if default is not None and name not in fields:
        return default
    value = fields.get(name)
    if type(value) is not kind or (sound and not sound(value)):
        raise UnreadableError(reading.BAD_FIELD.format(field=name))
    return value


@lru_cache(maxsize=16)
def _tidy_start(text: str) -> str:
    try:
        return format_position(parse_position(text))
    except NotationError as error:
        raise UnreadableError(reading.BAD_START.format(why=error)) from None


def _suits(mode: str, start: str) -> bool:
    return mode in _MODES and start.startswith(_ONLY_FOR.get(_MODES[mode], ""))


def _is_name(name: object) -> bool:
    return isinstance(name, str) and 0 < len(clean_name(name)) <= MAX_NAME


def _is_faces(text: object) -> bool:
    return isinstance(text, str) and read_faces(text) is not None


def _is_moves(text: str) -> bool:
    return len(text) <= MAX_EVENTS_TEXT and text.isascii()


def _are_counts(numbers: list[object]) -> bool:
    return all(type(number) is int and 0 <= number < 2**31 for number in numbers)


def _are_places(held: list[Any], dice: int) -> bool:
    return _are_counts(held) and len(set(held)) == len(held) and all(place < dice for place in held)


def _are_percentages(numbers: list[Any]) -> bool:
    return len(numbers) == 2 and all(type(number) in (int, float) and 0 <= number <= 100 for number in numbers)
