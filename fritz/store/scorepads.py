"""The Yatzy scorepad is for people who throw real dice. It stores all that was written, so all can be undone."""

from typing import NamedTuple

from fritz.games.yatzy.sheet import FIELDS, Field, Sheet, possible_scores
from fritz.match.seats import MAX_NAME, clean_name
from fritz.store.fields import Fields, damaged, to_json, versioned

VERSION = 1
MAX_NAMES = 8


class Entry(NamedTuple):
    seat: int
    field: Field
    points: int | None
    """None rubs the field out."""


class PadGame(NamedTuple):
    names: tuple[str, ...]
    entries: tuple[Entry, ...] = ()

    @property
    def sheets(self) -> list[Sheet]:
        sheets = [Sheet()] * len(self.names)
        for seat, field, points in self.entries:
            sheets[seat] = sheets[seat].with_entry(field, points)
        return sheets

    def continues(self, other: "PadGame") -> bool:
        return self._replace(entries=self.entries[: len(other.entries)]) == other


def write_pad(games: list[PadGame]) -> str:
    return to_json({"version": VERSION, "games": [game._asdict() for game in games]})


def read_pad(text: str | None) -> list[PadGame]:
    """Return the pad's games, with the present one last."""
    return [_read_game(Fields(game)) for game in versioned(text, VERSION).many("games", dict)] if text else []


def merged_pads(ours: str | None, theirs: str) -> str:
    """Put another pad's games under ours. Of two copies of a game, the one that has got further stays."""
    games = read_pad(ours)
    for new in reversed(read_pad(theirs)):
        if not any(game.continues(new) for game in games):
            behind = [place for place, game in enumerate(games) if new.continues(game)]
            games = [*games[: behind[-1]], new, *games[behind[-1] + 1 :]] if behind else [new, *games]
    return write_pad(games)


def _read_game(fields: Fields) -> PadGame:
    names = fields.many("names", str, lambda name: 0 < len(clean_name(name)) <= MAX_NAME, (*range(1, MAX_NAMES + 1),))
    entries = (_read_entry(entry, len(names)) for entry in fields.many("entries", list))
    return PadGame(tuple(map(clean_name, names)), tuple(entries))


def _read_entry(fields: object, seats: int) -> Entry:
    match fields:
        case [int(seat), int(field), int() | None as points] if 0 <= seat < seats and field in FIELDS:
            if points is None or points in possible_scores(Field(field)):
                return Entry(seat, Field(field), points)
    raise damaged("entries")
