"""What the stored summaries add up to: each pair's tally, and the fairness of the dice."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from fritz.dice import FACES
from fritz.games.protocol import Seat
from fritz.session.library import Library
from fritz.session.record import Mode, Record, daily_id
from fritz.session.saves import Save

PairKey = tuple[str, frozenset[str]]


def counts(record: Record) -> bool:
    """Whether a game enters the statistics. Of a day's duels, only the first try does."""
    if record.mode == Mode.DAILY:
        return record.id == daily_id(record.date[:10])
    return record.mode != Mode.PRACTICE


def players(record: Record) -> list[str]:
    """Who sat in each seat. Letter case makes no new player, and nobody is the computer by taking its name."""
    first, second = (name.casefold() for name in record.names)
    return [first, f"\n{record.level}" if record.level else second + "\n" * (first == second)]


def pair_key(record: Record) -> PairKey:
    return record.game, frozenset(players(record))


class Tally(NamedTuple):
    wins: tuple[int, int]
    draws: int
    last_loser: Seat | None

    @property
    def games(self) -> int:
        return sum(self.wins) + self.draws


class Rivalry(NamedTuple):
    """The finished games of one pair at one game, newest first. Seats are as in `seating`."""

    seating: Record
    saves: list[Save]

    def games_of(self, seat: Seat) -> list[tuple[Save, Seat]]:
        """Each game, with the seat that this player had in it."""
        player = players(self.seating)[seat]
        return [(save, players(save.record).index(player)) for save in self.saves]

    def tally(self) -> Tally:
        decided = [int(save.summary.winner != sat) for save, sat in self.games_of(0) if save.summary.winner is not None]
        last_loser = 1 - decided[0] if decided else None
        return Tally((decided.count(0), decided.count(1)), len(self.saves) - len(decided), last_loser)

    def best_score(self, seat: Seat) -> int:
        return max((save.summary.scores[sat] for save, sat in self.games_of(seat)), default=0)

    def fives(self, seat: Seat) -> int:
        return sum(save.summary.fives[sat] for save, sat in self.games_of(seat))

    def accuracies(self, seat: Seat) -> list[float]:
        """Oldest first, of the games that were reviewed."""
        return [save.record.accuracy[sat] for save, sat in reversed(self.games_of(seat)) if save.record.accuracy]


class Standings:
    """The library's games, sorted into those in progress and each pair's finished ones, until one changes."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._revision = -1
        self._unfinished: list[Save] = []
        self._pairs: dict[PairKey, list[Save]] = {}
        self._tallies: dict[tuple[PairKey, str], Tally] = {}

    def _update(self) -> None:
        if self._revision == self._library.revision:
            return
        self._revision, self._unfinished, self._pairs, self._tallies = self._library.revision, [], {}, {}
        for save in self._library.saves():
            if not save.summary.over:
                self._unfinished.append(save)
            elif counts(save.record) and save.record.mode != Mode.SOLO:
                self._pairs.setdefault(pair_key(save.record), []).append(save)

    def unfinished(self) -> list[Save]:
        self._update()
        return self._unfinished

    def rivalries(self) -> list[Rivalry]:
        self._update()
        return [Rivalry(saves[0].record, saves) for saves in self._pairs.values()]

    def tally(self, seating: Record) -> Tally:
        """Of the two players of this record, by their seats in it."""
        self._update()
        key = pair_key(seating), players(seating)[0]
        if key not in self._tallies:
            self._tallies[key] = Rivalry(seating, self._pairs.get(key[0], [])).tally()
        return self._tallies[key]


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
    """Of the dice thrown on this device: by people, and by the computer. A challenge and its reply share theirs."""
    thrown = (save for save in saves if counts(save.record) and save.record.mode != Mode.RESULT)
    here = {save.record.seed: save.summary for save in thrown}.values()
    sides = range(len(FACES))
    return (
        Fairness(tuple(sum(summary.faces[side] for summary in here) for side in sides)),
        Fairness(tuple(sum(summary.away_faces[side] for summary in here) for side in sides)),
    )
