"""This module draws the Fritz sheet like a Cricket board: targets down the middle, and a player on each side."""

from functools import lru_cache

from fritz.boards.common import parts
from fritz.boards.fritz import pencil, teaching
from fritz.boards.fritz.actions import CrossOff, FritzScene, GiveBack, TapBox, TapTarget, TapTheirBox
from fritz.boards.fritz.words import box_name, target_name
from fritz.games.fritz import rules
from fritz.games.fritz.hits import hit_points, hits
from fritz.games.fritz.rules import Penalty, Use
from fritz.games.fritz.sheet import EXTRA_ROLLS, FACE_OF, Standing, Target
from fritz.games.protocol import Seat
from fritz.language import _, cached_per_language, conventions, ngettext, sentences
from fritz.shell.graphics.art import icon, pattern, pen_box
from fritz.shell.html import Html, classes, html, markup, tag
from fritz.shell.widgets import button, unseen

STROKE_COUNT = {"-": 0, "h": 1, "x": 2}


def fritz_sheet(scene: FritzScene, *, is_usable: bool, has_real_dice: bool = False) -> Html:
    penalties = pencil.penalties_on_offer(scene)
    usable, by_hand = is_usable and not penalties, has_real_dice and scene.takes_input
    left, right = scene.sides
    headings = (tag("span", text, role="columnheader") for text in (scene.names[left], _("Target"), scene.names[right]))
    return html(
        '<div class="sheet fritz-sheet" role="table" aria-label="{label}">'
        '<div class="unseen" role="row">{headings}</div>{rows}'
        '<div class="row foot" role="row">{left}{unicorn}{right}</div></div>',
        label=_("Score sheet"),
        headings=headings,
        rows=[_row(scene, target, usable, penalties) for target in teaching.rows(scene)],
        left=_extra_rolls(scene, left, by_hand),
        unicorn=_target(scene, Target.UNICORN, usable and _could_hit(scene, Target.UNICORN), ""),
        right=_extra_rolls(scene, right, by_hand),
    )


def _could_hit(scene: FritzScene, target: Target) -> bool:
    return not scene.position.dice or bool(hits(target, scene.position.dice))


def _row(scene: FritzScene, target: Target, usable: bool, penalties: list[Penalty]) -> Html:
    held = scene.position.standing(target, 0)
    opener = {Standing.MINE: 0, Standing.THEIRS: 1}.get(held)
    state = _("closed") if held == Standing.CLOSED else ""
    if opener is not None:
        state = _("open for {name}", name=scene.called(opener))
    usable = usable and _could_hit(scene, target)
    left, right = [_side(scene, target, seat, usable, penalties) for seat in scene.sides]
    ink = "" if opener is None else scene.ink(opener)
    return _line(
        left, _target(scene, target, usable, state), right, ink, held == Standing.CLOSED, target == scene.pointed_at
    )


@lru_cache(maxsize=64)
def _line(left: Html, middle: Html, right: Html, ink: str, closed: bool, pointed: bool) -> Html:
    style = classes("row", ink and f"open {ink}", closed=closed, pointed=pointed)
    return tag("div", [left, middle, right], style, role="row")


def _side(scene: FritzScene, target: Target, seat: Seat, usable: bool, penalties: list[Penalty]) -> Html:
    cells = scene.position.sheets[seat].cells(target)
    earlier = scene.before(scene.turns[0].end).sheets[seat].cells(target) if scene.turns else cells
    controls: list[Html | None] = [None] * len(cells)
    if seat == scene.mover and usable:
        controls = [_mark_control(scene, target, index) if cell != "x" else None for index, cell in enumerate(cells)]
    elif seat != scene.mover and penalties:
        controls = [_penalty_control(scene, target, index, penalties) for index in range(len(cells))]
    return _boxes(target, seat, cells, earlier, scene.fresh and cells != earlier, scene.ink(seat), *controls)


@cached_per_language(256)
def _boxes(target: Target, seat: Seat, cells: str, earlier: str, fresh: bool, ink: str, *controls: Html | None) -> Html:
    """Draw a player's side of a row. A box that has no control shows whether the last turn changed it."""
    boxes = []
    for index, (cell, was, control) in enumerate(zip(cells, earlier, controls, strict=True)):
        style = classes("box", marked=cell == "x", latest=cell != was, fresh=cell != was and fresh)
        boxes.append(control or tag("span", inside_box(target, index, seat, STROKE_COUNT[cell]), style))
    return tag("div", [_spoken_row(target, cells), boxes], f"side {ink}", role="cell")


def inside_box(target: Target, index: int, seat: Seat, strokes: int) -> Html:
    return pen_box(strokes, pencil.box_at(target, index).dots, hand=target * 2 + index + seat * 3)


@cached_per_language(256)
def _spoken_row(target: Target, cells: str) -> Html:
    said = [_("{n} of 3 marked.", n=cells.count("x")), _("One has half a cross.") if "h" in cells else ""]
    if target in FACE_OF and 0 < cells.count("x") < len(cells):
        free = (box_name(pencil.box_at(target, index)) for index, cell in enumerate(cells) if cell != "x")
        said.append(_("Free: {boxes}.", boxes=conventions().listed(free)))
    return unseen(sentences(*said))


def _mark_control(scene: FritzScene, target: Target, index: int) -> Html | None:
    position, use = scene.position, pencil.use_in(scene)
    chosen = index in pencil.pencilled_places(position, use, target)
    if not chosen and not pencil.fits(position, pencil.with_mark(position, Use(), target, index)):
        return None
    fits = chosen or pencil.fits(position, pencil.with_mark(position, use, target, index))
    drawn = inside_box(target, index, scene.mover, 2 if chosen else STROKE_COUNT[position.mine.cells(target)[index]])
    style = classes("box", "lit" if position.dice else "blank", pencilled=chosen, dimmed=not fits)
    if not scene.takes_input:
        return tag("span", drawn, style)
    box = pencil.box_at(target, index)
    is_first = box.dots or index == pencil.free_places(position, target)[0]
    label = (
        _("Mark {boxes}", boxes=box_name(box)) if is_first else _("Mark {box}, box {n}", box=box_name(box), n=index + 1)
    )
    return button(drawn, TapBox(target, index), style, label=label, pressed=chosen)


def _penalty_control(scene: FritzScene, target: Target, index: int, penalties: list[Penalty]) -> Html | None:
    box, cells = pencil.box_at(target, index), scene.position.theirs.cells(target)
    if Penalty(box) not in penalties or not (box.dots or index == cells.count("x")):
        return None
    chosen = pencil.ready_move(scene) == Penalty(box)
    return button(
        inside_box(target, index, 1 - scene.mover, STROKE_COUNT[cells[index]] + chosen),
        TapTheirBox(box),
        classes("box theirs", pencilled=chosen),
        label=_("Half a cross in {name}’s box: {box}", name=scene.called(1 - scene.mover), box=box_name(box)),
        pressed=chosen,
    )


def _name(target: Target) -> Html:
    sign = icon("unicorn") if target == Target.UNICORN else None
    return tag("span", [sign, target_name(target)], "target-name")


@cached_per_language(32)
def _plate(target: Target, name: str, asks: bool) -> Html:
    return parts.row_name(markup([_name(target), pattern(teaching.EXAMPLES[target])]), "plate", target, name, asks=asks)


def _target(scene: FritzScene, target: Target, usable: bool, state: str) -> Html:
    control = _collect_control(scene, target) if usable else None
    plate = control or _plate(target, target_name(target), not (scene.readonly or scene.outcome))
    bubble = None
    if target == scene.explained:
        bubble = parts.bubble(teaching.explanation(scene, target), above=target > Target.PAIR)
    return _middle(target, plate, state, bubble)


@lru_cache(maxsize=64)
def _middle(target: Target, plate: Html, state: str, bubble: Html | None) -> Html:
    content = [plate, unseen(state) if state else None, bubble]
    return tag("div", content, classes("target", numeral=target in FACE_OF), role="rowheader")


def _collect_control(scene: FritzScene, target: Target) -> Html | None:
    position, use = scene.position, pencil.use_in(scene)
    chosen = pencil.collect_on(use, target)
    fits = bool(chosen) or pencil.could_collect(position, use, target)
    if not fits and not pencil.could_collect(position, Use(), target):
        return None
    points = hit_points(*chosen) if chosen and chosen.dice else 0
    if position.dice:
        spread = rules.find_spread(position, use if chosen else pencil.with_collect(use if fits else Use(), target))
        points = hit_points(target, spread.collected_with(target)) if spread else 0
    gain = f"+{points or ''}"
    content = [_name(target), " ", tag("b", gain)]
    lit = "lit" if position.dice else "blank"
    style = classes("plate collect", lit, scene.ink(scene.mover), pencilled=bool(chosen), dimmed=not fits)
    if not scene.takes_input:
        return tag("span", content, style)
    label = _("Collect on {target} {gain}", target=target_name(target), gain=gain)
    return button(content, TapTarget(target), style, label=label, pressed=bool(chosen))


def _extra_rolls(scene: FritzScene, seat: Seat, by_hand: bool) -> Html:
    return _tokens(scene.position.sheets[seat].extra_rolls, seat, scene.called(seat), scene.ink(seat), by_hand)


@cached_per_language(16)
def _tokens(left: int, seat: Seat, name: str, ink: str, by_hand: bool) -> Html:
    tokens = []
    for index in range(EXTRA_ROLLS):
        spent = index >= left
        content, style = [icon("again"), pen_box(2, hand=index) if spent else None], classes("token", spent=spent)
        if not by_hand:
            tokens.append(tag("span", content, style))
        elif spent:
            tokens.append(button(content, GiveBack(seat), style, label=_("Give {name} an extra roll back", name=name)))
        else:
            label = _("Cross off an extra roll of {name}’s, {n} left", name=name, n=left)
            tokens.append(button(content, CrossOff(seat), style, label=label))
    spoken = unseen(ngettext("{n} extra roll left", "{n} extra rolls left", left))
    return tag("div", [spoken, tokens], f"side {ink}", role="cell", title=_("Extra rolls"))
