"""The Fritz sheet, laid out like a Cricket board: targets down the middle, a player's boxes to each side."""

from functools import lru_cache

from fritz.games.fritz import rules
from fritz.games.fritz.hits import hit_points
from fritz.games.fritz.notation import box_text, target_text
from fritz.games.fritz.rules import Penalty, Use
from fritz.games.fritz.sheet import BOXED, EXTRA_ROLLS, FACE_OF, Standing, Target
from fritz.games.protocol import Seat
from fritz.session.record import Mode
from fritz.ui import pencil, phrases
from fritz.ui.art import icon, pen_box
from fritz.ui.html import Html, classes, html, tag
from fritz.ui.scene import Asking, Scene
from fritz.ui.widgets import button, unseen
from fritz.words import counted, play

_STROKES = {"-": 0, "h": 1, "x": 2}


def fritz_sheet(scene: Scene) -> Html:
    penalties = pencil.penalties_on_offer(scene)
    by_pad = scene.mode == Mode.SCOREPAD and scene.desk.asking != Asking.PAD_PENALTY and not scene.outcome
    usable = (scene.dice_in_play or (by_pad and not scene.readonly)) and not penalties
    headings = (tag("span", text, role="columnheader") for text in (scene.names[0], play.TARGET, scene.names[1]))
    return html(
        '<div class="sheet fritz-sheet" role="table" aria-label="{label}">'
        '<div class="unseen" role="row">{headings}</div>{rows}'
        '<div class="row foot" role="row">{left}{unicorn}{right}</div></div>',
        label=play.SHEET,
        headings=headings,
        rows=(_row(scene, target, usable, penalties) for target in BOXED),
        left=_extra_rolls(scene, 0),
        unicorn=_target(scene, Target.UNICORN, usable, ""),
        right=_extra_rolls(scene, 1),
    )


def _row(scene: Scene, target: Target, usable: bool, penalties: list[Penalty]) -> Html:
    held = scene.position.standing(target, 0)
    opener = {Standing.MINE: 0, Standing.THEIRS: 1}.get(held)
    state = play.CLOSED if held == Standing.CLOSED else ""
    if opener is not None:
        state = play.OPEN_FOR.format(name=phrases.called(scene.names[opener]))
    left, right = (_side(scene, target, seat, usable, penalties) for seat in (0, 1))
    style = classes("row", "" if opener is None else f"open seat-{opener}", closed=held == Standing.CLOSED)
    return tag("div", [left, _target(scene, target, usable, state), right], style, role="row")


def _side(scene: Scene, target: Target, seat: Seat, usable: bool, penalties: list[Penalty]) -> Html:
    cells = scene.position.sheets[seat].cells(target)
    earlier = scene.turns[0].end.before.sheets[seat].cells(target) if scene.turns else cells
    boxes = []
    for index, cell in enumerate(cells):
        control = None
        if cell != "x" and seat == scene.mover and usable:
            control = _mark_control(scene, target, index)
        elif cell != "x" and seat != scene.mover and penalties:
            control = _penalty_control(scene, target, index, penalties)
        is_new = cell != earlier[index]
        boxes.append(control or _plain_box(target, index, seat, cell, is_new, is_new and scene.desk.fresh))
    return tag("div", [_spoken_row(target, cells), boxes], f"side seat-{seat}", role="cell")


def _drawn(target: Target, index: int, seat: Seat, strokes: int) -> Html:
    return pen_box(strokes, pencil.box_at(target, index).dots, hand=target * 2 + index + seat * 3)


@lru_cache(maxsize=512)
def _plain_box(target: Target, index: int, seat: Seat, cell: str, is_new: bool, animated: bool) -> Html:
    style = classes("box", marked=cell == "x", latest=is_new, fresh=animated)
    return tag("span", _drawn(target, index, seat, _STROKES[cell]), style)


@lru_cache(maxsize=256)
def _spoken_row(target: Target, cells: str) -> Html:
    parts = [play.ROW_MARKED.format(n=cells.count("x")), *[play.ROW_HALF] * cells.count("h")]
    if target in FACE_OF and 0 < cells.count("x") < len(cells):
        free = (phrases.box_name(pencil.box_at(target, index)) for index, cell in enumerate(cells) if cell != "x")
        parts.append(play.ROW_FREE.format(boxes=", ".join(free)))
    return unseen(", ".join(parts))


def _mark_control(scene: Scene, target: Target, index: int) -> Html | None:
    position, use = scene.position, scene.desk.use
    chosen = index in pencil.pencilled_places(position, use, target)
    if not chosen and not pencil.fits(position, pencil.with_mark(position, Use(), target, index)):
        return None
    fits = chosen or pencil.fits(position, pencil.with_mark(position, use, target, index))
    drawn = _drawn(target, index, scene.mover, 2 if chosen else _STROKES[position.mine.cells(target)[index]])
    style = classes("box", "lit" if position.dice else "blank", pencilled=chosen, dimmed=not fits)
    if not scene.takes_input:
        return tag("span", drawn, style)
    box = pencil.box_at(target, index)
    is_first = box.dots or index == pencil.free_places(position, target)[0]
    label = (play.MARK_BOX if is_first else play.MARK_BOX_AGAIN).format(box=phrases.box_name(box), n=index + 1)
    return button(drawn, f"mark {target_text(target)} {index}", style, label=label, pressed=chosen)


def _penalty_control(scene: Scene, target: Target, index: int, penalties: list[Penalty]) -> Html | None:
    box, cells = pencil.box_at(target, index), scene.position.theirs.cells(target)
    if Penalty(box) not in penalties or not (box.dots or index == cells.count("x")):
        return None
    chosen = pencil.ready_move(scene) == Penalty(box)
    return button(
        _drawn(target, index, 1 - scene.mover, _STROKES[cells[index]] + chosen),
        f"penalty {box_text(box)}",
        classes("box lit", pencilled=chosen),
        label=play.HALF_IN_BOX.format(name=phrases.called(scene.names[1 - scene.mover]), box=phrases.box_name(box)),
        pressed=chosen,
    )


def _target(scene: Scene, target: Target, usable: bool, state: str) -> Html:
    name = html(
        '{icon}<span class="target-name">{name}</span>',
        icon=icon("unicorn") if target == Target.UNICORN else None,
        name=play.TARGET_NAMES[target],
    )
    control = _collect_control(scene, target, name) if usable else None
    content = [control or tag("span", name, "plate"), unseen(state) if state else None]
    return tag("div", content, classes("target", numeral=target in FACE_OF), role="rowheader")


def _collect_control(scene: Scene, target: Target, name: Html) -> Html | None:
    position, use = scene.position, scene.desk.use
    chosen = pencil.collect_on(use, target)
    fits = bool(chosen) or pencil.could_collect(position, use, target)
    if not fits and not pencil.could_collect(position, Use(), target):
        return None
    points = hit_points(*chosen) if chosen and chosen.dice else 0
    if position.dice:
        spread = rules.find_spread(position, use if chosen else pencil.with_collect(use if fits else Use(), target))
        points = hit_points(target, spread.collected_with(target)) if spread else 0
    content = [name, " ", tag("b", f"+{points or ''}")]
    lit = "lit" if position.dice else "blank"
    style = classes("plate collect", lit, f"seat-{scene.mover}", pencilled=chosen, dimmed=not fits)
    if not scene.takes_input:
        return tag("span", content, style)
    return button([unseen(play.COLLECT_ON), content], f"collect {target_text(target)}", style, pressed=bool(chosen))


def _extra_rolls(scene: Scene, seat: Seat) -> Html:
    left = scene.position.sheets[seat].extra_rolls
    tokens = [
        tag(
            "span",
            [icon("again"), pen_box(2, hand=index) if index >= left else None],
            classes("token", spent=index >= left),
        )
        for index in range(EXTRA_ROLLS)
    ]
    content: list[Html] = [unseen(counted(left, play.EXTRA_ROLLS_LEFT)), *tokens]
    if scene.mode == Mode.SCOREPAD and scene.takes_input:
        label = play.CROSS_OFF.format(name=phrases.called(scene.names[seat]), n=left)
        do = f"cross_off {seat}"
        content = [button(tokens, do, "tokens", label=label, enabled=left > 0, settling=scene.desk.settling)]
    return tag("div", content, f"side seat-{seat}", role="cell", title=play.EXTRA_ROLLS)
