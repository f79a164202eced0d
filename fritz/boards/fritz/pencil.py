"""This module works out what a tap on the Fritz sheet would pencil in, both to light the sheet and to act on it."""

from fritz.boards.fritz.actions import FritzScene, WhichPenalty
from fritz.dice import Dice, ascending
from fritz.games.fritz import rules, scorepad
from fritz.games.fritz.rules import Collect, Penalty, Position, Use
from fritz.games.fritz.sheet import FACE_OF, Box, Standing, Target
from fritz.games.protocol import ROLLS_PER_TURN, Move

_NO_USE = Use()


def fits(position: Position, use: Use) -> bool:
    """Tell whether the dice allow a use. A position without dice is on the scorepad, where any five dice will do."""
    if not use:
        return True
    return rules.find_spread(position, use) is not None if position.dice else scorepad.allows(position, use)


def box_at(target: Target, index: int) -> Box:
    return Box(target, index + 1 if target in FACE_OF else 0)


def free_places(position: Position, target: Target) -> list[int]:
    """List the mover's unmarked boxes in a row, in the order in which crosses fill them (ruling F5)."""
    cells = position.mine.cells(target)
    return sorted((index for index, cell in enumerate(cells) if cell != "x"), key=lambda index: cells[index] == "h")


def pencilled_places(position: Position, use: Use, target: Target) -> list[int]:
    if target in FACE_OF:
        return [box.dots - 1 for box in use.marks if box.target == target]
    return free_places(position, target)[: use.marks.count(Box(target))]


def with_mark(position: Position, use: Use, target: Target, index: int) -> Use:
    """Return the use with this box pencilled in. In a row without dots, the boxes before it are pencilled in too."""
    box = box_at(target, index)
    count = 1 if box.dots else free_places(position, target).index(index) + 1
    return Use((*(other for other in use.marks if other != box), *[box] * count), use.collects)


def without_mark(position: Position, use: Use, box: Box) -> Use:
    """Return the use with one cross rubbed out, and without a collect on a target that this cross opened."""
    marks = list(use.marks)
    marks.remove(box)
    sheet = rules.marked(position, Use(tuple(marks))) if marks else position.mine
    after = position.with_sheet(position.mover, sheet)
    still_open = (one for one in use.collects if after.standing(one.target, position.mover) == Standing.MINE)
    return Use(tuple(marks), tuple(still_open))


def collect_on(use: Use, target: Target) -> Collect | None:
    return next((collect for collect in use.collects if collect.target == target), None)


def without_collect(use: Use, target: Target) -> Use:
    return Use(use.marks, tuple(collect for collect in use.collects if collect.target != target))


def with_collect(use: Use, target: Target, dice: Dice = ()) -> Use:
    return Use(use.marks, (*without_collect(use, target).collects, Collect(target, ascending(dice))))


def could_collect(position: Position, use: Use, target: Target) -> bool:
    return fits(position, with_collect(use, target, () if position.dice else scorepad.possible_hits(target)[0]))


def use_in(scene: FritzScene) -> Use:
    """Return the use that is pencilled in, which is empty if there is none."""
    return scene.draft.pencil if isinstance(scene.draft.pencil, Use) else _NO_USE


def penalties_on_offer(scene: FritzScene) -> list[Penalty]:
    """List the penalties to choose from, once the rolls are spent on useless dice or the player has asked."""
    is_asked = isinstance(scene.draft.question, WhichPenalty) or isinstance(scene.draft.pencil, Penalty)
    due = is_asked or (scene.position.rolls >= ROLLS_PER_TURN and rules.must_take_penalty(scene.position))
    return rules.penalties(scene.position.theirs) if due and scene.takes_input else []


def ready_move(scene: FritzScene) -> Move | None:
    """Return what the confirm button would play: the pencilled move, or else the only move worth making."""
    position = scene.position
    if scene.draft.pencil:
        return scene.draft.pencil
    if penalties := penalties_on_offer(scene):
        needs_pips = position.theirs.finished and not position.dice
        return penalties[0] if len(penalties) == 1 and not needs_pips else None
    uses = rules.whole_uses(position) if position.rolls >= ROLLS_PER_TURN and not scene.hides_choices else []
    return uses[0] if len(uses) == 1 else None
