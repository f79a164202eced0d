"""How a turn ends, by throwing every die through the rules. Only the expert's choices are the coach's too."""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from fritz.games import GAMES
from fritz.games.protocol import Roll
from fritz.games.yatzy.rules import Enter
from tests.bots.thinking import solved, throws


class End(NamedTuple):
    """Both sheets before the move that is counted and after the turn, and the turn's last move."""

    mine: object
    theirs: object
    my_after: object
    their_after: object
    move: object
    won: bool | None


@lru_cache(maxsize=20_000)
def experts_move(view):
    return solved(view).choices(view)[0].move


@lru_cache(maxsize=20_000)
def _sheets_after(view, move):
    if isinstance(move, Enter):
        return view.mine.entered(move.field, view.dice), None, move, None
    after = GAMES["fritz"].apply(view, move)
    result = GAMES["fritz"].outcome(after)
    return after.sheets[view.mover], after.sheets[1 - view.mover], move, result and result.winner == view.mover


@lru_cache(maxsize=64)
def ends(view, move):
    """Each end with its chance, after this move and the expert's play for the rest of the turn."""
    game, found, waiting = GAMES[view.game], defaultdict(float), {(view, move): 1.0}
    while waiting:
        reached, keeps = defaultdict(float), {}
        for (position, made), chance in waiting.items():
            if isinstance(made, Roll):  # The dice that are not kept no longer matter.
                keeps.setdefault((position._replace(dice=()), made), [position, 0])[1] += chance
            elif game.ends_turn(made):
                found[End(view.mine, view.sheets[1 - view.mover], *_sheets_after(position, made))] += chance
            else:
                reached[game.apply(position, made)] += chance
        for (_, made), (position, chance) in keeps.items():
            for faces, share in throws(5 - len(made.keep)):
                reached[game.apply(position, made.showing(faces))] += chance * share
        waiting = {(position, experts_move(position)): chance for position, chance in reached.items()}
    return dict(found)


def mean(view, move, measure):
    return sum(chance * measure(end) for end, chance in ends(view, move).items())


def best_of_three_throws(measure):
    """What a turn from scratch can expect, if all that counts is this measure of its last dice."""

    @cache
    def kept(keep, left):
        return sum(chance * rolled(tuple(sorted(keep + faces)), left) for faces, chance in throws(5 - len(keep)))

    @cache
    def rolled(dice, left):
        keeps = {keep for size in range(5) for keep in combinations(dice, size)} if left else ()
        return max([measure(dice), *(kept(keep, left - 1) for keep in keeps)])

    return kept((), 2)
