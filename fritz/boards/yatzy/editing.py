"""This editor sets up a Yatzy Duel position by hand. Each field offers the scores that dice can give it."""

from collections.abc import Sequence

from fritz.boards.common.editing import SheetEditor, picker
from fritz.boards.yatzy.sheet import short_names
from fritz.boards.yatzy.teaching import EXAMPLES
from fritz.boards.yatzy.words import field_name
from fritz.dice import Dice
from fritz.games.protocol import SEATS, Seat, replaced
from fritz.games.text import read_number
from fritz.games.yatzy.notation import parse_entry, parse_uneven
from fritz.games.yatzy.rules import Position
from fritz.games.yatzy.sheet import FIELDS, JOKERS, LOWER, UPPER, Field, possible_scores
from fritz.language import _
from fritz.shell.graphics.art import die, pattern
from fritz.shell.html import Content, Html, classes, tag

_ENTRIES = {f"entry{seat + 1}-{field.value}": (seat, field) for seat in SEATS for field in FIELDS}
_JOKERS = {f"jokers{seat + 1}": seat for seat in SEATS}


class YatzyEditor(SheetEditor[Position]):
    read = staticmethod(parse_uneven)

    def with_turn(self, position: Position, mover: Seat, dice: Dice, rolls: int) -> Position:
        return Position(position.sheets, mover, dice, rolls)

    def fault(self, position: Position) -> str:
        first, second = (sheet.filled for sheet in position.sheets)
        uneven = _("Both players need the same number of entries, but they have {a} and {b}.", a=first, b=second)
        return "" if first == second else uneven

    def filled(self, position: Position, name: str, value: str) -> Position | None:
        if name in _JOKERS:
            seat = _JOKERS[name]
            sheet = position.sheets[seat]._replace(jokers=read_number(value, "jokers", JOKERS))
        elif name in _ENTRIES:
            seat, field = _ENTRIES[name]
            sheet = position.sheets[seat].with_entry(field, parse_entry(value, field, f"SHEET{seat + 1}"))
        else:
            return None
        return position._replace(sheets=replaced(position.sheets, seat, sheet))

    def score(self, position: Position, seat: Seat, name: str) -> Content:
        return tag("b", position.scores[seat])

    def sheet(self, position: Position, names: Sequence[str]) -> Content:
        heads = (tag("span", tag("bdi", name, "name"), f"ink-{at}") for at, name in enumerate(short_names((*names,))))
        head = tag("div", [tag("span"), heads], "row names", aria_hidden="true")
        upper = [head, (_row(position, field, names) for field in UPPER), _jokers(position, names)]
        lower = [head, (_row(position, field, names) for field in LOWER)]
        return tag("div", [tag("div", upper, "half"), tag("div", lower, "half")], "sheet yatzy-sheet")

    def instructions(self) -> str:
        return _("Tap a field to pick its score. Both players need the same number of entries.")

    def rolls_label(self) -> str:
        return _("Tosses made")


def _line(heading: Content, cells: Sequence[Html], style: str, *, is_combination: bool = False) -> Html:
    name = tag("span", tag("span", heading, classes("field", combination=is_combination)), "heading")
    return tag("div", [name, (tag("span", cell, f"cell ink-{seat}") for seat, cell in enumerate(cells))], style)


def _row(position: Position, field: Field, names: Sequence[str]) -> Html:
    options = [("-", "–"), *((str(points), str(points)) for points in sorted(possible_scores(field)))]
    cells = []
    for seat in SEATS:
        entry = position.sheets[seat].entries[field]
        label = _("{name}: {field}", name=names[seat], field=field_name(field))
        chosen, style = ("-", "pick free") if entry is None else (str(entry), "pick")
        cells.append(picker(f"entry{seat + 1}-{field.value}", label, options, chosen, style))
    name = tag("span", field_name(field))
    heading = [die(field + 1), name] if field in UPPER else [name, pattern(EXAMPLES[field])]
    return _line(heading, cells, "row", is_combination=field in LOWER)


def _jokers(position: Position, names: Sequence[str]) -> Html:
    options = [(str(count), str(count)) for count in range(JOKERS + 1)]
    cells = [
        picker(name, _("{name}: jokers left", name=names[seat]), options, str(position.sheets[seat].jokers), "pick")
        for name, seat in _JOKERS.items()
    ]
    return _line(_("Jokers"), cells, "row bonus")
