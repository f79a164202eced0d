"""The Yatzy Duel sheet, in two halves side by side so that all of it fits a phone."""

from fritz.boards.yatzy.actions import TapField, YatzyScene
from fritz.boards.yatzy.words import entry_offer, field_name
from fritz.games.protocol import Seat
from fritz.games.yatzy.rules import Enter
from fritz.games.yatzy.sheet import BONUS_FROM, LOWER, UPPER, Field, Sheet, score
from fritz.language import _
from fritz.shell.art import die
from fritz.shell.html import Content, Html, classes, html, tag
from fritz.shell.widgets import button, unseen, with_bold

HEAD_LETTERS = 6


def yatzy_sheet(scene: YatzyScene) -> Html:
    upper = [*(_row(scene, field) for field in UPPER), _bonus_row(scene)]
    halves = _half(scene, _("Fields 1 to 6"), upper), _half(scene, _("Combinations"), [_row(scene, f) for f in LOWER])
    return tag("div", halves, classes("sheet yatzy-sheet", alone=len(scene.sides) == 1))


def _half(scene: YatzyScene, label: str, rows: Content) -> Html:
    return html(
        '<div class="half" role="table" aria-label="{label}"><div class="row names" role="row">'
        '<span role="columnheader">{field}</span>{names}</div>{rows}</div>',
        label=label,
        field=unseen(_("Field")),
        names=(_column_head(scene, seat) for seat in scene.sides),
        rows=rows,
    )


def _column_head(scene: YatzyScene, seat: Seat) -> Html:
    content = [tag("bdi", _short_names(scene.names)[seat], "name", aria_hidden="true"), unseen(scene.names[seat])]
    return tag("span", content, scene.ink(seat), role="columnheader")


def _short_names(names: tuple[str, ...]) -> list[str]:
    """Initials for long names; where those are alike, their first letters, or else the first that differ."""
    initials = ["".join(word[0] for word in name.split()[:2]) for name in names]
    differ = next((at for at, letters in enumerate(zip(*names, strict=False)) if len(set(letters)) > 1), 0)
    for short in (initials, [name[:4] for name in names], [f"{name[0]}…{name[differ:][:2]}" for name in names]):
        heads = [name if len(name) <= HEAD_LETTERS else head for name, head in zip(names, short, strict=True)]
        if len({head.casefold() for head in heads}) == len(heads):
            return heads
    return [f"{name[0]}{seat + 1}" for seat, name in enumerate(names)]


def shown_sheet(scene: YatzyScene, seat: Seat) -> Sheet:
    """With this round's entry, if the person who is looking may know it."""
    for step in scene.unrevealed:
        if step.before.mover == seat and isinstance(step.move, Enter):
            return scene.before(step).mine.entered(step.move.field, step.before.dice)
    return scene.position.sheets[seat]


def _row(scene: YatzyScene, field: Field) -> Html:
    label = [die(field + 1) if field in UPPER else None, tag("span", field_name(field))]
    cells = (tag("span", _cell(scene, field, seat), f"cell {scene.ink(seat)}", role="cell") for seat in scene.sides)
    return tag("div", [tag("span", label, "field", role="rowheader"), cells], "row", role="row")


def _cell(scene: YatzyScene, field: Field, seat: Seat) -> Html:
    entry = shown_sheet(scene, seat).entries[field]
    if entry is not None:
        is_new = scene.position.sheets[seat].entries[field] is None
        was_last = any(turn.seat == seat and turn.end.move == Enter(field) for turn in scene.turns[: len(scene.sides)])
        latest = is_new or (was_last and not scene.position.dice)
        return tag("span", entry, classes("entry", latest=latest, fresh=is_new and scene.fresh))
    if seat != scene.mover or not scene.dice_in_play:
        return unseen(_("free"))
    points = score(field, scene.position.dice)
    style = classes("offer", "lit" if points else "zero", pencilled=scene.draft.pencil == Enter(field))
    if not scene.takes_input:
        return tag("span", points, style)
    return button(points, TapField(field), style, label=entry_offer(scene.position, field))


def _bonus_row(scene: YatzyScene) -> Html:
    return html(
        '<div class="row bonus" role="row"><span class="field" role="rowheader">{label}</span>{cells}</div>',
        label=_("Bonus"),
        cells=(
            tag("span", _bonus(shown_sheet(scene, seat)), f"cell {scene.ink(seat)}", role="cell")
            for seat in scene.sides
        ),
    )


def _bonus(sheet: Sheet) -> Html:
    if sheet.bonus:
        return tag("span", sheet.bonus, "entry")
    if not sheet.bonus_in_reach:
        return tag("span", 0, "entry", title=_("out of reach"))
    return html(
        '<span class="way">{missing}<progress max="{most}" value="{upper}" aria-hidden="true"></progress></span>',
        missing=with_bold(_("**{n}** to go", n=BONUS_FROM - sheet.upper)),
        most=BONUS_FROM,
        upper=sheet.upper,
    )
