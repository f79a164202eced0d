"""This module lists the ways in which a Fritz turn can end, and solves the turn for any valuation of them."""

from collections.abc import Callable, Sequence
from math import exp, inf
from operator import itemgetter
from typing import NamedTuple

from fritz.bots.computer import BotCache
from fritz.bots.fritz.box_worth import row_worth
from fritz.bots.fritz.features import EXTRA_COUNTS
from fritz.bots.fritz.network import FILE, FritzNetwork, load
from fritz.bots.solver import DECIDED, Allowance, Choice, TurnSolver, rounded
from fritz.bots.work import Work
from fritz.dice import ROLLS, Dice
from fritz.games.fritz import rules
from fritz.games.fritz.hits import Spread, spreads
from fritz.games.fritz.rules import Penalty, Position, Use
from fritz.games.fritz.sheet import BOXED, EXTRA_ROLLS, FULL, Box
from fritz.games.fritz.tables import Crosses, markings, most_points, open_targets, with_crosses
from fritz.games.protocol import Move

DOUBT = 1e-6
"""An open game always has at least this risk of being lost, so that a win in hand is always taken."""
DOUBT_PER_TURN = 2e-4
"""Each turn that the expert needs to finish adds this risk. The network cannot rank moves by smaller risks, so the
quickest way to the end then ranks first."""
WORTH_PER_TURN = 10
TURNS_PER_EXTRA_ROLL = 0.5


class Ending(NamedTuple):
    """An ending is the result of a turn: the mover's crosses and points, or a penalty's half mark or pips."""

    crosses: Crosses = ()
    points: int = 0
    stroke: Box | None = None
    pips: int = 0

    @property
    def is_penalty(self) -> bool:
        return bool(self.stroke or self.pips)

    def after(self, position: Position) -> Position:
        """Return the position after this ending, with the mover's sheet first and the other player to roll."""
        mine, theirs = position.mine, position.theirs
        for box in self.crosses:
            mine = mine.crossed(box)
        theirs = theirs.penalised(self.stroke) if self.stroke else theirs.paid(self.pips)
        return Position((mine.paid(self.points), theirs), mover=1)


Evaluator = Callable[[Ending], Sequence[float]]
"""An evaluator gives an ending's value to the mover, for each count of extra rolls that they may have left."""


class Endings(NamedTuple):
    """This holds the endings that each roll allows in one turn."""

    distinct: list[Ending]
    by_roll: dict[Dice, list[int]]
    """Each roll's endings are given as indexes into `distinct`."""


def list_endings(position: Position) -> Work[Endings]:
    """List each roll's endings. For each set of crosses, only the one with the most points is listed."""
    places: dict[tuple[Crosses, int] | Ending, int] = {}
    opened: dict[Crosses, int | None] = {}
    by_roll, penalties = {}, rules.penalties(position.theirs)
    for count, roll in enumerate(ROLLS):
        if count % 8 == 0:
            yield
        found: list[tuple[Crosses, int] | Ending] = []
        for crosses, spares in markings(roll).items():
            if crosses not in opened:
                mine = with_crosses(position.mine, crosses)
                opened[crosses] = open_targets(mine.marks, position.theirs.marks) if mine else None
            if (targets := opened[crosses]) is not None:
                points = most_points(targets, spares[0])
                for spare in spares[1:]:
                    points = max(points, most_points(targets, spare))
                if crosses or points:
                    found.append((crosses, points))
        by_roll[roll] = [places.setdefault(one, len(places)) for one in found or _penalised(penalties, roll)]
    return Endings([Ending(*one) for one in places], by_roll)


def _penalised(penalties: list[Penalty], roll: Dice) -> list[Ending]:
    return [Ending(stroke=move.box) if move.box else Ending(pips=sum(roll)) for move in penalties]


def log_odds(network: FritzNetwork, after: Position) -> list[float]:
    """Return the log-odds that the first sheet wins, for each count of extra rolls that it may have left."""
    if result := rules.outcome(after):
        return [inf if result.winner == 0 else -inf] * EXTRA_COUNTS
    return [-logit for logit in network.logits(after.mine, after.theirs)]


def chance(logit: float) -> float:
    """Turn log-odds into a chance, which is certain only if they are infinite."""
    return float(logit > 0) if abs(logit) == inf else (1 - DOUBT) / (1 + exp(-logit))


def chances(network: FritzNetwork, after: Position) -> list[float]:
    """Return the expert's chance that the first sheet wins, for each count of extra rolls that it may have left."""
    found = [*map(chance, log_odds(network, after))]
    if not DECIDED < max(found) < 1:
        return found
    marks = after.sheets[0].marks
    turns = 1 + sum(row_worth(target, FULL) - row_worth(target, marks[target]) for target in BOXED) / WORTH_PER_TURN
    return [
        min(one, 1 - DOUBT_PER_TURN * (turns + TURNS_PER_EXTRA_ROLL * (EXTRA_ROLLS - left)))
        for left, one in enumerate(found)
    ]


class FritzSolver(TurnSolver[Position]):
    def __init__(self, endings: Endings, evaluate: Evaluator, worth: list[Sequence[float]]) -> None:
        picks = [itemgetter(places[0], *places) for places in endings.by_roll.values()]
        super().__init__([[max(pick(column)) for pick in picks] for column in zip(*worth, strict=True)])
        self.endings, self.worth, self.evaluate = endings, dict(zip(endings.distinct, worth, strict=True)), evaluate

    def tokens(self, view: Position) -> int:
        return view.mine.extra_rolls

    def after_throw(self, allowance: Allowance) -> Allowance | None:
        return super().after_throw(allowance) or (Allowance(0, allowance.tokens - 1) if allowance.tokens else None)

    def endings_of(self, roll: Dice) -> list[Ending]:
        return [self.endings.distinct[place] for place in self.endings.by_roll[roll]]

    def best_ending(self, roll: Dice, extra_rolls: int) -> Ending:
        return max(self.endings_of(roll), key=lambda ending: (rounded(self.worth[ending][extra_rolls]), *_size(ending)))

    def other_choices(self, view: Position) -> list[Choice]:
        found = {(one.marks, one.points): one for one in spreads(view.mine.marks, view.theirs.marks, view.dice)}
        endings = sorted(self.endings_of(view.dice), key=_size, reverse=True)
        return [
            Choice(
                Penalty(ending.stroke) if ending.is_penalty else rules.use_of(view, found[ending[:2]]),
                self.worth[ending][self.tokens(view)],
            )
            for ending in endings
        ]

    def other_value(self, view: Position, move: Move) -> float:
        ending, tokens = ending_of(view, move), self.tokens(view)
        if ending in self.endings_of(view.dice):
            return self.worth[ending][tokens]
        # Points were left lying. That never helps, whatever a learned value may say.
        [richest] = (one for one in self.endings_of(view.dice) if one.crosses == ending.crosses)
        return min(self.evaluate(ending)[tokens], self.worth[richest][tokens])


def _size(ending: Ending) -> tuple[int, int]:
    return len(ending.crosses), ending.points


def ending_of(view: Position, move: Move) -> Ending:
    """Return the ending that a legal use of the dice, or a legal penalty, leads to."""
    if isinstance(move, Use):
        spread = spread_of(view, move)
        return Ending(spread.marks, spread.points)
    if isinstance(move, Penalty) and move.box:
        return Ending(stroke=move.box)
    return _penalised(rules.penalties(view.theirs), view.dice)[0]


def spread_of(view: Position, use: Use) -> Spread:
    spread = rules.find_spread(view, use)
    assert spread is not None, "the move must be legal"
    return spread


def make_solver(endings: Endings, evaluate: Evaluator) -> Work[FritzSolver]:
    """Make the solver for a turn whose endings have the values that `evaluate` gives."""
    worth = []
    for ending in endings.distinct:
        worth.append(evaluate(ending))
        if len(worth) % 12 == 0:
            yield
    return FritzSolver(endings, evaluate, worth)


def expert_solver(view: Position, bot_cache: BotCache) -> Work[FritzSolver]:
    """Make the solver that values each ending by the network's winning chance."""
    network = yield from bot_cache.file(FILE, load)
    endings = yield from list_endings(view)
    return (yield from make_solver(endings, lambda ending: chances(network, ending.after(view))))
