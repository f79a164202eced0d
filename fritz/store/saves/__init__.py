"""A game is stored as one JSON object, called a save. docs/formats.md describes it."""

import re
from functools import lru_cache
from typing import NamedTuple

from fritz.dice import DICE_COUNT, FACES, read_faces, write_faces
from fritz.games import format_position, parse_position
from fritz.games.protocol import SEATS, NotationError
from fritz.games.registry import GAMBLER, LEVELS
from fritz.language import _
from fritz.match.chance import DiceSource, Need, Real, Seeded, Shared
from fritz.match.layout import Layout
from fritz.match.log import Log
from fritz.match.match import Match
from fritz.match.seats import MAX_NAME, Computer, Elsewhere, Here, Player, Recorded, clean_name
from fritz.match.setup import Purpose, Setup, SetupError
from fritz.store.fields import Fields, LaterVersionError, UnreadableError, damaged, from_json, to_json
from fritz.store.saves import duels, format1
from fritz.store.saves.summary import Summary, summarise

VERSION = 2
MAX_EVENTS_TEXT = 200_000
ID = re.compile(r"[a-z0-9-]{1,64}")

_DATE = re.compile(r"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T\d\d:\d\d:\d\d", re.ASCII)
_PURPOSES = {purpose.value: purpose for purpose in Purpose}


class Save(NamedTuple):
    log: Log
    summary: Summary


def save_of(match: Match) -> Save:
    return Save(match.log, summarise(match))


def write_save(save: Save) -> str:
    return to_json(save_fields(save))


def save_fields(save: Save) -> dict[str, object]:
    return log_fields(save.log) | {"summary": save.summary._asdict()}


def log_fields(log: Log) -> dict[str, object]:
    """Return a log as JSON values, without its empty fields."""
    fields = {
        "version": VERSION,
        "id": log.id,
        "date": log.date,
        "purpose": log.setup.purpose,
        "start": log.setup.start,
        "variant": log.setup.variant,
        "seats": [*map(_player_fields, log.setup.players)],
        "names": log.names,
        "renamed": log.renamed,
        "me": log.setup.me,
        "dice": _dice_fields(log.setup.dice),
        "events": log.events,
        "final": log.final,
        "hints": log.hinted,
        "faces": write_faces(log.layout.faces),
        "held": log.layout.held,
        "pencilled": log.pencilled,
        "accuracy": log.accuracy,
        "slips": dict(log.slips),
        "errors": log.errors,
    }
    return {name: value for name, value in fields.items() if value}


def _player_fields(player: Player) -> dict[str, object]:
    """Return a player as JSON values, without the fields that have their default."""
    given = {name: value for name, value in vars(player).items() if value != getattr(type(player), name, None)}
    return {"kind": type(player).__name__.lower(), **given}


def _dice_fields(dice: DiceSource) -> dict[str, object]:
    match dice:
        case Seeded(seed, fixed):
            return {"kind": "seeded", "seed": seed} | ({"fixed": [*map(write_faces, fixed)]} if fixed else {})
        case Shared():
            return {"kind": "shared"} | {name: value for name, value in vars(dice).items() if value}
    return {"kind": "real"}


def read_save(text: str) -> Save:
    """Read a save and check its shape, or raise `UnreadableError`. Its moves are checked when it is replayed."""
    fields = _current(from_json(text))
    return Save(_read_log(fields), _read_summary(fields.part("summary")))


def read_log(values: object) -> Log:
    """Read the log from a save that is already parsed, and ignore its summary."""
    return _read_log(_current(values))


def _current(values: object) -> Fields:
    if not isinstance(values, dict) or type(values.get("version")) is not int or values["version"] < 1:
        raise UnreadableError(_("It is not a saved game."))
    if values["version"] > VERSION:
        raise _later()
    return duels.upgraded(format1.upgraded(Fields(values)) if values["version"] == 1 else Fields(values))


def _later() -> LaterVersionError:
    return LaterVersionError(_("It was saved by a later version of Fritz."))


def _read_log(fields: Fields) -> Log:
    setup = _read_setup(fields)
    written = fields.many("names", str, sizes=(len(setup.players),))
    # A release let through names with nothing to see. They give way to the default.
    names = tuple(clean_name(name) or (name.strip() and f"Player {seat + 1}") for seat, name in enumerate(written))
    if not all(0 < len(name) <= MAX_NAME for name in names):
        raise damaged("names")
    faces = read_faces(fields.one("faces", str, lambda text: len(text) in (0, DICE_COUNT) and _is_faces(text), ""))
    held = fields.many("held", int, range(len(faces or ())).__contains__)
    if len(set(held)) < len(held):
        raise damaged("held")
    return Log(
        id=fields.one("id", str, is_id),
        date=fields.one("date", str, lambda date: bool(_DATE.fullmatch(date))),
        setup=setup,
        names=names,
        renamed=fields.one("renamed", int, _is_count, 0),
        events=fields.one("events", str, is_moves, ""),
        final=fields.one("final", int, _is_count, 0),
        hinted=fields.many("hints", int, setup.seats.__contains__),
        layout=Layout(faces or (), held),
        pencilled=fields.one("pencilled", str, is_moves, ""),
        accuracy=fields.many("accuracy", float, lambda share: 0 <= share <= 100, sizes=(0, len(names), 2)),
        slips=_read_slips(Fields(fields.one("slips", dict, default={}))),
        errors=fields.many("errors", float, lambda figure: 0 <= figure <= 1e6, sizes=(0, 2)),
    )


def _read_slips(fields: Fields) -> tuple[tuple[str, int], ...]:
    return tuple((theme, fields.one(theme, int, _is_count)) for theme in fields.values if is_id(theme))


def _read_setup(fields: Fields) -> Setup:
    try:
        return Setup(
            start=_tidy_start(fields.one("start", str)),
            players=tuple(_read_player(Fields(seat)) for seat in fields.many("seats", dict)),
            dice=_read_dice(fields.part("dice")),
            purpose=_PURPOSES[_known_kind(fields, "purpose", *_PURPOSES)],
            me=fields.one("me", int, default=0),
            variant=fields.one("variant", str, is_id, ""),
        )
    except SetupError:
        raise UnreadableError(_("Its game, seats and dice do not go together.")) from None


def _known_kind(fields: Fields, name: str, *known: str) -> str:
    """Read a field that names a kind. An unknown kind is taken to be from a later release, which may add some."""
    if (kind := fields.one(name, str, is_id)) not in known:
        raise _later()
    return kind


def _read_player(fields: Fields) -> Player:
    match _known_kind(fields, "kind", "here", "elsewhere", "computer", "recorded"):
        case "here":
            return Here()
        case "elsewhere":
            return Elsewhere(fields.one("allows_hints", bool, default=True))
        case "computer":
            return Computer(_known_kind(fields, "level", *LEVELS, GAMBLER))
    return Recorded(fields.one("script", str, is_moves), fields.one("level", str, LEVELS.__contains__, Recorded.level))


def _read_dice(fields: Fields) -> DiceSource:
    match _known_kind(fields, "kind", "seeded", "real", "shared", "joint"):
        case "real":
            return Real()
        case "shared":
            turns = (fields.many(name, int, _is_count) for name in ("new_dice_at", "unwatched"))
            return Shared(Need(fields.one("need", str, [*Need].__contains__, "invite")), *turns)
        case "joint":  # Its secrets are of no more use. The game goes on by inviting again.
            starts = (pact[0] for pact in fields.many("pacts", list, bool)[1:])
            return Shared(new_dice_at=tuple(turn for turn in starts if type(turn) is int and _is_count(turn)))
    fixed = tuple(read_faces(group) or () for group in fields.many("fixed", str, _is_faces))
    return Seeded(fields.one("seed", str, lambda seed: not seed or is_id(seed)), fixed)


def _read_summary(fields: Fields) -> Summary:
    return Summary(
        over=fields.one("over", bool),
        winner=None if fields.values.get("winner") is None else fields.one("winner", int, SEATS.__contains__),
        mover=fields.one("mover", int, SEATS.__contains__),
        resigned=fields.one("resigned", bool),
        turns=fields.one("turns", int, _is_count),
        scores=fields.many("scores", int, _is_count, (len(SEATS),)),
        fives=fields.many("fives", int, _is_count, (len(SEATS),)),
        faces=fields.many("faces", int, _is_count, (len(FACES),)),
        computer_faces=fields.many("computer_faces", int, _is_count, (len(FACES),)),
    )


@lru_cache(maxsize=16)
def _tidy_start(text: str) -> str:
    try:
        return format_position(parse_position(text))
    except NotationError as error:
        raise UnreadableError(_("Its start position is damaged: {why}.", why=str(error))) from None


def is_id(text: str) -> bool:
    return bool(ID.fullmatch(text))


def is_moves(text: str) -> bool:
    return len(text) <= MAX_EVENTS_TEXT and text.isascii()


def _is_faces(text: str) -> bool:
    return read_faces(text) is not None


def _is_count(number: int) -> bool:
    return 0 <= number < 2**31
