"""A lesson says why the difference between two moves of Fritz matters in this position."""

from functools import cache
from typing import NamedTuple

from fritz.bots.odds import fresh_turn
from fritz.coach.fritz import traits
from fritz.coach.fritz.traits import cross_in, free_boxes, name_of
from fritz.coach.outlook import Kind, Outlook, Trait, percent
from fritz.dice import DICE_COUNT, ROLLS
from fritz.games.fritz.hits import UNICORN_BONUS, hits, ways
from fritz.games.fritz.rules import Position
from fritz.games.fritz.sheet import BOXED, FULL, Box, Standing, Target
from fritz.games.protocol import Move, Roll
from fritz.language import _, sentences

HARD = 0.5
"""A box counts as hard if a whole turn marks it less often than this."""
CLEARLY_HARDER = 0.15
A_LITTLE_HARDER = 0.025
GOOD_INCOME = 8


class Rival(NamedTuple):
    """This is what the worse move gets in return: the trait that it aims for, with its box, or more points."""

    aim: Trait | None
    box: Box | None
    is_points: bool
    """This is True if it plays for points while boxes are still to be marked."""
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
    is_urgent, hard, fresh = chance > ease(box), cross_in(box), percent(ease(box))
    is_harder = rival.box and ease(box) < ease(rival.box) - CLEARLY_HARDER
    if is_urgent and is_harder and rival.aim and not (pays_well and rival.aim.kind == traits.GET):
        return _("Take the harder box now: a fresh turn gets {hard} only {n} of the time.", hard=hard, n=fresh)
    if ease(box) < HARD and not (pays_well or rival.box or (rival.is_points and not is_urgent)):
        take = _("Take a hard box when you can: a fresh turn gets {hard} only {n} of the time.", hard=hard, n=fresh)
        return take if is_urgent else _("You must mark every box to win, so use any start on a hard one.")
    if rival.has_fewer_crosses and not (pays_well or rival.is_points):
        return _("Split the dice so that they make more crosses, since you must mark every box to win.")
    return _for_income(view, box.target)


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


def _aim_in_words(aim: Trait) -> str:
    if aim.kind == traits.OPEN:
        return _("This move aims to open {name}", name=aim.name)
    if aim.kind == traits.CLOSE:
        return _("This move aims to close {name}", name=aim.name)
    return _("This move aims for {name}", name=aim.name)


def against(rival: Rival, worse: Outlook, better: Outlook, gain: Trait, instead: Box | None, also: Box | None) -> str:
    """Say what the worse move aims for, and why that counts for less than `gain`, whose box is `instead`."""
    if not (rival.aim and rival.box):
        return _("This move aims for points, but to win you must mark every box too.") if rival.is_points else ""
    aim = _aim_in_words(rival.aim)
    chance, fresh, pays = worse.amount(rival.aim), ease(rival.box), income(rival.box.target)
    if fresh > (ease(instead) + CLEARLY_HARDER if instead else HARD):
        easy, often = cross_in(rival.box), percent(fresh)
        return _(
            "{aim}, but that can wait: a fresh turn gets {easy} {chance} of the time.", aim=aim, easy=easy, chance=often
        )
    if chance < min(HARD, better.amount(gain) if gain.kind.is_wanted else 1):
        return _("{aim}, but gets that only {chance} of the time.", aim=aim, chance=percent(chance))
    if instead and pays < income(instead.target):
        return _("{aim}, but only about {n} a turn is at stake there.", aim=aim, n=pays)
    return _("{aim}, but the best move has a second aim: {name}.", aim=aim, name=cross_in(also)) if also else f"{aim}."


def for_unicorn(move: Move) -> str:
    if isinstance(move, Roll) and len(move.keep) == DICE_COUNT - 1 and len(set(move.keep)) == 1:
        return _(
            "With four alike, throw the fifth die: you keep the four, and five alike pay {n} and their pips.",
            n=UNICORN_BONUS,
        )
    return _("Five alike pay {n} and their pips, far more than any other target.", n=UNICORN_BONUS)


def for_trait(view: Position, trait: Trait, aim: Box | None) -> str:
    """Give the lesson for a trait that is about no one target. `aim` is a box that the better move gets more often."""
    if trait == traits.WIN:
        return _("End the game when you can: every further turn is a chance for them.")
    if trait == traits.LOSE:
        return _("A penalty here can hand them the game, so play for dice that you can use.")
    if trait == traits.EXTRA_ROLL:
        return _("Extra rolls must last the whole game, and one that you save gains more later than here.")
    if trait == traits.POINTS:
        names = ", ".join(name_of(one) for one in BOXED if view.standing(one, view.mover) == Standing.MINE)
        if not names:
            return _("A target pays as soon as you open it, even in the same turn.")
        collect = _("Play for points on what you have open ({names}), before they close it.", names=names)
        gap = view.theirs.points - view.mine.points
        behind = _("You are {n} behind, and cannot win without the lead.", n=gap)
        return sentences(collect, behind if gap > 0 else "")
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
