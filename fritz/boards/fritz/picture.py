from fritz.boards.fritz import pencil, teaching
from fritz.boards.fritz.actions import FritzScene
from fritz.boards.fritz.words import target_name
from fritz.games.fritz import rules
from fritz.games.fritz.hits import hit_points
from fritz.games.fritz.rules import Use
from fritz.games.fritz.sheet import EXTRA_ROLLS, FACE_OF, Standing, Target
from fritz.games.protocol import SEATS, Seat
from fritz.shell.graphics.art import DOTS, STROKES
from fritz.shell.graphics.drawing import Area, Canvas, Colour, pattern_width, text_width

SIDE, BOX_PITCH, HATCH_PITCH = 111, 37, 9


def draw_sheet(canvas: Canvas, scene: FritzScene, area: Area) -> None:
    targets = teaching.rows(scene)
    for index, target in enumerate(targets):
        _row(canvas, scene, target, area.row(index, len(targets) + 1))
    foot = area.row(len(targets), len(targets) + 1)
    canvas.rule(foot, strong=True)
    _plate(canvas, scene, Target.UNICORN, foot._replace(y=foot.y + 1), canvas.ink)
    for seat in SEATS:
        _extra_rolls(canvas, scene, seat, foot)


def _row(canvas: Canvas, scene: FritzScene, target: Target, row: Area) -> None:
    standing = scene.position.standing(target, 0)
    opener = {Standing.MINE: 0, Standing.THEIRS: 1}.get(standing)
    is_closed = standing == Standing.CLOSED
    ink = canvas.soft_ink if is_closed else canvas.ink if opener is None else canvas.players[opener]
    if is_closed:
        _hatch(canvas, row)
    elif opener is not None:
        _tint_opener(canvas, opener, row)
    canvas.rule(row)
    _plate(canvas, scene, target, row, ink)
    if is_closed:
        canvas.stroke(f"M{row.middle[0] - 54:g} {row.middle[1] + 3:.1f}l108-6", ink, 2)
    for seat in SEATS:
        pen = canvas.players[seat].over(canvas.paper, 0.5 if is_closed else 1)
        for index in range(len(scene.position.sheets[seat].cells(target))):
            _box(canvas, scene, target, seat, index, _place(row, seat, index), pen)


def _place(row: Area, seat: Seat, index: int) -> Area:
    return Area(row.x + seat * (row.width - SIDE) + index * BOX_PITCH, row.y, BOX_PITCH, row.height).inset(1.5)


def _hatch(canvas: Canvas, row: Area) -> None:
    run = round(row.height * 0.7)
    starts = range(round(row.x), round(row.x + row.width) - run + 1, HATCH_PITCH)
    canvas.stroke("".join(f"M{x} {row.y + row.height:.0f}l{run}-{row.height:.0f}" for x in starts), canvas.line, 1)


def _tint_opener(canvas: Canvas, opener: Seat, row: Area) -> None:
    """Tint the side of the player who opened a target, and draw an arrow that points at it."""
    ink, inwards = canvas.players[opener], -1 if opener else 1
    side = Area(row.x + opener * (row.width - SIDE), row.y, SIDE, row.height)
    canvas.box(row, 0, ink.over(canvas.paper, 0.06))
    canvas.box(side, 0, ink.over(canvas.paper, 0.15))
    canvas.shape(f"M{side.middle[0] + inwards * SIDE / 2:g} {row.middle[1]:.1f}l{8 * inwards}-7v14z", ink)


def _box(canvas: Canvas, scene: FritzScene, target: Target, seat: Seat, index: int, area: Area, pen: Colour) -> None:
    position = scene.position
    cell = position.sheets[seat].cells(target)[index]
    is_free = scene.dice_in_play and seat == scene.mover and cell != "x"
    is_lit = is_free and pencil.fits(position, pencil.with_mark(position, Use(), target, index))
    if is_lit:
        canvas.lit_box(area)
    else:
        canvas.box(area, 7, None, canvas.line)
    if dots := pencil.box_at(target, index).dots:
        colour = canvas.ink if is_lit else canvas.line if cell == "x" else canvas.strong_line
        _in_box(canvas, DOTS[dots], area, colour, 5)
    if cell != "-":
        strokes = STROKES[(target * 2 + index + seat * 3) % len(STROKES)]
        _in_box(canvas, "".join(strokes) if cell == "x" else strokes[0], area, pen, 3.6)


def _in_box(canvas: Canvas, path: str, area: Area, colour: Colour, width: float) -> None:
    size, (x, y) = min(area.width, area.height) - 2, area.middle
    canvas.stroke(path, colour, width, (x - size / 2, y - size / 2), size / 40)


def _plate(canvas: Canvas, scene: FritzScene, target: Target, row: Area, ink: Colour) -> None:
    name, example, (x, y) = target_name(target), teaching.EXAMPLES[target], row.middle
    room = row.width - 2 * SIDE - 16
    if points := _points(scene, target):
        canvas.lit_box(Area(x - room / 2, row.y + 1.5, room, row.height - 3))
        canvas.text(f"{name} +{points}", (x, y), 18 if target in FACE_OF else 15, canvas.ink, weight=800, room=room - 6)
    elif target in FACE_OF:
        canvas.text(name, (x - 9, y), 21, ink)
        canvas.pattern(example, (x + 2, y - 7), 14, ink)
    else:
        shift = 8 if target == Target.UNICORN else 0
        if shift:
            canvas.icon("unicorn", (x - text_width(name, 15) / 2 - 2, y - 7), 15, ink, 1.6)
        canvas.text(name, (x + shift, y - 7), 15, ink, room=room)
        canvas.pattern(example, (x - pattern_width(example, 12) / 2, y + 2.5), 12, canvas.ink)


def _points(scene: FritzScene, target: Target) -> int:
    """Return the most points that the dice collect on this target."""
    spread = scene.dice_in_play and rules.find_spread(scene.position, pencil.with_collect(Use(), target))
    return hit_points(target, spread.collected_with(target)) if spread else 0


def _extra_rolls(canvas: Canvas, scene: FritzScene, seat: Seat, foot: Area) -> None:
    for index in range(EXTRA_ROLLS):
        area, is_spent = _place(foot, seat, index), index >= scene.position.sheets[seat].extra_rolls
        canvas.icon("again", area.middle, 18, canvas.strong_line if is_spent else canvas.players[seat], 2.4)
        if is_spent:
            _in_box(canvas, "".join(STROKES[index]), area, canvas.players[seat], 2.6)
