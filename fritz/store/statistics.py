"""Sort the stored games into lists, and add up the results of each pair of players."""

from functools import lru_cache
from typing import NamedTuple

from fritz.games.protocol import Seat
from fritz.match.chance import Need, Shared
from fritz.match.log import Log
from fritz.match.seats import Computer
from fritz.match.setup import Purpose
from fritz.store.library import Damaged, Library
from fritz.store.saves import Save

PairKey = tuple[str, frozenset[str]]


def counts(log: Log) -> bool:
    """Tell whether a game enters the statistics. Of a day's duels, only the first try does."""
    return log.setup.purpose != Purpose.PRACTICE and not log.is_later_try


def identities(log: Log) -> list[str]:
    """Return a key for the player in each seat. Letter case is ignored, and no name can pass for the computer."""
    found = [
        f"\n{player.level}" if isinstance(player, Computer) else name.casefold()
        for player, name in zip(log.setup.players, log.names, strict=True)
    ]
    if len(set(found)) < len(found):
        found[1 - log.setup.me] += "\n"
    return found


def pair_key(log: Log) -> PairKey:
    return log.setup.choice, frozenset(identities(log))


class Tally(NamedTuple):
    wins: tuple[int, int]
    draws: int
    last_loser: Seat | None

    @property
    def games(self) -> int:
        return sum(self.wins) + self.draws


class Rivalry(NamedTuple):
    """A rivalry holds one pair's finished games of one kind, newest first. Its seats are as in `seating`."""

    seating: Log
    saves: list[Save]

    def games_of(self, seat: Seat) -> list[tuple[Save, Seat]]:
        """Return each game with the seat that this player had in it."""
        player = identities(self.seating)[seat]
        return [(save, identities(save.log).index(player)) for save in self.saves]

    def tally(self) -> Tally:
        decided = [int(save.summary.winner != sat) for save, sat in self.games_of(0) if save.summary.winner is not None]
        last_loser = 1 - decided[0] if decided else None
        return Tally((decided.count(0), decided.count(1)), len(self.saves) - len(decided), last_loser)

    def best_score(self, seat: Seat) -> int:
        return max((save.summary.scores[sat] for save, sat in self.games_of(seat)), default=0)

    def fives(self, seat: Seat) -> int:
        return sum(save.summary.fives[sat] for save, sat in self.games_of(seat))

    def accuracies(self, seat: Seat) -> list[float]:
        """Return a player's accuracy in each graded game, oldest first."""
        return [save.log.accuracy[sat] for save, sat in reversed(self.games_of(seat)) if save.log.accuracy]


def is_returned_result(log: Log) -> bool:
    return log.setup.purpose == Purpose.CHALLENGE and log.setup.me == 1


def need_of(save: Save) -> Need:
    return save.log.setup.dice.need if isinstance(save.log.setup.dice, Shared) else Need.NOTHING


class Standings:
    """The standings sort the library's games into lists, newest first."""

    def __init__(self, library: Library) -> None:
        saves = library.saves()
        self.damaged: list[Damaged] = library.damaged()
        self.unfinished: list[Save] = []
        self.finished: list[Save] = []
        self._pairs: dict[PairKey, list[Save]] = {}
        self._tallies: dict[tuple[PairKey, str], Tally] = {}
        answered = {save.log.setup.dice for save in saves if is_returned_result(save.log)}
        practice = [save.log for save in saves if save.log.setup.purpose == Purpose.PRACTICE and not save.summary.over]
        practice.sort(key=lambda log: (bool(log.events), log.date))
        latest_tries = {log.setup.start: log.id for log in practice}
        for save in saves:
            log, setup = save.log, save.log.setup
            if setup.is_alone and setup.dice in answered:
                continue  # A challenge and its result are one game.
            if save.summary.over:
                self.finished.append(save)
                self.unfinished += [save] * (need_of(save) == Need.SEND)  # The friend still waits for its end.
            elif setup.purpose != Purpose.PRACTICE or latest_tries[setup.start] == log.id:
                self.unfinished.append(save)
            if save.summary.over and counts(log) and not setup.is_alone:
                self._pairs.setdefault(pair_key(log), []).append(save)

    def rivalries(self) -> list[Rivalry]:
        return [Rivalry(saves[0].log, saves) for saves in self._pairs.values()]

    def tally(self, seating: Log) -> Tally:
        """Return the wins and draws between the two players of this log, by their seats in it."""
        key = pair_key(seating), identities(seating)[0]
        if key not in self._tallies:
            self._tallies[key] = Rivalry(seating, self._pairs.get(key[0], [])).tally()
        return self._tallies[key]


def standings_of(library: Library) -> Standings:
    """Return the library's standings. They are worked out again only after a game has changed."""
    return _standings(library, library.revision)


@lru_cache(maxsize=2)
def _standings(library: Library, _revision: int) -> Standings:
    return Standings(library)
