"""Draw a position as plain SVG, with the paper, the scores and the dice laid out as in the live game."""

from collections.abc import Mapping

from fritz.boards.authoring import SHEET_PICTURES
from fritz.boards.common.board import AnyBoard
from fritz.boards.common.scene import AnyScene
from fritz.boards.registry import BOARDS
from fritz.dice import DICE_COUNT
from fritz.gameplay import speech
from fritz.games import format_position
from fritz.games.protocol import SEATS, Seat
from fritz.language import current_language
from fritz.shell.graphics.drawing import SHADOW, Area, Canvas, text_width
from fritz.shell.html import html, tag

WIDTH, HEIGHT = 390, 490
PAPER, SCORES, SHEET = Area(8, 8, 374, 368), Area(16, 18, 358, 46), Area(16, 67, 358, 304)
DIE_SIZE, DIE_PITCH = 54, 62
FONTS = "'Fritz Sans', 'Bricolage Grotesque', system-ui, 'Segoe UI', Helvetica, Arial, sans-serif"


def picture(
    scene: AnyScene, theme: str = "auto", own_colours: Mapping[str, tuple[str, str]] = {}, font_faces: str = ""
) -> str:
    board, canvas = BOARDS[scene.position.game], Canvas(theme, own_colours)
    _paper(canvas)
    _scores(canvas, board, scene)
    SHEET_PICTURES[scene.position.game](canvas, scene, SHEET)
    if scene.outcome:
        _result(canvas, scene)
    else:
        _dice(canvas, board, scene)
    styles = font_faces + canvas.dark_styles()
    return html(
        '<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        'role="img" lang="{lang}"><title>{title}</title>{styles}<g data-position="{position}" data-theme="{theme}" '
        'fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="{fonts}">{shapes}</g></svg>\n',
        lang=current_language().code,
        width=WIDTH,
        height=HEIGHT,
        title=speech.spoken_state(board, scene),
        styles=tag("style", styles) if styles else None,
        position=format_position(scene.position),
        theme=theme,
        fonts=FONTS,
        shapes=canvas.shapes(),
    )


def _paper(canvas: Canvas) -> None:
    canvas.box(Area(0, 0, WIDTH, HEIGHT), 16, canvas.table)
    underneath = (SHADOW.over(canvas.table, 0.12), canvas.strong_line, canvas.paper, canvas.strong_line, canvas.paper)
    for drop, colour in zip((6, 4, 3, 1, 0), underneath, strict=True):
        canvas.box(PAPER._replace(y=PAPER.y + drop), 9, colour)
    canvas.stroke(f"M{SCORES.x:g} 14" + "h.01m5 0" * (int(SCORES.width) // 5 + 1), canvas.line, 2)


def _scores(canvas: Canvas, board: AnyBoard, scene: AnyScene) -> None:
    lines = board.between_scores(scene).splitlines()
    x, y = SCORES.middle
    for index, line in enumerate(lines):
        canvas.text(line, (x, y + 14 * index - 7 * (len(lines) - 1)), 12, canvas.soft_ink, weight=400, room=46)
    width = (SCORES.width - (54 if lines else 12)) / 2
    for seat in SEATS:
        _score(canvas, board, scene, seat, SCORES._replace(x=SCORES.x + seat * (SCORES.width - width), width=width))


def _score(canvas: Canvas, board: AnyBoard, scene: AnyScene, seat: Seat, area: Area) -> None:
    ink, soft = canvas.players[seat], canvas.soft_ink
    if seat == (scene.outcome.winner if scene.outcome else scene.mover):
        canvas.box(area, 10, ink)
        ink = soft = canvas.paper
    ends = (area.x + 9, "start"), (area.x + area.width - 9, "end")
    (outer, outwards), (inner, inwards), y = ends[seat], ends[1 - seat], area.middle[1]
    points = str(board.score(scene, seat))
    size = min(30, 90 / len(points))
    room = area.width - 22 - text_width(points, size)
    canvas.text(points, (inner, y), size, ink, weight=800, anchor=inwards)
    canvas.text(scene.names[seat], (outer, y - 7), 16, ink, anchor=outwards, room=room)
    needs = board.words.still_needed(scene.position, seat)
    canvas.text(needs, (outer, y + 10), 12, soft, weight=400, anchor=outwards, room=room)


def _dice(canvas: Canvas, board: AnyBoard, scene: AnyScene) -> None:
    position = scene.position
    caption = speech.status(board, scene) or board.words.has_thrown(scene.called(scene.mover), position.rolls)
    canvas.text(caption, (WIDTH / 2, 398), 13.5, canvas.ink)
    for place, face in enumerate(position.dice or (0,) * DICE_COUNT):
        x = (WIDTH - DIE_SIZE) / 2 + (place - DICE_COUNT // 2) * DIE_PITCH
        if face:
            canvas.box(Area(x, 420, DIE_SIZE, DIE_SIZE), 12, SHADOW.over(canvas.table, 0.22))
        canvas.die(face, (x, 417), DIE_SIZE, resting=not face)


def _result(canvas: Canvas, scene: AnyScene) -> None:
    headline = speech.headline(scene)
    size = min(30, SHEET.width / text_width(headline, 1))
    canvas.text(headline, (WIDTH / 2, 422), size, canvas.players[scene.winner or 0], weight=800)
    canvas.text(speech.result_detail(scene), (WIDTH / 2, 454), 15, canvas.ink, weight=400)
