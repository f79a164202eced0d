"""A lesson says why the difference between two moves of Fritz matters in this position."""

from functools import cache
from typing import NamedTuple

from fritz.bots.odds import fresh_turn
from fritz.coach.fritz import traits
from fritz.coach.fritz.traits import cross_in, free_boxes, name_of
from fritz.coach.outlook import Kind, Trait, percent
from fritz.dice import DICE_COUNT, ROLLS
from fritz.games.fritz.hits import UNICORN_BONUS, hits, ways
from fritz.games.fritz.rules import Position
from fritz.games.fritz.sheet import BOXED, FULL, Box, Standing, Target
from fritz.games.protocol import Move, Roll
from fritz.language import _, sentences

HARD = 0.5
"""A box counts as hard if a whole turn marks it less often than this."""
EASY = 0.7
CLEARLY_HARDER = 0.15
A_LITTLE_HARDER = 0.025
GOOD_INCOME = 8


class Rival(NamedTuple):
    """This is what the worse move plainly gets in return: its hardest box, and whether it collects more."""

    box: Box | None
    is_points: bool
    has_fewer_crosses: bool


@cache
def income(target: Target) -> int:
    """Return the mean points from an open target, in a turn of three throws that is played for nothing else."""
    most = [max(sum(hit.points for hit in way) for way, _rest in ways(target, FULL, 0, roll)) for roll in ROLLS]
    return round(fresh_turn([*map(float, most)]))


@cache
def ease(box: Box) -> float:
    """Return the chance of marking a box, in a turn of three throws that is played for nothing else."""
    return fresh_turn([any(len(hit) >= box.dots for hit in hits(box.target, roll)) for roll in ROLLS])


def for_target(view: Position, kind: Kind, box: Box, chance: float, rival: Rival) -> str:
    """Say why this chance of a cross in a box, or of opening or closing its target, beats what the other move gets."""
    pays_well = kind != traits.GET and income(box.target) >= GOOD_INCOME
    is_urgent, hard, fresh = chance > ease(box) and not pays_well, cross_in(box), percent(ease(box))
    if is_urgent and rival.box and ease(box) < ease(rival.box) - CLEARLY_HARDER:
        return _(
            "Go for the harder box now: a fresh turn gets {hard} {chance} of the time, but {easy} {other}.",
            hard=hard,
            chance=fresh,
            easy=cross_in(rival.box),
            other=percent(ease(rival.box)),
        )
    if ease(box) < HARD and not (rival.box or pays_well):
        take = _("Take a hard box when you can: a fresh turn gets {hard} only {n} of the time.", hard=hard, n=fresh)
        why = take if is_urgent else _("You must mark every box to win, so use any start on a hard one.")
    elif rival.has_fewer_crosses and not pays_well:
        why = _("Split the dice so that they make more crosses, since you must mark every box to win.")
    else:
        why = _for_income(view, box.target)
    return sentences(why, _why_not(rival, box))


def _for_income(view: Position, target: Target) -> str:
    theirs, name, pays = len(free_boxes(view.theirs, target)), name_of(target), income(target)
    if not theirs:
        return _("Until you close {name}, they can collect about {n} a turn there.", name=name, n=pays)
    if theirs < 3:
        return _(
            "Race them for {name}: they have {crosses} of the 3 crosses, and the first to 3 collects about {n} a turn.",
            name=name,
            crosses=3 - theirs,
            n=pays,
        )
    return _("Once you open {name}, you can collect about {n} a turn there until they catch up.", name=name, n=pays)


def _why_not(rival: Rival, instead: Box | None = None) -> str:
    """Say why what the worse move gets in return counts for less, if a plain fact shows it."""
    if rival.is_points:
        return _("Points alone cannot win: you must mark every box too.")
    if not rival.box or (instead and rival.box.target == instead.target):
        return ""
    name, target = cross_in(rival.box), rival.box.target
    if ease(rival.box) > EASY and not (instead and ease(instead) > ease(rival.box)):
        chance = percent(ease(rival.box))
        return _("Leave {name} for later: a fresh turn gets it {chance} of the time.", name=name, chance=chance)
    if instead and income(target) < GOOD_INCOME < income(instead.target):
        return _("On {name}, only about {n} a turn is at stake.", name=name_of(target), n=income(target))
    return ""


def for_unicorn(move: Move) -> str:
    if isinstance(move, Roll) and len(move.keep) == DICE_COUNT - 1 and len(set(move.keep)) == 1:
        return _(
            "With four alike, throw the fifth die: you keep the four, and five alike pay {n} and their pips.",
            n=UNICORN_BONUS,
        )
    return _("Five alike pay {n} and their pips, far more than any other target.", n=UNICORN_BONUS)


def for_trait(view: Position, trait: Trait, aim: Box | None, rival: Rival) -> str:
    """Give the lesson for a trait that is about no one target. `aim` is a box that the better move gets more often."""
    if trait == traits.WIN:
        return _("End the game when you can: every further turn is a chance for them.")
    if trait == traits.LOSE:
        return _("A penalty here can hand them the game, so play for dice that you can use.")
    if trait == traits.EXTRA_ROLL:
        save = _("Extra rolls must last the whole game, and one that you save gains more later than here.")
        return sentences(save, _why_not(rival))
    if trait == traits.POINTS:
        names = ", ".join(name_of(one) for one in BOXED if view.standing(one, view.mover) == Standing.MINE)
        if not names:
            return _("A target pays as soon as you open it, even in the same turn.")
        collect = _("Play for points on what you have open ({names}), before they close it.", names=names)
        gap = view.theirs.points - view.mine.points
        behind = _("You are {n} behind, and cannot win without the lead.", n=gap)
        return sentences(collect, behind if gap > 0 else _why_not(rival))
    if view.theirs.finished:
        cost = _("Their sheet is full, so a penalty pays them the pips of your dice.")
    elif view.theirs.half:
        name = name_of(view.theirs.half.target)
        cost = _("A penalty finishes their half cross on {name}, so play for dice that you can use.", name=name)
    else:
        cost = _("A penalty wastes your turn and gives them half a cross, so play for dice that you can use.")
    return sentences(cost, _("Here you can try for {name}.", name=cross_in(aim)) if aim else "")


def for_stroke(view: Position, better: Box, worse: Box) -> str:
    """Say why the half cross of a penalty belongs in one box and not in another."""
    name, pays = name_of(worse.target), income(worse.target)
    if ease(better) > ease(worse) + A_LITTLE_HARDER:
        return _(
            "Give them a box that they would get anyway: "
            "a fresh turn gets {easy} {chance} of the time, but {hard} {other}.",
            easy=cross_in(better),
            chance=percent(ease(better)),
            hard=cross_in(worse),
            other=percent(ease(worse)),
        )
    if better.target == worse.target:
        return ""
    if view.standing(worse.target, view.mover) == Standing.MINE:
        return _("Do not help them to close {name}, where you can collect about {n} a turn.", name=name, n=pays)
    return _("Do not help them to open {name}, where they could then collect about {n} a turn.", name=name, n=pays)
