"""What the stored summaries add up to: each pair's tally, and the fairness of the dice."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from fritz.dice import FACES
from fritz.games.protocol import SEATS, Seat
from fritz.session.record import Mode, Record, daily_id
from fritz.session.saves import Save

PairKey = tuple[str, frozenset[str]]


def counts(record: Record) -> bool:
    """Whether a game enters the statistics. Of a day's duels, only the first try does."""
    if record.mode == Mode.DAILY:
        return record.id == daily_id(record.date[:10])
    return record.mode not in (Mode.PRACTICE, Mode.SHARED)


def players(record: Record) -> list[str]:
    """Who sat in each seat. Letter case makes no new player, and nobody is the computer by taking its name."""
    first, second = (name.casefold() for name in record.names)
    return [first, f"\n{record.level}" if record.level else second + "\n" * (first == second)]


def pair_key(record: Record) -> PairKey:
    return record.game, frozenset(players(record))


class Rivalry(NamedTuple):
    """The finished games of one pair at one game, newest first. Seats are as in `seating`."""

    seating: Record
    saves: list[Save]

    def games_of(self, seat: Seat) -> list[tuple[Save, Seat]]:
        """Each game, with the seat that this player had in it."""
        player = players(self.seating)[seat]
        return [(save, players(save.record).index(player)) for save in self.saves]

    def wins(self, seat: Seat) -> int:
        return sum(save.summary.winner == sat for save, sat in self.games_of(seat))

    @property
    def draws(self) -> int:
        return sum(save.summary.winner is None for save in self.saves)

    def best_score(self, seat: Seat) -> int:
        return max((save.summary.scores[sat] for save, sat in self.games_of(seat)), default=0)

    def fives(self, seat: Seat) -> int:
        return sum(save.summary.fives[sat] for save, sat in self.games_of(seat))

    def accuracies(self, seat: Seat) -> list[float]:
        """Oldest first, of the games that were reviewed."""
        return [save.record.accuracy[sat] for save, sat in reversed(self.games_of(seat)) if save.record.accuracy]

    @property
    def last_loser(self) -> Seat | None:
        decided = next((save for save in self.saves if save.summary.winner is not None), None)
        if decided is None:
            return None
        return next(seat for seat in SEATS if not Rivalry(self.seating, [decided]).wins(seat))


def finished_by_pair(saves: Iterable[Save]) -> dict[PairKey, list[Save]]:
    pairs: dict[PairKey, list[Save]] = {}
    for save in saves:
        if save.summary.over and counts(save.record) and save.record.mode != Mode.SOLO:
            pairs.setdefault(pair_key(save.record), []).append(save)
    return pairs


class Fairness(NamedTuple):
    faces: tuple[int, ...]
    """How often each face fell."""

    @property
    def total(self) -> int:
        return sum(self.faces)

    @property
    def expected(self) -> float:
        return self.total / len(FACES)

    @property
    def chance(self) -> float:
        """How often fair dice come out at least this uneven: Pearson's test, with five degrees of freedom."""
        if not self.total:
            return 1.0
        misfit = sum((count - self.expected) ** 2 for count in self.faces) / self.expected
        tail = math.sqrt(2 * misfit / math.pi) * math.exp(-misfit / 2) * (1 + misfit / 3)
        return math.erfc(math.sqrt(misfit / 2)) + tail


def fairness(saves: Iterable[Save]) -> tuple[Fairness, Fairness]:
    """Of the dice thrown on this device: by people, and by the computer."""
    here = [save.summary for save in saves if counts(save.record) and save.record.mode != Mode.RESULT]
    sides = range(len(FACES))
    return (
        Fairness(tuple(sum(summary.faces[side] for summary in here) for side in sides)),
        Fairness(tuple(sum(summary.away_faces[side] for summary in here) for side in sides)),
    )
