"""The standings follow from a table's rows alone, so all who hold the same rows see the same."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from fritz.games.yatzy.rules import ROUNDS
from fritz.match.turns import Turn, latest_turns
from fritz.tables.rows import Row, replayed
from fritz.tables.table import Table

NAMESAKE = 14
"""A namesake's name is cut to this length, so that the number after it stays in sight."""


class Standing(NamedTuple):
    row: Row
    name: str
    """No other player at the table has this name."""
    turns: Sequence[Turn]
    has_resigned: bool

    @property
    def is_finished(self) -> bool:
        return len(self.turns) == ROUNDS

    @property
    def is_over(self) -> bool:
        return self.is_finished or self.has_resigned

    def total(self, rounds: int = ROUNDS) -> int:
        """Return the player's total after so many rounds."""
        return self.turns[rounds - 1].end.after.scores[0] if rounds else 0

    def gain(self, number: int) -> int:
        """Return the points that a round brought, with the bonus if it brought that."""
        return self.total(number) - self.total(number - 1)


def standings(table: Table, name_of: Callable[[Row], str] = lambda row: row.name) -> list[Standing]:
    """List everybody at a table in the order of joining. Of several namesakes, all but the first get a number."""
    rows = sorted(table.rows, key=lambda row: (not row.is_level, not row.id, row))
    plain, found = {name_of(row).casefold() for row in rows}, dict[str, Standing]()
    for row in rows:
        if (name := name_of(row)).casefold() in found:
            taken, name = plain | found.keys(), name if len(name) <= NAMESAKE else f"{name[: NAMESAKE - 1]}…"
            name = next(numbered for n in count(2) if (numbered := f"{name} ({n})").casefold() not in taken)
        found[name.casefold()] = Standing(row, name, *_played(table.seed, row.moves))
    return [*found.values()]


@lru_cache(maxsize=128)
def _played(seed: str, moves: str) -> tuple[list[Turn], bool]:
    match = replayed(seed, moves)
    return latest_turns(match)[::-1], match.resigned is not None


def ranked(players: Sequence[Standing], rounds: int = ROUNDS) -> list[tuple[int, Standing]]:
    """Rank those who have played so many rounds, each with their place. Equal totals share a place."""
    order = sorted((one for one in players if len(one.turns) >= rounds), key=lambda one: -one.total(rounds))
    totals = [one.total(rounds) for one in order]
    return [(totals.index(one.total(rounds)) + 1, one) for one in order]


def deciding_round(players: Sequence[Standing]) -> int | None:
    """Return the round in which the leader gained most on the second, or None if nobody leads."""
    match ranked(players):
        case [(_, first), (2, second), *_]:
            return max(range(1, ROUNDS + 1), key=lambda number: first.gain(number) - second.gain(number))
    return None


def medals(players: Sequence[Standing], row: Row) -> list[str]:
    """List the computer's levels that a player has beaten. It takes a finished game and a higher total."""
    totals = {one.row: one.total() for one in players if one.is_finished}
    return [other.id for other, total in totals.items() if other.is_level and totals.get(row, 0) > total]
