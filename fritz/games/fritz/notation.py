import re

from fritz.dice import write_faces
from fritz.games.fritz import rules
from fritz.games.fritz.rules import Collect, FritzMove, Penalty, Position, Use
from fritz.games.fritz.sheet import ALL_BOXES, BOXED, EXTRA_ROLLS, FACE_OF, Box, Sheet, Target
from fritz.games.protocol import ROLLS_PER_TURN, NotationError, Roll, Seat, SheetData
from fritz.games.text import quoted, read_dice, read_number, read_parts, read_roll, tidy, write_position, write_roll

MAX_POINTS = 999_999


def target_text(target: Target) -> str:
    return str(FACE_OF.get(target, target.name.lower()))


def box_text(box: Box) -> str:
    """Write a box. A dotted box is named by the dice that it costs, so `44` is the 2-dot box of 4."""
    return target_text(box.target) * (box.dots or 1)


TARGETS = {target_text(target): target for target in Target}
BOXES = {box_text(box): box for box in ALL_BOXES}


def parse_position(text: str) -> Position:
    parts = read_parts(text, "fritz", ROLLS_PER_TURN + EXTRA_ROLLS)
    sheets = _parse_sheet(parts.sheets[0], "SHEET1"), _parse_sheet(parts.sheets[1], "SHEET2")
    spent, left = parts.rolls - ROLLS_PER_TURN, sheets[parts.mover].extra_rolls
    if spent + left > EXTRA_ROLLS:
        raise NotationError(
            f"ROLLS {parts.rolls} leaves at most {EXTRA_ROLLS - spent} extra rolls, but the mover's sheet has {left}"
        )
    return Position(sheets, parts.mover, parts.dice, parts.rolls)


def _parse_sheet(text: str, part: str) -> Sheet:
    boxes, *numbers = text.split(":")
    if len(numbers) != 2:
        raise NotationError(f"{part} must be boxes:points:extra rolls, not {quoted(text)}")
    groups = boxes.split(",")
    if len(groups) != len(BOXED):
        raise NotationError(f"{part} must have {len(BOXED)} groups of boxes; this has {len(groups)}")
    if boxes.count("h") > 1:
        raise NotationError(f"{part} has more than one half mark")
    half = None
    for target, group in zip(BOXED, groups, strict=True):
        where = f"{part}: the boxes of {target_text(target).title()}"
        if not re.fullmatch("[xh-]{3}", group):
            raise NotationError(f"{where} must be three of x, h and -, not {quoted(group)}")
        if target not in FACE_OF and not re.fullmatch("x*h?-*", group):
            raise NotationError(f"{where} must have x first, then h, then -, not {quoted(group)}")
        if "h" in group:
            half = Box(target, group.index("h") + 1 if target in FACE_OF else 0)
    return Sheet(
        marks=tuple(sum(1 << index for index, cell in enumerate(group) if cell == "x") for group in groups),
        half=half,
        points=read_number(numbers[0], f"{part}: points", MAX_POINTS),
        extra_rolls=read_number(numbers[1], f"{part}: extra rolls", EXTRA_ROLLS),
    )


def _format_sheets(position: Position) -> str:
    return " ".join(f"{','.join(map(one.cells, BOXED))}:{one.points}:{one.extra_rolls}" for one in position.sheets)


def format_position(position: Position) -> str:
    return write_position(position, _format_sheets(position))


def sheet_data(position: Position, seat: Seat) -> SheetData:
    sheet, crosses = position.sheets[seat], {"-": 0, "h": 0.5, "x": 1}
    rows = ((target_text(target), tuple(crosses[cell] for cell in sheet.cells(target))) for target in BOXED)
    return SheetData(dict(rows), extra_rolls=sheet.extra_rolls)


def format_ending(position: Position, move: FritzMove) -> str:
    """Write the two sheets after a move that ends the turn, and the winner or `-`."""
    after = rules.apply(position, move)
    result = rules.outcome(after)
    return f"{_format_sheets(after)} {'-' if result is None or result.winner is None else result.winner + 1}"


def parse_move(text: str) -> FritzMove:
    text = tidy(text)
    if roll := read_roll(text):
        return roll
    verb, _, box = text.partition(" ")
    if verb == "penalty":
        return Penalty(parse_box(box) if box else None)
    marks, collects = [], []
    for clause in text.split(","):
        verb, _, subject = clause.partition(" ")
        if verb == "mark":
            marks.append(parse_box(subject))
        elif verb == "collect":
            target, _, dice = subject.partition(" with ")
            collects.append(Collect(parse_target(target), read_dice(dice) if dice else ()))
        else:
            raise NotationError(f"a move starts with roll, keep, mark, collect or penalty, not {quoted(clause)}")
    return Use(tuple(marks), tuple(collects))


def parse_box(text: str) -> Box:
    if text not in BOXES:
        raise NotationError(f"{quoted(text)} is no box; the boxes are {', '.join(BOXES)}")
    return BOXES[text]


def parse_target(text: str) -> Target:
    if text not in TARGETS:
        raise NotationError(f"{quoted(text)} is no target; the targets are {', '.join(TARGETS)}")
    return TARGETS[text]


def format_move(move: FritzMove) -> str:
    match move:
        case Roll():
            return write_roll(move)
        case Penalty(box):
            return f"penalty {box_text(box)}" if box else "penalty"
        case Use(marks, collects):
            return ", ".join([*(f"mark {box_text(box)}" for box in marks), *map(_format_collect, collects)])


def _format_collect(collect: Collect) -> str:
    return f"collect {target_text(collect.target)}" + (f" with {write_faces(collect.dice)}" if collect.dice else "")
