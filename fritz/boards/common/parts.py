"""This module draws the parts that are alike on every board: the dice, the two main buttons and a row's name."""

from fritz.boards.common import actions
from fritz.boards.common.board import Explanation
from fritz.boards.common.scene import Phase, Q, Scene
from fritz.dice import DICE_COUNT, Dice, ascending
from fritz.games.protocol import ROLLS_PER_TURN, Roll, S
from fritz.language import _, cached_per_language, ngettext
from fritz.shell.graphics.art import die, small_dice
from fritz.shell.html import Content, Html, classes, html, tag
from fritz.shell.widgets import button
from fritz.shell.wording import faces

_FEW_CHOICES = 3
_RUNS = ((2, 3, 4, 5), (3, 4, 5, 6), (1, 2, 3, 4))


def can_roll(scene: Scene[S, Q]) -> bool:
    has_dice_to_throw = scene.phase != Phase.ENDED and len(scene.layout.held) < DICE_COUNT
    return scene.takes_input and has_dice_to_throw and scene.position.rolls < ROLLS_PER_TURN


def rolls_left(scene: Scene[S, Q]) -> int:
    return max(ROLLS_PER_TURN - scene.position.rolls, 0)


def strip_of_choices(chips: list[Html], label: str, throws: int) -> Html:
    """Draw a row of choices. If there are many, the page scrolls them and an element adds a button for all."""
    is_crowded = len(chips) > _FEW_CHOICES
    all_ways = ngettext("All {n} way", "All {n} ways", len(chips))
    rest = button(all_ways, actions.ShowChoices(), "chip plain all-ways") if is_crowded else None
    style = classes("strip choices", crowded=is_crowded, three=len(chips) == _FEW_CHOICES)
    return tag("div", [chips, rest], style, role="group", aria_label=label, id=f"choices-{throws}")


def dice_row(scene: Scene[S, Q], style: str, dice: Content, special: Content) -> Html:
    """Draw the row of dice, with the game's own `special` button beside them."""
    return html(
        '<div class="{style}"><div class="dice" role="group" aria-label="{label}">{dice}</div>{special}</div>',
        style=classes("felt", style, resting=not scene.position.dice, holding=bool(scene.layout.held)),
        label=_("Dice"),
        dice=dice,
        special=None if scene.readonly else special,
    )


def die_slot(scene: Scene[S, Q], place: int, style: str = "", caption: str = "") -> Html:
    """Draw the die at one place, as a button that holds it while that is allowed."""
    face, held = scene.layout.faces[place] if scene.layout.faces else 0, place in scene.layout.held
    tumbling = scene.fresh and isinstance(scene.last_move, Roll) and not held
    if scene.is_throwing and not held:
        face, style = 0, classes(style, "throwing")
    # A new id for each throw makes a new element, which tumbles afresh.
    slot = _slot(place, face, held, tumbling, style, caption, scene.takes_input and scene.dice_in_play)
    return Html(slot.replace('id="die"', f'id="die-{place}-{scene.throws}"', 1))


@cached_per_language(256)
def _slot(place: int, face: int, held: bool, tumbling: bool, style: str, caption: str, is_live: bool) -> Html:
    content = [
        tag("span", die(face), classes("cube", tumbling=tumbling), id="die"),
        tag("span", caption, "use", aria_hidden="true") if caption else None,
    ]
    style, label = classes("slot", style, held=held), _("Die {place}: {face}", place=place + 1, face=face)
    if is_live:
        return button(content, actions.TapDie(place), style, label=label, pressed=held)
    return tag("span", content, style, role="img" if face else None, aria_label=label if face else None)


def obvious_keep(scene: Scene[S, Q], *, runs: bool) -> Dice:
    """Suggest the dice that anyone would keep: four in a row, or the most alike, starting from those held.

    It knows nothing of the sheet except whether `runs` are of any use, so it does not count as a hint.
    """
    if not (scene.dice_in_play and can_roll(scene)) or scene.draft.question or scene.hides_choices:
        return ()
    dice, held = scene.position.dice, ascending(scene.layout.held_faces)
    found = [run for run in _RUNS if runs and set(run) <= set(dice)]
    if found and len(set(held)) == len(held) and set(held) <= set(found[0]):
        keep: Dice = () if found[1:] else found[0]
    else:
        wanted = held or (max(dice, key=lambda face: (dice.count(face), face)),)
        keep = ascending(face for face in dice if face in wanted)
    return keep if keep != held and 1 < len(keep) < DICE_COUNT else ()


def two_buttons(
    scene: Scene[S, Q], throw: str, ready: str, not_ready: str, keep: Dice = (), keep_words: str = ""
) -> Content:
    """Draw the button that throws and the button that confirms `ready`, and stress the likelier next step.

    While nothing is ready, the second button holds `keep` and throws the rest, which saves a tap on each die.
    """
    leads = bool(ready) and scene.takes_input and (bool(scene.draft.pencil) or not can_roll(scene))
    # Translators: Throws left in this turn. It stands small on the button that throws.
    left = tag("small", _("{n} left", n=rolls_left(scene))) if scene.dice_in_play else None
    style = classes("button roll", primary=not leads and can_roll(scene))
    first = button([throw, " ", left], actions.RollDice(), style, enabled=can_roll(scene), main=not leads, throws=True)
    if scene.is_watching:
        return [first, button(_("Skip ahead"), actions.Skip())]
    if keep and not ready:
        content = [tag("small", keep_words), small_dice(keep, kept=len(keep))]
        label = _("{action}: {faces}", action=keep_words, faces=faces(keep))
        return [first, button(content, actions.KeepAndRoll(keep), "button keep", label=label)]
    return [first, confirm_button(ready, not_ready, leads=leads)]


def buttons_to_choose(throw: str, ways: int) -> Content:
    """Draw the two buttons when all that is left to do is to choose. The second then lists the choices."""
    spent = button([throw, " ", tag("small", _("{n} left", n=0))], actions.RollDice(), "button roll", enabled=False)
    words = ngettext("Choose from {n} way", "Choose from {n} ways", ways)
    return [spent, button(words, actions.ShowChoices(), "button primary", main=True)]


def confirm_button(ready: str, not_ready: str, *, leads: bool) -> Html:
    style = classes("button", primary=leads)
    return button(ready or not_ready, actions.Confirm(), style, enabled=bool(ready), main=leads)


def row_name(content: Html, style: str, row: int, name: str, *, asks: bool) -> Html:
    """Draw the name of a row. With `asks`, it is a button that shows the row's explanation."""
    if asks:
        return button(content, actions.Explain(row), style, label=_("About {row}", row=name))
    return tag("span", content, style)


def bubble(explanation: Explanation, *, above: bool) -> Html:
    """Draw an explanation over the sheet. A tap on it, or Esc, closes it and reaches nothing underneath."""
    content = [explanation.takes, " ", explanation.pays, " ", tag("b", explanation.stands)]
    return tag("span", content, classes("bubble", above=above), role="note", data_do=actions.Explain(None).code())
