import re

from fritz.games.protocol import ROLLS_PER_TURN, NotationError, Roll, Seat, SheetData, replaced
from fritz.games.text import quoted, read_number, read_parts, read_roll, tidy, write_position, write_roll
from fritz.games.yatzy.rules import Enter, Joker, Position, YatzyMove
from fritz.games.yatzy.sheet import FIELDS, JOKERS, Field, Sheet, possible_scores

MAX_ENTRY = 50


def field_text(field: Field) -> str:
    return field.name.lower().removeprefix("face_").replace("_", " ")


FIELD_NAMES = {field_text(field): field for field in FIELDS}


def parse_position(text: str) -> Position:
    position = parse_uneven(text)
    first, second = position.sheets
    if first.filled != second.filled:
        raise NotationError(
            f"SHEET1 and SHEET2 must have as many fields filled, but have {first.filled} and {second.filled}"
        )
    return position


def parse_uneven(text: str) -> Position:
    """Read a position in which one sheet may have more entries than the other, as while an author fills them in."""
    parts = read_parts(text, "yatzy", ROLLS_PER_TURN)
    sheets = _parse_sheet(parts.sheets[0], "SHEET1"), _parse_sheet(parts.sheets[1], "SHEET2")
    return Position(sheets, parts.mover, parts.dice, parts.rolls)


def _parse_sheet(text: str, part: str) -> Sheet:
    fields, *numbers = text.split(":")
    if len(numbers) != 1:
        raise NotationError(f"{part} must be scores:jokers, not {quoted(text)}")
    entries = fields.split(",")
    if len(entries) != len(FIELDS):
        raise NotationError(f"{part} must have {len(FIELDS)} fields; this has {len(entries)}")
    return Sheet(
        tuple(parse_entry(entry, field, part) for field, entry in zip(FIELDS, entries, strict=True)),
        read_number(numbers[0], f"{part}: jokers", JOKERS),
    )


def parse_entry(text: str, field: Field, part: str) -> int | None:
    if text == "-":
        return None
    where = f"{part}: field {field_text(field).capitalize()}"
    points = read_number(text, where, MAX_ENTRY)
    if points not in possible_scores(field):
        raise NotationError(f"{where} cannot score {points} with any dice")
    return points


def _format_sheets(sheets: tuple[Sheet, Sheet]) -> str:
    return " ".join(
        f"{','.join('-' if entry is None else str(entry) for entry in sheet.entries)}:{sheet.jokers}"
        for sheet in sheets
    )


def format_position(position: Position) -> str:
    return write_position(position, _format_sheets(position.sheets))


def sheet_data(position: Position, seat: Seat) -> SheetData:
    sheet = position.sheets[seat]
    return SheetData(dict(zip(FIELD_NAMES, sheet.entries, strict=True)), jokers=sheet.jokers)


def format_ending(position: Position, move: YatzyMove) -> str:
    """Write the two sheets after the mover's entry, and `-` since no single turn decides the game."""
    assert isinstance(move, Enter)
    mine = position.mine.entered(move.field, position.dice)
    return f"{_format_sheets(replaced(position.sheets, position.mover, mine))} -"


def parse_move(text: str) -> YatzyMove:
    text = tidy(text)
    if roll := read_roll(text):
        return roll
    verb, _, subject = text.partition(" ")
    if verb == "enter":
        return Enter(parse_field(subject))
    if verb != "joker":
        raise NotationError(f"a move starts with toss, keep, joker or enter, not {quoted(text)}")
    if faces := re.fullmatch("([1-6]) to ([1-6])", subject):
        return Joker(int(faces[1]), int(faces[2]))
    raise NotationError(f"a joker is written like 'joker 2 to 6', not {quoted(text)}")


def parse_field(text: str) -> Field:
    if text not in FIELD_NAMES:
        raise NotationError(f"{quoted(text)} is no field; the fields are {', '.join(FIELD_NAMES)}")
    return FIELD_NAMES[text]


def format_move(move: YatzyMove) -> str:
    match move:
        case Roll():
            return write_roll(move)
        case Joker(old, new):
            return f"joker {old} to {new}"
        case Enter(field):
            return f"enter {field_text(field)}"
