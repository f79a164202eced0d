"""This module works out what each move of a Fritz position leads to."""

from collections import defaultdict
from collections.abc import Iterator

from fritz.bots.fritz.solver import Ending, FritzSolver, ending_of
from fritz.bots.solver import rounded
from fritz.bots.work import Work
from fritz.coach.fritz import plans
from fritz.coach.fritz.weights import TraitWeights
from fritz.coach.outlook import Outlook, Trait, event_figures
from fritz.coach.themes import Theme
from fritz.dice import Dice
from fritz.games.fritz.hits import unbeaten_spreads
from fritz.games.fritz.rules import Position, can_roll
from fritz.games.protocol import ROLLS_PER_TURN, Move, Roll
from fritz.language import _, ngettext


class FritzAdviser:
    def __init__(self, view: Position, solver: FritzSolver) -> None:
        self._view, self._solver, self._weights = view, solver, TraitWeights(view, solver)

    def outlook(self, move: Move) -> Work[Outlook]:
        if isinstance(move, Roll):
            return (yield from self._throw(move.keep))
        view, ending = self._view, ending_of(self._view, move)
        traits = dict(self._weights.of(ending))
        if ending.is_penalty:
            plan = plans.for_penalty(view, ending, self._solver)
            early, aim = view.rolls < ROLLS_PER_TURN, "penalty" if can_roll(view) else ""
            return Outlook(plan, traits, tuple(self._afterwards(ending)), True, early, aim, Theme.PENALTY)
        figures = tuple(self._afterwards(ending))
        unbeaten = unbeaten_spreads(view.mine.marks, view.theirs.marks, view.dice)
        wasteful = all(Ending(one.marks, one.points) != ending for one in unbeaten)
        return Outlook(plans.for_use(view, ending, self._weights), traits, figures, is_pointless=wasteful)

    def _throw(self, keep: Dice) -> Work[Outlook]:
        view, solver, weights = self._view, self._solver, self._weights
        extra_rolls = view.mine.extra_rolls
        endings: dict[Ending, float] = defaultdict(float)
        traits: dict[Trait, float] = defaultdict(float)
        at_best = 0.0
        for count, ((roll, left), chance) in enumerate((yield from solver.final_rolls(view, keep)).items()):
            ending = solver.best_ending(roll, left)
            endings[ending] += chance
            at_best = max(at_best, solver.worth[ending][left])
            if left < extra_rolls:
                traits[weights.extra_roll] += chance
            if count % 64 == 0:
                yield
        for count, (ending, chance) in enumerate(endings.items()):
            for trait, amount in weights.of(ending):
                traits[trait] += amount * chance
            if count % 16 == 0:
                yield
        yield
        plan, aim = plans.for_throw(view, keep, traits, weights)
        in_hand = solver.worth[solver.best_ending(view.dice, extra_rolls)][extra_rolls]
        is_extra = view.rolls >= ROLLS_PER_TURN
        told = {trait: chance for trait, chance in traits.items() if not (is_extra and trait == weights.extra_roll)}
        figures = [*event_figures(told), *self._mean_points(traits)]
        theme = Theme.EXTRA_ROLL if is_extra else None
        return Outlook(plan, dict(traits), tuple(figures), False, rounded(at_best) <= rounded(in_hand), aim, theme)

    def _mean_points(self, traits: dict[Trait, float]) -> Iterator[str]:
        if (mean := traits.get(self._weights.points, 0)) >= 1:
            yield ngettext("You collect {n} point on average.", "You collect {n} points on average.", round(mean))

    def _afterwards(self, ending: Ending) -> Iterator[str]:
        mine, theirs = ending.after(self._view).sheets
        yield _("You then have {mine} points, and they have {theirs}.", mine=mine.points, theirs=theirs.points)
        yield ngettext(
            "You have {n} box left to mark, and they have {theirs}.",
            "You have {n} boxes left to mark, and they have {theirs}.",
            mine.boxes_left,
            theirs=theirs.boxes_left,
        )
