"""These views draw the parts of an element: its heading, its menu, a read-only game and an attribute's error."""

from fritz.authoring.attributes import BadAttributeError
from fritz.boards.common.scene import AnyScene
from fritz.boards.registry import BOARDS, labels_for
from fritz.exercises.exercise import StartAgain
from fritz.gameplay import speech
from fritz.gameplay.actions import ShowKeys, ShowRules, ShowTurns
from fritz.gameplay.views import game_view, result
from fritz.language import _
from fritz.shell.actions import Action, CopyPosition, OpenDialog
from fritz.shell.html import Content, Html, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, button_row, in_english, menu_item, with_bold


class SwitchTips(Action):
    pass


class AskStartAgain(OpenDialog):
    pass


def heading(task: str, game: str) -> Html:
    return tag("p", task or labels_for(game).game, "task" if task else "title", dir="auto")


def readonly_game(scene: AnyScene, top: Content = None) -> Html:
    """Draw the paper and the dice, with nothing to press."""
    board = BOARDS[scene.position.game]
    if scene.outcome:
        return game_view(board, scene, result(scene), top=top)
    caption = speech.status(board, scene) or board.words.has_thrown(scene.called(scene.mover), scene.position.rolls)
    dock = tag("div", [tag("p", caption, "status"), board.dice(scene)], f"dock still {scene.ink(scene.mover)}")
    return game_view(board, scene, dock, top=top)


def menu(*, readonly: bool, asks_first: bool, tips: bool | None) -> Dialog:
    """Make the menu. `tips` says whether tips are on, and is None if this game has none."""
    for_any = [menu_item("rules", _("Rules"), ShowRules()), menu_item("copy", _("Copy position"), CopyPosition())]
    switch = _("Switch tips off") if tips else _("Switch tips on")
    for_play = [
        menu_item("log", _("All turns"), ShowTurns()),
        menu_item("keys", _("Keys"), ShowKeys()),
        None if tips is None else menu_item("hint", switch, SwitchTips()),
        menu_item("again", _("Start again"), AskStartAgain() if asks_first else StartAgain()),
    ]
    return Dialog(_("Menu"), [for_any, None if readonly else for_play])


def error_card(error: BadAttributeError | None, *, can_restart: bool) -> Html:
    parts: list[Content] = [tag("b", _("This game cannot be shown"))]
    if error:
        named = with_bold(_("There is a mistake in its **{attribute}** attribute:", attribute=error.attribute))
        parts.append(tag("p", [named, " ", in_english(str(error))]))
    if can_restart:
        parts.append(button_row(button(_("Start again"), StartAgain(), main=True)))
    return tag("div", parts, "card mistake", role="alert")
