"""The record is one fold over the games' results in time order. It can be stored as JSON, and carried on later."""

import json
import operator
from collections.abc import Mapping
from functools import lru_cache, reduce
from types import MappingProxyType
from typing import NamedTuple

from fritz.games.protocol import Seat
from fritz.match.log import Log
from fritz.record.milestones import feats
from fritz.record.rating import Errors
from fritz.record.results import GameResult, Side, identities, result_of
from fritz.store.library import TOTALS_KEY, Library
from fritz.store.saves import Save
from fritz.store.statistics import counts, standings_of

RECENT_GAMES, CHARTED_GAMES = 10, 50
_UNNAMED = "player 1"


class Rivalry(NamedTuple):
    """A rivalry sums up one pair's games of one kind. Its names, and the order of its sides, are the latest game's."""

    sides: tuple[Side, ...]
    losers: tuple[str, ...]
    """These are the identities of the losers of the most recent games that were not drawn, oldest first."""
    draws: int
    choice: str
    level: str
    has_one_person: bool


class Tally(NamedTuple):
    wins: tuple[int, int] = (0, 0)
    draws: int = 0
    last_loser: Seat | None = None


class Rated(NamedTuple):
    """My rating after the game with this id follows from these errors."""

    id: str
    errors: Errors
    change: int | None
    """The game moved my rating by this much. It is None for my first rating."""


class Reached(NamedTuple):
    """A milestone was reached in the game with this id."""

    id: str
    date: str


class Record(NamedTuple):
    rivalries: Mapping[str, Rivalry] = MappingProxyType({})
    """The pair that played last comes last."""
    ratings: Mapping[str, tuple[Rated, ...]] = MappingProxyType({})
    """Each game has my latest ratings, oldest first."""
    milestones: Mapping[str, Reached] = MappingProxyType({})
    days: tuple[str, ...] = ()
    """On these days I began a game."""
    faces: tuple[int, ...] = (0,) * 12
    """People here threw each face this often, and then the computer did."""
    first_win: str = ""
    """This is that game's id."""
    wins_in_a_row: int = 0

    def after(self, result: GameResult) -> "Record":
        """Return the record with one more game, which is no earlier than those in it."""
        ratings, run = dict(self.ratings), self.wins_in_a_row
        if result.errors:
            earlier = ratings.get(result.game, ())[1 - CHARTED_GAMES :]
            errors = earlier[-1].errors.followed_by(result.errors) if earlier else result.errors
            change = errors.rating(result.game) - earlier[-1].errors.rating(result.game) if earlier else None
            ratings[result.game] = (*earlier, Rated(result.id, errors, change))
        if result.has_one_person and result.sides[1:]:
            run = run + 1 if result.is_win and result.is_own_work else 0
        return Record(
            rivalries=self._rivalries_after(result),
            ratings=ratings,
            milestones=dict.fromkeys(feats(result, run), Reached(result.id, result.date)) | dict(self.milestones),
            days=self.days if result.day in ("", *self.days[-1:]) else (*self.days, result.day),
            faces=tuple(map(operator.add, self.faces, result.faces)),
            first_win=self.first_win or (result.id if result.is_win else ""),
            wins_in_a_row=run,
        )

    def _rivalries_after(self, result: GameResult) -> dict[str, Rivalry]:
        rivalries, sides, players = dict(self.rivalries), result.sides, [side.identity for side in result.sides]
        if not sides[1:]:
            return rivalries
        losers = tuple(side.identity for side, other in zip(sides, sides[::-1], strict=True) if other.wins)
        draws = int(not losers)
        if earlier := rivalries.pop(self._stored_key(result.choice, players), None):
            in_order = earlier.sides if earlier.sides[1].identity == players[1] else earlier.sides[::-1]
            sides = tuple(map(Side.followed_by, in_order, sides))
            draws, losers = draws + earlier.draws, (*earlier.losers, *losers)[-RECENT_GAMES:]
        rivalry = Rivalry(sides, losers, draws, result.choice, result.level, result.has_one_person)
        return rivalries | {_key(result.choice, *players): rivalry}

    def _stored_key(self, choice: str, players: list[str]) -> str:
        """Find a pair's key. Whoever first gives a name takes over the nameless games against the computer."""
        named, is_computer = _key(choice, *players), players[1].startswith("\n")
        return _key(choice, _UNNAMED, players[1]) if is_computer and named not in self.rivalries else named

    def rivalry(self, seating: Log) -> Rivalry | None:
        """Return the earlier games between the two players of this log."""
        players = [identities(seating)[seat] for seat in seating.setup.sides]
        return self.rivalries.get(self._stored_key(seating.setup.choice, players)) if players[1:] else None

    def tally(self, seating: Log) -> Tally:
        """Return the wins and draws between the two players of this log, by their seats in it."""
        if not (rivalry := self.rivalry(seating)):
            return Tally()
        me, other = seating.setup.me, identities(seating)[1 - seating.setup.me]
        wins = {1 - me if side.identity == other else me: side.wins for side in rivalry.sides}
        last_loser = (1 - me if rivalry.losers[-1] == other else me) if rivalry.losers else None
        return Tally((wins[0], wins[1]), rivalry.draws, last_loser)


class Totals(NamedTuple):
    """The totals are the record of the archived games. They are stored, so that a visit need not read those."""

    record: Record = Record()
    through: str = ""
    """This is the entry of the latest game that is counted."""
    stamp: int = 0
    """This is a checksum of all the entries that are counted."""

    def to_json(self) -> str:
        return json.dumps(self, default=dict, separators=(",", ":"))


def archived_totals(library: Library) -> Totals:
    """Return the stored totals. They are only a cache, so damaged ones read as empty."""
    try:
        (rivalries, ratings, milestones, days, faces, *others), *marks = json.loads(library.get(TOTALS_KEY) or "")
        record = Record(
            {
                key: Rivalry(tuple(Side(*side) for side in sides), tuple(losers), *rest)
                for key, (sides, losers, *rest) in rivalries.items()
            },
            {game: tuple(Rated(id, Errors(*sums), by) for id, sums, by in line) for game, line in ratings.items()},
            {name: Reached(*reached) for name, reached in milestones.items()},
            tuple(days),
            tuple(faces),
            *others,
        )
        return Totals(record, *marks)
    except (ValueError, TypeError, AttributeError):
        return Totals()


def _key(choice: str, *players: str) -> str:
    return "\t".join([choice, *sorted(players)])


def record_of(library: Library) -> Record:
    """Return the record of all games that count. It is worked out again only after a game has changed."""
    return _record(library, library.revision)


@lru_cache(maxsize=2)
def _record(library: Library, _revision: int) -> Record:
    recent = sorted(standings_of(library).finished, key=lambda save: save.log.entry)
    return reduce(counted, recent, archived_totals(library).record)


def counted(record: Record, save: Save) -> Record:
    return record.after(result_of(save)) if counts(save.log) else record
