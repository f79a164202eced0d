"""Work out my results against each level, my accuracy, and the theme on which I lose most."""

from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

from fritz.games.registry import spec_for
from fritz.match.seats import Computer
from fritz.store.saves import Save
from fritz.store.statistics import counts

RECENT_GAMES = 10
ENOUGH_GAMES = 3
THEMED_GAMES = 20


def my_games(finished: list[Save]) -> list[Save]:
    """Return the games that count and in which I was the only person at this screen, newest first."""
    return [save for save in finished if counts(save.log) and not save.log.setup.is_all_here]


class LevelResults(NamedTuple):
    """These results are mine against the computer, in one game or variant."""

    choice: str
    results: dict[str, list[int]]
    """Each level has a list, newest first, with 1 for a win, 0 for a draw and -1 for a loss."""
    next_level: str
    """This level is offered since I win most of my recent games against the one below. It may be ""."""


def level_results(games: list[Save]) -> list[LevelResults]:
    results: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for log, summary in games:
        if isinstance(opponent := log.setup.players[1 - log.setup.me], Computer):
            result = 0 if summary.winner is None else 1 if summary.winner == log.setup.me else -1
            results[log.setup.choice][opponent.level].append(result)
    return [LevelResults(choice, dict(by_level), _next_level(choice, by_level)) for choice, by_level in results.items()]


def _next_level(choice: str, results: dict[str, list[int]]) -> str:
    levels = spec_for(choice).levels
    for level, higher in reversed([*pairwise(levels)]):
        recent = results.get(level, [])[:RECENT_GAMES]
        if len(recent) >= ENOUGH_GAMES and 2 * recent.count(1) > len(recent):
            return higher if len(results.get(higher, [])) < ENOUGH_GAMES else ""
    return ""


def accuracies(games: list[Save]) -> list[float]:
    """Return my accuracy in each graded game, oldest first."""
    return [save.log.accuracy[save.log.setup.me] for save in reversed(games) if save.log.accuracy]


def weakest_theme(games: list[Save]) -> str:
    """Return the theme on which I lost most in my latest graded games, or "" if the coach found no fault."""
    slips: Counter[str] = Counter()
    for save in [save for save in games if save.log.accuracy][:THEMED_GAMES]:
        slips.update(dict(save.log.slips))
    return slips.most_common(1)[0][0] if slips else ""
