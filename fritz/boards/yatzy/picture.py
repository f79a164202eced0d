from fritz.boards.yatzy.actions import YatzyScene
from fritz.boards.yatzy.sheet import short_names
from fritz.boards.yatzy.teaching import EXAMPLES
from fritz.boards.yatzy.words import field_name
from fritz.games.protocol import SEATS, Seat
from fritz.games.yatzy.sheet import BONUS_FROM, LOWER, UPPER, Field, score
from fritz.language import _
from fritz.shell.graphics.drawing import Area, Canvas

HEADS, CELL, UPPER_WIDTH, GAP = 15, 41, 148, 8


def draw_sheet(canvas: Canvas, scene: YatzyScene, area: Area) -> None:
    upper = Area(area.x, area.y + HEADS, UPPER_WIDTH, area.height - HEADS)
    lower = upper._replace(x=area.x + UPPER_WIDTH + GAP, width=area.width - UPPER_WIDTH - GAP)
    for half, fields in ((upper, UPPER), (lower, LOWER)):
        for seat, name in enumerate(short_names(scene.names)):
            column = _cell(half, seat)
            canvas.text(name, (column.middle[0], area.y + HEADS / 2), 11, canvas.players[seat], room=CELL - 2)
            canvas.stroke(f"M{column.x:g} {column.y:g}v{column.height:g}", canvas.line, 1)
        for index, field in enumerate(fields):
            _row(canvas, scene, field, half.row(index, len(LOWER)))
    _bonus_row(canvas, scene, upper.row(len(UPPER), len(LOWER)))


def _cell(row: Area, seat: Seat) -> Area:
    return Area(row.x + row.width - (len(SEATS) - seat) * CELL, row.y, CELL, row.height)


def _row(canvas: Canvas, scene: YatzyScene, field: Field, row: Area) -> None:
    canvas.rule(row)
    name, y = field_name(field), row.middle[1]
    if field in UPPER:
        canvas.die(field + 1, (row.x, y - 11), 22)
        canvas.text(name, (row.x + 29, y), 15, canvas.ink, anchor="start", room=row.width - 2 * CELL - 31)
    else:
        canvas.text(name, (row.x, y - 7), 15, canvas.ink, anchor="start", room=row.width - 2 * CELL - 4)
        canvas.pattern(EXAMPLES[field], (row.x, y + 3), 12, canvas.ink)
    for seat in SEATS:
        entry, cell = scene.position.sheets[seat].entries[field], _cell(row, seat).inset(2.5)
        if entry is not None:
            canvas.text(str(entry), cell.middle, 19, canvas.players[seat], weight=800)
        elif seat == scene.mover and scene.dice_in_play:
            _offer(canvas, score(field, scene.position.dice), cell)


def _offer(canvas: Canvas, points: int, cell: Area) -> None:
    if points:
        canvas.lit_box(cell)
        canvas.text(str(points), cell.middle, 16, canvas.ink)
    else:
        canvas.box(cell, 7, None, canvas.strong_line, dashed=True)
        canvas.text("0", cell.middle, 16, canvas.soft_ink, weight=400)


def _bonus_row(canvas: Canvas, scene: YatzyScene, row: Area) -> None:
    canvas.rule(row, strong=True)
    canvas.text(_("Bonus"), (row.x, row.middle[1]), 15, canvas.ink, anchor="start", room=row.width - 2 * CELL - 4)
    for seat, sheet in enumerate(scene.position.sheets):
        cell = _cell(row, seat).inset(3)
        x, y = cell.middle
        if sheet.bonus or not sheet.bonus_in_reach:
            canvas.text(str(sheet.bonus), (x, y), 19, canvas.players[seat], weight=800)
            continue
        # Translators: Points still needed for the bonus, on two lines of about five letters.
        lines = _("{n}\nto go", n=BONUS_FROM - sheet.upper).split("\n")
        for line, height, size, weight in zip(lines, (y - 9, y + 3), (13, 11), (700, 400), strict=False):
            canvas.text(line, (x, height), size, canvas.soft_ink, weight=weight, room=cell.width)
        bar = Area(cell.x, y + 11, cell.width, 4)
        canvas.box(bar, 2, canvas.line)
        if sheet.upper:
            canvas.box(bar._replace(width=bar.width * sheet.upper / BONUS_FROM), 2, canvas.players[seat])
