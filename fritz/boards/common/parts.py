"""The dice and the two buttons, which every board with dice draws alike."""

from fritz.boards.common.actions import Confirm, RollDice, Skip, TapDie
from fritz.boards.common.scene import Phase, Q, Scene
from fritz.dice import DICE_COUNT
from fritz.games.protocol import ROLLS_PER_TURN, Roll, S
from fritz.language import _
from fritz.shell.art import die
from fritz.shell.html import Content, Html, classes, html, tag
from fritz.shell.widgets import button


def has_dice_to_throw(scene: Scene[S, Q]) -> bool:
    return scene.takes_input and scene.phase != Phase.ENDED and len(scene.layout.held) < DICE_COUNT


def can_roll(scene: Scene[S, Q]) -> bool:
    return has_dice_to_throw(scene) and scene.position.rolls < ROLLS_PER_TURN


def rolls_left(scene: Scene[S, Q]) -> int:
    return max(ROLLS_PER_TURN - scene.position.rolls, 0)


def dice_row(scene: Scene[S, Q], style: str, dice: Content, special: Content) -> Html:
    """`special` is the button beside them."""
    return html(
        '<div class="{style}"><div class="dice" role="group" aria-label="{label}">{dice}</div>{special}</div>',
        style=classes("felt", style, resting=not scene.position.dice, holding=bool(scene.layout.held)),
        label=_("Dice"),
        dice=dice,
        special=None if scene.readonly else special,
    )


def die_slot(scene: Scene[S, Q], place: int, style: str = "", caption: str = "") -> Html:
    faces, held = scene.layout.faces, place in scene.layout.held
    face = faces[place] if faces else 0
    tumbling = scene.fresh and isinstance(scene.last_move, Roll) and not held
    content = [
        # A new id for each throw makes a new element, which tumbles afresh.
        tag("span", die(face), classes("cube", tumbling=tumbling), id=f"die-{place}-{scene.throws}"),
        tag("span", caption, "use", aria_hidden="true") if caption else None,
    ]
    style, label = classes("slot", style, held=held), _("Die {place}: {face}", place=place + 1, face=face)
    if scene.takes_input and scene.dice_in_play:
        return button(content, TapDie(place), style, label=label, pressed=held)
    return tag("span", content, style, role="img" if face else None, aria_label=label if face else None)


def two_buttons(scene: Scene[S, Q], throw: str, ready: str, not_ready: str) -> Content:
    """The one that throws, and the one that confirms what `ready` says. The likelier next step leads."""
    leads = bool(ready) and scene.takes_input and (bool(scene.draft.pencil) or not can_roll(scene))
    left = tag("small", _("{n} left", n=rolls_left(scene))) if scene.dice_in_play else None
    style = classes("button roll", primary=not leads and can_roll(scene))
    first = button([throw, " ", left], RollDice(), style, enabled=can_roll(scene), main=not leads)
    if scene.is_watching:
        return [first, button(_("Skip ahead"), Skip())]
    return [first, confirm_button(ready, not_ready, leads=leads)]


def confirm_button(ready: str, not_ready: str, *, leads: bool) -> Html:
    return button(ready or not_ready, Confirm(), classes("button", primary=leads), enabled=bool(ready), main=leads)
