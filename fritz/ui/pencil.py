"""What a tap on the Fritz sheet would pencil in. The sheet lights up by it, and the app acts on it."""

from fritz.dice import Dice, ascending
from fritz.games.fritz import rules, scorepad
from fritz.games.fritz.rules import Collect, Penalty, Position, Use
from fritz.games.fritz.sheet import FACE_OF, Box, Standing, Target
from fritz.games.protocol import ROLLS_PER_TURN, replaced
from fritz.session.record import Mode
from fritz.ui.scene import Asking, Pencil, Scene


def fits(position: Position, use: Use) -> bool:
    """Whether the dice allow this. With none on the table they are real ones, and any five will do."""
    if not use:
        return True
    return rules.find_spread(position, use) is not None if position.dice else scorepad.allows(position, use)


def box_at(target: Target, index: int) -> Box:
    return Box(target, index + 1 if target in FACE_OF else 0)


def free_places(position: Position, target: Target) -> list[int]:
    """The mover's unmarked boxes in a row, in the order in which crosses fill them (F5)."""
    cells = position.mine.cells(target)
    return sorted((index for index, cell in enumerate(cells) if cell != "x"), key=lambda index: cells[index] == "h")


def pencilled_places(position: Position, use: Use, target: Target) -> list[int]:
    if target in FACE_OF:
        return [box.dots - 1 for box in use.marks if box.target == target]
    return free_places(position, target)[: use.marks.count(Box(target))]


def with_mark(position: Position, use: Use, target: Target, index: int) -> Use:
    """With this box pencilled in. Without dots, the boxes before it are pencilled in too."""
    box = box_at(target, index)
    count = 1 if box.dots else free_places(position, target).index(index) + 1
    return Use((*(other for other in use.marks if other != box), *[box] * count), use.collects)


def without_mark(position: Position, use: Use, box: Box) -> Use:
    """With one cross rubbed out, and with it a collect on the target that it opened."""
    marks = list(use.marks)
    marks.remove(box)
    sheet = rules.marked(position, Use(tuple(marks))) if marks else position.mine
    after = position._replace(sheets=replaced(position.sheets, position.mover, sheet))
    still_open = (one for one in use.collects if after.standing(one.target, position.mover) == Standing.MINE)
    return Use(tuple(marks), tuple(still_open))


def collect_on(use: Use, target: Target) -> Collect | None:
    return next((collect for collect in use.collects if collect.target == target), None)


def without_collect(use: Use, target: Target) -> Use:
    return Use(use.marks, tuple(collect for collect in use.collects if collect.target != target))


def with_collect(use: Use, target: Target, dice: Dice = ()) -> Use:
    return Use(use.marks, (*without_collect(use, target).collects, Collect(target, ascending(dice))))


def pad_collects(position: Position, use: Use, target: Target) -> list[Dice]:
    """The real dice that could be collected on a target, beside the rest of the pencilled turn."""
    if not could_collect(position, use, target):
        return []
    return [dice for dice in scorepad.possible_hits(target) if fits(position, with_collect(use, target, dice))]


def could_collect(position: Position, use: Use, target: Target) -> bool:
    return fits(position, with_collect(use, target, () if position.dice else scorepad.possible_hits(target)[0]))


def is_asked_by_face(target: Target) -> bool:
    return target not in FACE_OF and target != Target.RAINBOW


def pad_answers(position: Position, use: Use, target: Target, so_far: Dice) -> list[Dice]:
    """The answers to "which dice?". A House and two Pairs are asked for one face at a time."""
    groups = pad_collects(position, use, target)
    if target == Target.HOUSE and not so_far:
        return sorted({(group[2],) * 3 for group in groups})
    if target in (Target.HOUSE, Target.PAIR):
        pairs = ((*so_far, face, face) for face in range(1, 7))
        return [dice for dice in pairs if ascending(dice) in groups]
    return groups


def penalties_on_offer(scene: Scene) -> list[Penalty]:
    if scene.game != "fritz" or not scene.takes_input:
        return []
    due = scene.desk.asking == Asking.PAD_PENALTY or rules.must_take_penalty(scene.position)
    return rules.penalties(scene.position.theirs) if due else []


def ready_move(scene: Scene) -> Pencil | None:
    """What the confirm button would play: the pencilled move, or the only one worth making."""
    if scene.desk.pencil or scene.game != "fritz":
        return scene.desk.pencil
    if penalties := penalties_on_offer(scene):
        needs_pips = scene.mode == Mode.SCOREPAD and scene.position.theirs.finished
        return penalties[0] if len(penalties) == 1 and not needs_pips else None
    uses = rules.whole_uses(scene.position) if scene.position.rolls >= ROLLS_PER_TURN else []
    return uses[0] if len(uses) == 1 else None
