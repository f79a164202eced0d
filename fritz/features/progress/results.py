"""My results against each level, my accuracy, and the theme on which I lose most."""

from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

from fritz.match.seats import Computer
from fritz.match.setup import levels_for
from fritz.store.saves import Save
from fritz.store.statistics import counts

RECENT_GAMES = 10
ENOUGH_GAMES = 3
THEMED_GAMES = 20


def my_games(finished: list[Save]) -> list[Save]:
    """Those that count, in which I was the only person at this screen. Newest first."""
    return [save for save in finished if counts(save.log) and not save.log.setup.is_all_here]


class LevelResults(NamedTuple):
    """One game's results against the computer."""

    choice: str
    results: dict[str, list[int]]
    """For each level, newest first: 1 for a win, 0 for a draw, -1 for a loss."""
    next_level: str
    """On offer, since I win most of my recent games against the highest level at which I have played enough."""


def level_results(games: list[Save]) -> list[LevelResults]:
    results: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for log, summary in games:
        if isinstance(opponent := log.setup.players[1 - log.setup.me], Computer):
            result = 0 if summary.winner is None else 1 if summary.winner == log.setup.me else -1
            results[log.setup.choice][opponent.level].append(result)
    return [LevelResults(choice, dict(by_level), _next_level(choice, by_level)) for choice, by_level in results.items()]


def _next_level(choice: str, results: dict[str, list[int]]) -> str:
    levels = levels_for(choice)
    for level, higher in reversed([*pairwise(levels)]):
        recent = results.get(level, [])[:RECENT_GAMES]
        if len(recent) >= ENOUGH_GAMES and 2 * recent.count(1) > len(recent):
            return higher if len(results.get(higher, [])) < ENOUGH_GAMES else ""
    return ""


def accuracies(games: list[Save]) -> list[float]:
    """Oldest first."""
    return [save.log.accuracy[save.log.setup.me] for save in reversed(games) if save.log.accuracy]


def weakest_theme(games: list[Save]) -> str:
    """Over my latest games that the coach has been through. Empty if it found no fault."""
    slips: Counter[str] = Counter()
    for save in [save for save in games if save.log.accuracy][:THEMED_GAMES]:
        slips.update(dict(save.log.slips))
    return slips.most_common(1)[0][0] if slips else ""
