"""This module works out what each move of a Fritz position leads to, and which difference decides between two."""

from collections import defaultdict

from fritz.bots.fritz.solver import Ending, FritzSolver, ending_of
from fritz.bots.solver import rounded
from fritz.bots.work import Work
from fritz.coach.fritz import lessons, traits
from fritz.coach.outlook import REMOTE, Outlook, Reason, Share, Trait, advantages, mean_shares
from fritz.coach.themes import Theme
from fritz.games.fritz.hits import unbeaten_spreads
from fritz.games.fritz.rules import Penalty, Position
from fritz.games.fritz.sheet import Box, Target
from fritz.games.protocol import ROLLS_PER_TURN, Move, Roll
from fritz.language import _, sentences

_SOME_POINTS = 3
"""Fewer points than this are not what a move was played for."""
_AIMED_AT = 1.3
"""A move aims for a box only if it gets it this many times as often as the other move."""


class FritzAdviser:
    def __init__(self, view: Position, solver: FritzSolver) -> None:
        self._view, self._solver, self._traits = view, solver, traits.FritzTraits(view, solver)
        self._rolls_on: dict[Move, float] = {}

    def outlook(self, move: Move) -> Work[Outlook]:
        if isinstance(move, Roll):
            return (yield from self._throw(move))
        view, ending = self._view, ending_of(self._view, move)
        shares = self._traits.of(ending, view.mine.extra_rolls)
        if ending.is_penalty:
            stroke = {self._stroke(ending.stroke): Share(1)} if ending.stroke else {}
            return Outlook(move, {**shares, **stroke}, view.rolls < ROLLS_PER_TURN, Theme.PENALTY)
        unbeaten = unbeaten_spreads(view.mine.marks, view.theirs.marks, view.dice)
        return Outlook(move, shares, all(Ending(one.marks, one.points) != ending for one in unbeaten))

    def _stroke(self, box: Box) -> Trait:
        return Trait(traits.STROKE, Theme.PENALTY, traits.cross_in(box))

    def _throw(self, move: Roll) -> Work[Outlook]:
        view, solver, extra_rolls = self._view, self._solver, self._view.mine.extra_rolls
        ends: dict[tuple[Ending, int], float] = defaultdict(float)
        for count, ((roll, left), chance) in enumerate((yield from solver.final_rolls(view, move.keep)).items()):
            ends[solver.best_ending(roll, left), left] += chance
            if count % 64 == 0:
                yield
        shares = yield from mean_shares((self._traits.of(*end), chance) for end, chance in ends.items())
        at_best = max(solver.worth[ending][left] for ending, left in ends)
        in_hand = solver.worth[solver.best_ending(view.dice, extra_rolls)][extra_rolls]
        theme = Theme.EXTRA_ROLL if view.rolls >= ROLLS_PER_TURN else None
        self._rolls_on[move] = sum(chance for (_end, left), chance in ends.items() if left < extra_rolls - bool(theme))
        is_idle, held = rounded(at_best) <= rounded(in_hand), {*traits.held(view.mine, move.keep)}
        return Outlook(move, shares, is_idle, theme, is_exact=False, held=held)

    def reason(self, better: Outlook, worse: Outlook) -> Reason | None:
        view, boxes = self._view, self._traits.boxes
        if isinstance(better.move, Penalty) and isinstance(worse.move, Penalty) and better.move.box and worse.move.box:
            lesson = lessons.for_stroke(view, better.move.box, worse.move.box)
            return Reason(self._stroke(worse.move.box), lesson) if lesson else None
        if not (gains := [one for one in advantages(better, worse) if one.kind != traits.STROKE]):
            return None
        # Four alike are kept for the Unicorn, and an extra roll that may follow a move is not its visible fault.
        first = self._traits.unicorn if better.amount(self._traits.unicorn) > 1 / 7 else None
        gains.sort(key=lambda one: (one != first, one == traits.EXTRA_ROLL and worse.theme != Theme.EXTRA_ROLL))
        gain, rival = gains[0], self._rival(better, worse)
        also = next((boxes[one] for one in gains[1:] if one in boxes and better.amount(one) > REMOTE), None)
        if boxes.get(gain) == Box(Target.RAINBOW) and not (better.is_exact or worse.is_exact or rival.aim):
            lesson = _("For Rainbow keep no face twice, and prefer 2, 3, 4 and 5, which fit both of its runs.")
        elif gain in boxes:
            chance = 1 if better.holds(gain) else better.amount(gain)
            lesson = lessons.for_target(view, gain.kind, boxes[gain], chance, rival)
        elif gain == self._traits.unicorn:
            lesson = lessons.for_unicorn(better.move)
        else:
            lesson = lessons.for_trait(view, gain, next((boxes[one] for one in gains if one in boxes), None))
        spends = better.theme == Theme.EXTRA_ROLL and worse.theme != Theme.EXTRA_ROLL
        lesson = sentences(lesson, _("That is worth an extra roll.") if spends else "")
        rolls_on = max(self._rolls_on.get(one.move, 0) for one in (better, worse)) > REMOTE
        caveat = _("That counts extra rolls that may follow.") if rolls_on else ""
        return Reason(gain, lesson, caveat, lessons.against(rival, worse, better, gain, boxes.get(gain), also))

    def _rival(self, better: Outlook, worse: Outlook) -> lessons.Rival:
        boxes, is_bare = self._traits.boxes, isinstance(worse.move, Roll) and len(worse.move.keep) < 2
        aims = [one for one in advantages(worse, better) if one in boxes and not is_bare]
        aims = [one for one in aims if worse.amount(one) >= max(REMOTE, _AIMED_AT * better.amount(one))]
        aim = min(aims, key=lambda one: one.kind == traits.GET or worse.amount(one) < lessons.HARD, default=None)
        more_points = worse.amount(traits.POINTS) - better.amount(traits.POINTS)
        is_points = more_points >= _SOME_POINTS and not self._view.mine.finished
        crosses = [len(ending_of(self._view, one.move).crosses) for one in (better, worse) if one.is_exact]
        has_fewer = len(crosses) == 2 and crosses[0] > crosses[1]
        return lessons.Rival(aim, boxes[aim] if aim else None, is_points, has_fewer)
