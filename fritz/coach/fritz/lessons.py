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
from fritz.games.fritz.sheet import FULL, Box, Standing, Target
from fritz.games.protocol import ROLLS_PER_TURN, Move, Roll
from fritz.language import _, ngettext, sentences

HARD = 0.5
"""A box counts as hard if a whole turn marks it less often than this."""
EASY = 0.7
CLEARLY_HARDER = 0.05
GOOD_INCOME = 8


class Rival(NamedTuple):
    """This is the main thing that the worse move gets in return, which is a box or else points."""

    box: Box | None = None
    is_points: bool = False
    slim_chance: float = 0.0
    """This is the move's chance of the box, if that is low enough to speak against the move."""


@cache
def income(target: Target) -> int:
    """Return the mean points from an open target, in a turn of three throws that is played for nothing else."""
    most = [max(sum(hit.points for hit in way) for way, _rest in ways(target, FULL, 0, roll)) for roll in ROLLS]
    return round(fresh_turn([*map(float, most)]))


@cache
def ease(box: Box) -> float:
    """Return the chance of marking a box, in a turn of three throws that is played for nothing else."""
    return fresh_turn([any(len(hit) >= box.dots for hit in hits(box.target, roll)) for roll in ROLLS])


def _needed(view: Position, target: Target) -> tuple[int, int]:
    """Return how many crosses the mover and the other player still need on a target."""
    return len(free_boxes(view.mine, target)), len(free_boxes(view.theirs, target))


def _lead(view: Position) -> int:
    return view.mine.points - view.theirs.points


def for_target(view: Position, kind: Kind, box: Box, chance: float, rival: Rival) -> str:
    """Say why this chance of a cross in a box, or of opening or closing its target, beats what the other move gets."""
    pays_well = kind != traits.GET and income(box.target) >= GOOD_INCOME
    if rival.box and ease(box) < ease(rival.box) - CLEARLY_HARDER and not pays_well:
        return _(
            "Go for the harder box now: a fresh turn gets {hard} {chance} of the time, but {easy} {other}.",
            hard=cross_in(box),
            chance=percent(ease(box)),
            easy=cross_in(rival.box),
            other=percent(ease(rival.box)),
        )
    if pays_well or ease(box) > HARD:
        why = _for_income(view, box.target)
    elif chance > ease(box) + CLEARLY_HARDER:
        why = _(
            "Go for a hard box while the dice favour it: a fresh turn gets {hard} only {chance} of the time.",
            hard=cross_in(box),
            chance=percent(ease(box)),
        )
    else:
        why = _("You must mark every box to win, so use any start on a hard one, such as {hard}.", hard=cross_in(box))
    return sentences(why, _why_not(view, rival, box))


def _for_income(view: Position, target: Target) -> str:
    (mine, theirs), name, pays = _needed(view, target), name_of(target), income(target)
    if not theirs:
        return _("Until you close {name}, they can collect about {n} a turn there.", name=name, n=pays)
    if theirs <= min(mine, 2):
        return _(
            "Race them for {name}: they have {crosses} of the 3 crosses, and the first to 3 collects about {n} a turn.",
            name=name,
            crosses=3 - theirs,
            n=pays,
        )
    return ngettext(
        "Once you open {name}, you can collect about {pays} a turn there, and they need {n} cross to stop you.",
        "Once you open {name}, you can collect about {pays} a turn there, and they need {n} crosses to stop you.",
        theirs,
        name=name,
        pays=pays,
    )


def _why_not(view: Position, rival: Rival, instead: Box | None = None) -> str:
    """Say why what the worse move gets in return counts for less, if a plain fact shows it."""
    if rival.is_points:
        if _lead(view) > 0:
            return _("You already lead by {n}, so crosses count for more than points.", n=_lead(view))
        return _("Points alone cannot win: you must mark every box too.")
    if not rival.box or (instead and rival.box.target == instead.target):
        return ""
    name, target = cross_in(rival.box), rival.box.target
    if ease(rival.box) > EASY and not (instead and ease(instead) > ease(rival.box)):
        chance = percent(ease(rival.box))
        return _("Leave {name} for later: a fresh turn gets it {chance} of the time.", name=name, chance=chance)
    if rival.slim_chance:
        chance = percent(rival.slim_chance)
        return _("Even if you play for {name}, it comes only {chance} of the time here.", name=name, chance=chance)
    if instead and ease(instead) > HARD and income(target) < income(instead.target):
        return _("On {name}, only about {n} a turn is at stake.", name=name_of(target), n=income(target))
    return ""


def for_unicorn(view: Position, move: Move) -> str:
    if isinstance(move, Roll) and len(move.keep) == DICE_COUNT - 1 and len(set(move.keep)) == 1:
        return _(
            "With four alike, throw the fifth die: you keep the four, and five alike pay {n} and their pips.",
            n=UNICORN_BONUS,
        )
    pays = _("Five alike pay {n} and their pips, far more than any other target.", n=UNICORN_BONUS)
    return sentences(pays, _behind(view))


def _behind(view: Position) -> str:
    return _("You are {n} behind, and cannot win without the lead.", n=-_lead(view)) if _lead(view) < 0 else ""


def for_trait(view: Position, trait: Trait, rival: Rival) -> str:
    """Give the lesson for a trait that is about no one target."""
    if trait == traits.WIN:
        return _("End the game when you can: every further turn is a chance for them.")
    if trait == traits.LOSE:
        return _("A penalty here can hand them the game, so play for dice that you can use.")
    if trait == traits.EXTRA_ROLL and view.rolls < ROLLS_PER_TURN:
        return _("Play for what your free throws can reach, since extra rolls have to last the whole game.")
    if trait == traits.EXTRA_ROLL:
        save = ngettext(
            "You have {n} extra roll left for the whole game: save it for when one die is missing from a big gain.",
            "You have {n} extra rolls left for the whole game: save them for when one die is missing from a big gain.",
            view.mine.extra_rolls,
        )
        return sentences(save, _why_not(view, rival) if rival.box else "")
    if trait == traits.POINTS:
        ahead = _("Collect while your targets are open: once they are closed, only the Unicorn pays.")
        return sentences(_behind(view) or ahead, _why_not(view, rival))
    if view.theirs.finished:
        return _("Their sheet is full, so a penalty pays them the pips of your dice.")
    if view.theirs.half:
        name = name_of(view.theirs.half.target)
        return _("A penalty finishes their half cross on {name}, so play for dice that you can use.", name=name)
    return _("A penalty wastes your turn and gives them half a cross, so play for dice that you can use.")


def for_stroke(view: Position, better: Box, worse: Box) -> str:
    """Say why the half cross of a penalty belongs in one box and not in another."""
    theirs, name, pays = _needed(view, worse.target)[1], name_of(worse.target), income(worse.target)
    if ease(better) > ease(worse) + CLEARLY_HARDER:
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
    if theirs < _needed(view, better.target)[1]:
        return _(
            "Give it where they have most left to do: on {name} they already have {n} of the 3 crosses.",
            name=name,
            n=3 - theirs,
        )
    return _("Do not help them to open {name}, where they could then collect about {n} a turn.", name=name, n=pays)
