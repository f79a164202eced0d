"""The Yatzy Duel sheet, in two halves side by side so that all of it fits a phone."""

from fritz.games.protocol import Seat
from fritz.games.yatzy.notation import field_text
from fritz.games.yatzy.rules import Enter
from fritz.games.yatzy.sheet import BONUS_FROM, LOWER, UPPER, Field, Sheet, score
from fritz.ui import phrases
from fritz.ui.art import die
from fritz.ui.html import Content, Html, classes, html, tag
from fritz.ui.scene import Scene
from fritz.ui.widgets import button, unseen
from fritz.words import play

HEAD_LETTERS = 6


def yatzy_sheet(scene: Scene) -> Html:
    upper = [*(_row(scene, field) for field in UPPER), _bonus_row(scene)]
    halves = _half(scene, play.UPPER_FIELDS, upper), _half(scene, play.LOWER_FIELDS, [_row(scene, f) for f in LOWER])
    return tag("div", halves, classes("sheet yatzy-sheet", alone=len(scene.seats) == 1))


def _half(scene: Scene, label: str, rows: Content) -> Html:
    return html(
        '<div class="half" role="table" aria-label="{label}"><div class="row names" role="row">'
        '<span role="columnheader">{field}</span>{names}</div>{rows}</div>',
        label=label,
        field=unseen(play.FIELD),
        names=(_column_head(scene.names[seat], seat) for seat in scene.seats),
        rows=rows,
    )


def _column_head(name: str, seat: Seat) -> Html:
    short = name if len(name) <= HEAD_LETTERS else "".join(word[0] for word in name.split()[:2])
    content = [tag("bdi", short, "name", aria_hidden="true"), unseen(name)]
    return tag("span", content, f"seat-{seat}", role="columnheader")


def _shown(scene: Scene, seat: Seat) -> Sheet:
    sheet: Sheet = scene.unrevealed[seat] or scene.position.sheets[seat]
    return sheet


def _row(scene: Scene, field: Field) -> Html:
    label = [die(field + 1) if field in UPPER else None, tag("span", play.FIELD_NAMES[field])]
    cells = (tag("span", _cell(scene, field, seat), f"cell seat-{seat}", role="cell") for seat in scene.seats)
    return tag("div", [tag("span", label, "field", role="rowheader"), cells], "row", role="row")


def _cell(scene: Scene, field: Field, seat: Seat) -> Html:
    entry = _shown(scene, seat).entries[field]
    if entry is not None:
        is_new = scene.position.sheets[seat].entries[field] is None
        was_last = any(turn.seat == seat and turn.end.move == Enter(field) for turn in scene.turns[: len(scene.seats)])
        latest = is_new or (was_last and not scene.position.dice)
        return tag("span", entry, classes("entry", latest=latest, fresh=is_new and scene.desk.fresh))
    if seat != scene.mover or not scene.dice_in_play:
        return unseen(play.FREE)
    points = score(field, scene.position.dice)
    style = classes("offer", "lit" if points else "zero", pencilled=scene.desk.pencil == Enter(field))
    if not scene.takes_input:
        return tag("span", points, style)
    return button(points, f"field {field_text(field)}", style, label=phrases.offer(scene.position, Enter(field)))


def _bonus_row(scene: Scene) -> Html:
    return html(
        '<div class="row bonus" role="row"><span class="field" role="rowheader">{label}</span>{cells}</div>',
        label=play.BONUS,
        cells=(tag("span", _bonus(_shown(scene, seat)), f"cell seat-{seat}", role="cell") for seat in scene.seats),
    )


def _bonus(sheet: Sheet) -> Html:
    if sheet.bonus:
        return tag("span", sheet.bonus, "entry")
    if not sheet.bonus_in_reach:
        return tag("span", 0, "entry", title=play.BONUS_MISSED)
    return html(
        '<span class="way"><b>{missing}</b> {to_go}'
        '<progress max="{most}" value="{upper}" aria-hidden="true"></progress></span>',
        missing=BONUS_FROM - sheet.upper,
        to_go=play.BONUS_TO_GO,
        most=BONUS_FROM,
        upper=sheet.upper,
    )
