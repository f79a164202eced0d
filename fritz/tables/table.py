"""A table only ever grows, so copies of it can be merged in any order, and any number of times."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from fritz.match.log import day_of_seed
from fritz.tables.rows import Row

MAX_PLAYERS = 30


class OwnGame(NamedTuple):
    """This game was begun on this device. It is stored as any other game is, and fills one row of its table."""

    began: str
    game_id: str
    row_id: str


class Table(NamedTuple):
    seed: str
    """The seed gives the dice, and is also the table's id."""
    rows: frozenset[Row] = frozenset()
    own: tuple[OwnGame, ...] = ()
    """These are in the order in which they were begun. No link carries them."""

    @property
    def day(self) -> str:
        """This is the date of a day's table, and is empty for any other."""
        return day_of_seed(self.seed)

    @property
    def people(self) -> list[Row]:
        return sorted(row for row in self.rows if not row.is_level)

    @property
    def is_full(self) -> bool:
        return sum(bool(row.id) for row in self.people) >= MAX_PLAYERS

    @property
    def first_try(self) -> OwnGame | None:
        """This is the device owner's game. One that was only opened gives way to one that an import has brought."""
        return min(self.own, key=lambda game: not self.row(game.row_id).moves, default=None)

    def row(self, row_id: str) -> Row:
        """Return the row with this id that has got furthest, or an empty one."""
        found = (row for row in self.rows if row.id == row_id)
        return max(found, key=lambda row: (len(row.moves), row), default=Row(row_id))

    def with_rows(self, *rows: Row) -> "Table":
        """Add rows, and drop those that another includes, such as a game as it stood some rounds ago."""
        every = {*self.rows, *rows}
        kept = (row for row in every if not any(other.includes(row) for other in every if other != row))
        return self._replace(rows=frozenset(kept))

    def merged(self, other: "Table") -> "Table":
        return self.with_rows(*other.rows)._replace(own=tuple(sorted({*self.own, *other.own})))

    def taking(self, rows: Iterable[Row]) -> tuple["Table", int]:
        """Add a link's rows while there is room, and count those refused. Only this device writes its own rows."""
        table, refused, own = self, 0, {game.row_id for game in self.own}
        for row in sorted(rows):
            if row.id in own or any(held.includes(row) for held in table.rows):
                continue
            larger = Table(
                self.seed, frozenset(held for held in table.rows if not row.includes(held)) | {row}, self.own
            )
            # Those who are only invited may never come, so they take no player's place.
            if Counter(bool(one.id) for one in larger.people)[bool(row.id)] > MAX_PLAYERS:
                refused += 1
            else:
                table = larger
        return table, refused
