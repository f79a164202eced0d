"""The Yatzy Duel sheet, in two halves side by side so that all of it fits a phone."""

from functools import lru_cache

from fritz.boards.common import parts
from fritz.boards.yatzy.actions import TapField, YatzyScene
from fritz.boards.yatzy.teaching import BONUS_ROW, EXAMPLES, explanation, shown_sheet
from fritz.boards.yatzy.words import entry_offer, field_name
from fritz.games.protocol import Seat
from fritz.games.yatzy.rules import Enter
from fritz.games.yatzy.sheet import BONUS_FROM, LOWER, UPPER, Field, Sheet, score
from fritz.language import _, cached_per_language
from fritz.shell.art import die, pattern
from fritz.shell.html import Content, Html, classes, html, markup, tag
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
    content = [tag("bdi", short_names(scene.names)[seat], "name", aria_hidden="true"), unseen(scene.names[seat])]
    return tag("span", content, scene.ink(seat), role="columnheader")


@lru_cache(maxsize=4)
def short_names(names: tuple[str, ...]) -> list[str]:
    """Initials for long names; where those are alike, their first letters, or else the first that differ."""
    initials = ["".join(word[0] for word in name.split()[:2]) for name in names]
    differ = next((at for at, letters in enumerate(zip(*names, strict=False)) if len(set(letters)) > 1), 0)
    for short in (initials, [name[:4] for name in names], [f"{name[0]}…{name[differ:][:2]}" for name in names]):
        heads = [name if len(name) <= HEAD_LETTERS else head for name, head in zip(names, short, strict=True)]
        if len({head.casefold() for head in heads}) == len(heads):
            return heads
    return [f"{name[0]}{seat + 1}" for seat, name in enumerate(names)]


@cached_per_language(64)
def _name(row: int, name: str, asks: bool) -> Html:
    example = EXAMPLES.get(Field(row)) if row != BONUS_ROW else None
    content = markup([die(row + 1) if row in UPPER else None, tag("span", name), pattern(example) if example else None])
    return parts.row_name(content, classes("field", combination=bool(example)), row, name, asks=asks)


def _heading(scene: YatzyScene, row: int, name: str) -> Html:
    content = [_name(row, name, not (scene.readonly or scene.outcome))]
    if row == scene.explained:
        is_low = row in (*UPPER[4:], *LOWER[4:], BONUS_ROW)
        content.append(parts.bubble(explanation(scene, row), above=is_low))
    return tag("span", content, "heading", role="rowheader")


def _row(scene: YatzyScene, field: Field) -> Html:
    cells = (tag("span", _cell(scene, field, seat), f"cell {scene.ink(seat)}", role="cell") for seat in scene.sides)
    return tag("div", [_heading(scene, field, field_name(field)), cells], "row", role="row")


def _cell(scene: YatzyScene, field: Field, seat: Seat) -> Html:
    entry = shown_sheet(scene, seat).entries[field]
    if entry is not None:
        is_new = scene.position.sheets[seat].entries[field] is None
        last_round = () if scene.position.dice else scene.turns[: len(scene.sides)]
        latest = is_new or any(turn.seat == seat and turn.end.move == Enter(field) for turn in last_round)
        return tag("span", entry, classes("entry", latest=latest, fresh=is_new and scene.fresh))
    if seat != scene.mover or not scene.dice_in_play:
        # Translators: Of a field that is not filled yet. For screen readers.
        return unseen(_("free"))
    points = score(field, scene.position.dice)
    chosen = scene.draft.pencil == Enter(field)
    style = classes("offer", "lit" if points else "zero", pencilled=chosen)
    if not scene.takes_input:
        return tag("span", points, style)
    return button(
        points, TapField(field), style, label=entry_offer(scene.position, field), pressed=None if points else chosen
    )


def _bonus_row(scene: YatzyScene) -> Html:
    return html(
        '<div class="row bonus" role="row">{label}{cells}</div>',
        label=_heading(scene, BONUS_ROW, _("Bonus")),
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
        # Translators: Points still needed for the bonus, in a cell of about five letters a line.
        missing=with_bold(_("**{n}** to go", n=BONUS_FROM - sheet.upper)),
        most=BONUS_FROM,
        upper=sheet.upper,
    )
