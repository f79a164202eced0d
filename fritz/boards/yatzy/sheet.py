"""This module draws the Yatzy Duel sheet in two halves side by side, so that all of it fits a phone."""

from functools import lru_cache

from fritz.boards.common import parts
from fritz.boards.yatzy.actions import TapField, YatzyScene
from fritz.boards.yatzy.teaching import BONUS_ROW, EXAMPLES, explanation, shown_sheet
from fritz.boards.yatzy.words import entry_offer, field_name
from fritz.games.protocol import Seat
from fritz.games.yatzy.rules import Enter
from fritz.games.yatzy.sheet import BONUS_FROM, LOWER, UPPER, Field, Sheet, score
from fritz.language import _, cached_per_language
from fritz.shell.graphics.art import die, pattern
from fritz.shell.html import Content, Html, classes, html, markup, tag
from fritz.shell.widgets import button, unseen, with_bold

HEAD_LETTERS = 6


def yatzy_sheet(scene: YatzyScene) -> Html:
    upper = [*(_row(scene, field) for field in UPPER), _bonus_row(scene)]
    halves = _half(scene, _("Fields 1 to 6"), upper), _half(scene, _("Combinations"), [_row(scene, f) for f in LOWER])
    return tag("div", halves, classes("sheet yatzy-sheet", alone=len(scene.sides) == 1))


def _half(scene: YatzyScene, label: str, rows: Content) -> Html:
    return tag("div", [_names_row(scene.names, scene.sides), rows], "half", role="table", aria_label=label)


@cached_per_language(4)
def _names_row(names: tuple[str, ...], sides: tuple[Seat, ...]) -> Html:
    heads = [tag("span", unseen(_("Field")), role="columnheader")]
    for side, seat in enumerate(sides):
        content = [tag("bdi", short_names(names)[seat], "name", aria_hidden="true"), unseen(names[seat])]
        heads.append(tag("span", content, f"ink-{side}", role="columnheader"))
    return tag("div", heads, "row names", role="row")


@lru_cache(maxsize=4)
def short_names(names: tuple[str, ...]) -> list[str]:
    """Shorten long names to initials. If those are alike, use the first letters, or else the first that differ."""
    initials = ["".join(word[0] for word in name.split()[:2]) for name in names]
    differ = next((at for at, letters in enumerate(zip(*names, strict=False)) if len(set(letters)) > 1), 0)
    for short in (initials, [name[:4] for name in names], [f"{name[0]}…{name[differ:][:2]}" for name in names]):
        heads = [name if len(name) <= HEAD_LETTERS else head for name, head in zip(names, short, strict=True)]
        if len({head.casefold() for head in heads}) == len(heads):
            return heads
    return [f"{name[0]}{seat + 1}" for seat, name in enumerate(names)]


@cached_per_language(64)
def _name(row: int, name: str, asks: bool, bubble: Html | None) -> Html:
    example = EXAMPLES.get(Field(row)) if row != BONUS_ROW else None
    content = markup([die(row + 1) if row in UPPER else None, tag("span", name), pattern(example) if example else None])
    named = parts.row_name(content, classes("field", combination=bool(example)), row, name, asks=asks)
    return tag("span", [named, bubble], "heading", role="rowheader")


def _heading(scene: YatzyScene, row: int, name: str) -> Html:
    bubble = None
    if row == scene.explained:
        bubble = parts.bubble(explanation(scene, row), above=row in (*UPPER[4:], *LOWER[4:], BONUS_ROW))
    return _name(row, name, not (scene.readonly or scene.outcome), bubble)


def _row(scene: YatzyScene, field: Field) -> Html:
    return _line("row", _heading(scene, field, field_name(field)), *[_cell(scene, field, seat) for seat in scene.sides])


@lru_cache(maxsize=128)
def _line(style: str, heading: Html, *cells: Html) -> Html:
    inked = (tag("span", cell, f"cell ink-{side}", role="cell") for side, cell in enumerate(cells))
    return tag("div", [heading, inked], style, role="row")


def _cell(scene: YatzyScene, field: Field, seat: Seat) -> Html:
    entry = shown_sheet(scene, seat).entries[field]
    if entry is not None:
        is_new = scene.position.sheets[seat].entries[field] is None
        last_round = () if scene.position.dice else scene.turns[: len(scene.sides)]
        latest = is_new or any(turn.seat == seat and turn.end.move == Enter(field) for turn in last_round)
        return _entry(entry, latest, is_new and scene.fresh)
    if seat != scene.mover or not scene.dice_in_play:
        return _entry(None, False, False)
    points = score(field, scene.position.dice)
    chosen = scene.draft.pencil == Enter(field)
    style = classes("offer", "lit" if points else "zero", pencilled=chosen)
    if not scene.takes_input:
        return tag("span", points, style)
    return button(
        points, TapField(field), style, label=entry_offer(scene.position, field), pressed=None if points else chosen
    )


@cached_per_language(64)
def _entry(points: int | None, latest: bool, fresh: bool) -> Html:
    # Translators: Of a field that is not filled yet. For screen readers.
    return unseen(_("free")) if points is None else tag("span", points, classes("entry", latest=latest, fresh=fresh))


def _bonus_row(scene: YatzyScene) -> Html:
    cells = [_bonus(shown_sheet(scene, seat)) for seat in scene.sides]
    return _line("row bonus", _heading(scene, BONUS_ROW, _("Bonus")), *cells)


@cached_per_language(8)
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
