"""This module puts the plan behind a move in Fritz into one sentence."""

from fritz.bots.fritz.solver import Ending, FritzSolver
from fritz.coach.fritz import traits
from fritz.coach.fritz.odds import chance_per_turn, points_per_turn
from fritz.coach.fritz.traits import name_of
from fritz.coach.fritz.weights import TraitWeights, free_boxes
from fritz.coach.outlook import Trait
from fritz.coach.phrases import percent
from fritz.dice import DICE_COUNT, Dice
from fritz.games.fritz.hits import RAINBOWS, UNICORN_BONUS, can_act
from fritz.games.fritz.rules import Position, outcome
from fritz.games.fritz.sheet import BOXED, FACE_OF, Box, Standing, Target
from fritz.games.fritz.tables import markings, most_points, open_targets
from fritz.language import _, ngettext

HARD = 0.5
"""A box counts as hard if a whole turn marks it less often than this."""
_ALREADY_MADE = 0.35
"""A plan is about what a throw is for, so what the kept dice already make weighs only this share."""
_INCIDENTAL = 0.25
"""What the kept dice do nothing towards weighs only this share."""
_SECOND_AIM_WEIGHT = 0.6
"""A second aim is named if it weighs at least this share of the first."""


def for_throw(view: Position, keep: Dice, chances: dict[Trait, float], weights: TraitWeights) -> tuple[str, str]:
    """Return the plan behind a keep, and a key for what it aims at."""
    opened = open_targets(view.mine.marks, view.theirs.marks)
    sure_points = most_points(opened, keep)

    def relevance(trait: Trait) -> float:
        weight = trait.weight * chances[trait]
        if trait == weights.points:
            weight -= 2 * weights.unicorn.weight * chances.get(weights.unicorn, 0)
            share = 1 if _source_of_points(view, keep) is not None else _INCIDENTAL
            return weight * share - trait.weight * sure_points * (1 - _ALREADY_MADE)
        if trait == weights.unicorn:
            return 2 * weight * (1 if len(set(keep)) == 1 else _INCIDENTAL)
        boxes = weights.boxes[trait]
        if boxes in markings(keep):
            return weight * _ALREADY_MADE
        return weight * (1 if _serves(keep, boxes[0].target) else _INCIDENTAL)

    aims = [
        one for one in chances if one in weights.boxes or one == weights.unicorn or (opened and one == weights.points)
    ]
    if not aims:
        return _("These dice cannot lead to a cross or to points."), ""
    aim = max(aims, key=relevance)
    if aim == weights.unicorn:
        if view.mine.finished and view.mine.points + UNICORN_BONUS + DICE_COUNT > view.theirs.points:
            return _("Go for the Unicorn: five alike would win the game."), "unicorn"
        if len(keep) == DICE_COUNT - 1 and len(set(keep)) == 1 and can_act(view.mine.marks, view.theirs.marks, keep):
            return _("Go for the Unicorn: if that fails, you can still use the four dice that you keep."), "unicorn"
        return _("Go for the Unicorn: five alike pay {n} points and their pips.", n=UNICORN_BONUS), "unicorn"
    if aim == weights.points:
        return _for_points(view, keep), f"points {_source_of_points(view, keep)}"
    boxes = weights.boxes[aim]
    if len(boxes) == view.mine.boxes_left and view.mine.points > view.theirs.points:
        return _("Go for {name}: that would finish your sheet and win the game.", name=aim.name), aim.name
    if boxes in markings(keep):
        return _for_holding(aim), aim.name
    dotted = [
        one
        for one in aims
        if one.name != aim.name and one in weights.boxes and _is_dotted_start(keep, weights.boxes[one])
    ]
    second = max(dotted, key=relevance, default=None)
    if second and _is_dotted_start(keep, boxes) and relevance(second) > _SECOND_AIM_WEIGHT * relevance(aim):
        return _("Go for {name} or {other}, whichever the dice bring.", name=aim.name, other=second.name), "either"
    return _for_boxes(view, aim, boxes, chances[aim] if _serves(keep, boxes[0].target) else 0), aim.name


def _is_dotted_start(keep: Dice, boxes: tuple[Box, ...]) -> bool:
    return boxes[0].target in FACE_OF and _serves(keep, boxes[0].target) and boxes not in markings(keep)


def _serves(keep: Dice, target: Target) -> bool:
    """Tell whether the kept dice are a start on the target."""
    most = max(map(keep.count, keep), default=0)
    if target in FACE_OF:
        return FACE_OF[target] in keep
    if target == Target.RAINBOW:
        return most == 1 and any(set(keep) <= set(rainbow) for rainbow in RAINBOWS)
    if target == Target.HOUSE:
        return most in (2, 3) and len(set(keep)) <= 2
    return most > 1 or len(keep) == 1


def _source_of_points(view: Position, keep: Dice) -> Target | None:
    """Return the open target on which the kept dice are likeliest to collect."""
    served = [one for one in BOXED if view.standing(one, view.mover) == Standing.MINE and _serves(keep, one)]
    return max(served, key=lambda one: (most_points(1 << one, keep), one in FACE_OF, -one), default=None)


def _for_points(view: Position, keep: Dice) -> str:
    lead, source = view.mine.points - view.theirs.points, _source_of_points(view, keep)
    if view.mine.finished and source is not None:
        return ngettext(
            "Go for points on {name}: your sheet is finished, and {n} more point wins.",
            "Go for points on {name}: your sheet is finished, and {n} more points win.",
            1 - lead,
            name=name_of(source),
        )
    if source is None:
        if lead < 0:
            return _("Go for points: you are {n} behind, and you need the lead to win.", n=-lead)
        return _("Go for points, wherever the dice bring them.")
    name = name_of(source)
    if lead < 0:
        return _("Go for points on {name}: you are {n} behind, and you need the lead to win.", name=name, n=-lead)
    if lead:
        return _("Go for points on {name} while you can, to add to your lead of {n}.", name=name, n=lead)
    return _("Go for points on {name}: the scores are level, and you need the lead to win.", name=name)


def _for_holding(aim: Trait) -> str:
    if aim.kind == traits.CLOSE:
        return _("Keep the dice that close {name}, and try for more with the rest.", name=aim.name)
    if aim.kind == traits.OPEN:
        return _("Keep the dice that open {name}, and try for more with the rest.", name=aim.name)
    return _("Keep the dice that mark {name}, and try for more with the rest.", name=aim.name)


def _for_boxes(view: Position, aim: Trait, boxes: tuple[Box, ...], chance: float) -> str:
    target, name = boxes[0].target, aim.name
    income, left = round(points_per_turn(target)), len(free_boxes(view.mine, target))
    if aim.kind == traits.CLOSE:
        return _("Try to close {name}: until you do, they can collect about {n} a turn there.", name=name, n=income)
    if aim.kind == traits.OPEN:
        if len(free_boxes(view.theirs, target)) == 1:
            return _("Try to open {name} before they do: they need only one more cross there.", name=name)
        return _("Try to open {name}: you could then collect about {n} a turn there.", name=name, n=income)
    if (fresh := chance_per_turn(boxes[-1])) < min(HARD, chance - 0.05):
        if aim.kind == traits.THREE_DOTS:
            return _(
                "Go for the 3-dot box of {name} while you have a start: "
                "a fresh turn gets it only {chance} of the time.",
                name=name,
                chance=percent(fresh),
            )
        if target not in FACE_OF:
            return _(
                "Go for {name} while you have a start: a fresh turn gets it only {chance} of the time.",
                name=name,
                chance=percent(fresh),
            )
    if view.standing(target, view.mover) == Standing.THEIRS:
        return _("Work on closing {name}: until you do, they can collect about {n} a turn there.", name=name, n=income)
    if aim.kind == traits.THREE_DOTS:
        return _("Go for the 3-dot box of {name}, the hardest one there.", name=name)
    if fresh < HARD and target not in FACE_OF:
        return _("Go for {name}: a cross there is hard to come by, and you still need {n}.", name=name, n=left)
    return ngettext(
        "Go for {name}: you are {n} cross short of opening that target.",
        "Go for {name}: you are {n} crosses short of opening that target.",
        left,
        name=name,
    )


def for_penalty(view: Position, ending: Ending, solver: FritzSolver) -> str:
    if outcome(ending.after(view)):
        return _("These dice take the penalty, and that loses the game.")
    if ending.stroke is None:
        return ngettext(
            "Take the penalty, which pays them {n} point.", "Take the penalty, which pays them {n} points.", ending.pips
        )
    name = name_of(ending.stroke.target)
    if view.theirs.half:
        return _("Take the penalty, which finishes their cross on {name}.", name=name)
    if len(solver.endings_of(view.dice)) > 1 and ending == solver.best_ending(view.dice, view.mine.extra_rolls):
        return _("Give them the half cross on {name}, where it helps them least.", name=name)
    return _("Take the penalty, and give them half a cross on {name}.", name=name)


def for_use(view: Position, ending: Ending, weights: TraitWeights) -> str:
    mine, theirs = (after := ending.after(view)).sheets
    lead = mine.points - theirs.points
    if outcome(after):
        return _("Take the win.")
    if mine.finished and ending.crosses:
        return ngettext(
            "Finish your sheet: after that, {n} more point wins.",
            "Finish your sheet: after that, {n} more points win.",
            1 - lead,
        )
    if ending.points > UNICORN_BONUS:
        return _("Take the Unicorn, which pays {n}.", n=ending.points)
    marked = [trait for trait, _amount in weights.of(ending) if trait in weights.boxes]

    def worth(name: str) -> float:
        return sum(trait.weight for trait in marked if trait.name == name)

    name = max((trait.name for trait in marked), key=worth, default="")
    if not name or weights.points.weight * ending.points > 1.5 * worth(name):
        return _for_collecting(ending, lead)
    return _for_marking(view, ending, next(box.target for box in ending.crosses if name_of(box.target) == name))


def _for_collecting(ending: Ending, lead: int) -> str:
    if lead > 0:
        return _("Collect {n}, to lead by {lead}.", n=ending.points, lead=lead)
    if lead:
        return _("Collect {n}, to trail by {lead}: you need the lead to win.", n=ending.points, lead=-lead)
    return _("Collect {n}, to draw level.", n=ending.points)


def _for_marking(view: Position, ending: Ending, target: Target) -> str:
    name, income = name_of(target), round(points_per_turn(target))
    left, their_left = (len(free_boxes(sheet, target)) for sheet in ending.after(view).sheets)
    if not left and not their_left:
        return _("Close {name}, where they could collect about {n} a turn.", name=name, n=income)
    if not left and their_left == 1:
        return _("Open {name} before they do: they need only one more cross there.", name=name)
    if not left:
        return _("Open {name}, where you can then collect about {n} a turn.", name=name, n=income)
    dearest = max(box for box in ending.crosses if box.target == target)
    if (fresh := chance_per_turn(dearest)) < HARD:
        if dearest.dots:
            return _(
                "Take the 3-dot box of {name} now: a fresh turn gets it only {chance} of the time.",
                name=name,
                chance=percent(fresh),
            )
        return _(
            "Take the cross on {name} now: a fresh turn gets one only {chance} of the time.",
            name=name,
            chance=percent(fresh),
        )
    if not their_left:
        return ngettext(
            "Mark {name}: {n} more cross would close that target.",
            "Mark {name}: {n} more crosses would close that target.",
            left,
            name=name,
        )
    if len(ending.crosses) > 2:
        return ngettext("Take {n} cross at once.", "Take {n} crosses at once.", len(ending.crosses))
    return ngettext(
        "Mark {name}: {n} more cross would open that target.",
        "Mark {name}: {n} more crosses would open that target.",
        left,
        name=name,
    )
