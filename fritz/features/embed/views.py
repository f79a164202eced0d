"""A game in somebody else's page: as a still picture, with a verdict, or as the mistake that stops it."""

from fritz.boards.common.scene import AnyScene
from fritz.boards.registry import BOARDS, labels_for
from fritz.exercises.judging import Verdict
from fritz.features.embed.attributes import Attributes, BadAttributeError
from fritz.gameplay import speech
from fritz.gameplay.actions import ShowKeys, ShowRules, ShowTurns
from fritz.gameplay.views import game_view, result
from fritz.language import _
from fritz.shell.actions import Action, Close, CopyPosition, OpenDialog
from fritz.shell.art import icon, small_dice
from fritz.shell.html import Content, Html, classes, html, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, button_row, menu_item, with_bold


class StartAgain(Action):
    pass


class SwitchTips(Action):
    pass


class AskStartAgain(OpenDialog):
    pass


def heading(task: str, game: str) -> Html:
    return tag("p", task or labels_for(game).game, "task" if task else "title")


def still_game(scene: AnyScene, top: Content = None) -> Html:
    """The paper and the dice, with nothing to press."""
    board = BOARDS[scene.position.game]
    if scene.outcome:
        return game_view(board, scene, result(scene), top=top)
    caption = speech.status(board, scene) or board.words.has_thrown(scene.called(scene.mover), scene.position.rolls)
    dock = tag("div", [tag("p", caption, "status"), board.dice(scene)], f"dock still {scene.ink(scene.mover)}")
    return game_view(board, scene, dock, top=top)


def spoken_picture(scene: AnyScene) -> str:
    return speech.spoken_state(BOARDS[scene.position.game], scene)


def verdict_words(attributes: Attributes, verdict: Verdict) -> tuple[str, str]:
    """Ours, and the author's own."""
    if verdict == Verdict.STOPPED:
        return _("The game stops here"), ""
    return (_("That’s it!"), attributes.right) if verdict == Verdict.RIGHT else (_("Not quite"), attributes.wrong)


def verdict_dock(scene: AnyScene, attributes: Attributes, verdict: Verdict) -> Html:
    headline, remark = verdict_words(attributes, verdict)
    sign, again = {
        Verdict.RIGHT: ("tick", _("Again")),
        Verdict.WRONG: ("again", _("Try again")),
        Verdict.STOPPED: ("flag", _("Start again")),
    }[verdict]
    return html(
        '<div class="dock judged {kind}"><div class="remark"><p class="headline">{icon}<b>{headline}</b>{dice}</p>'
        '<p>{remark}</p></div><div class="bar">{again}{onward}</div></div>',
        kind=verdict.value,
        icon=icon(sign),
        headline=headline,
        dice=small_dice(scene.layout.faces) if scene.dice_in_play else None,
        remark=remark or (speech.verdict(scene) if scene.outcome else ""),
        again=button(again, StartAgain(), classes("button", primary=verdict != Verdict.RIGHT), main=True),
        onward=None if verdict == Verdict.WRONG else tag("slot", name="next"),
    )


def menu(*, readonly: bool, asks_first: bool, tips: bool | None) -> Dialog:
    """`tips` is whether they are on, or None where there are none."""
    for_any = [menu_item("rules", _("Rules"), ShowRules()), menu_item("copy", _("Copy position"), CopyPosition())]
    for_play = [
        menu_item("log", _("All turns"), ShowTurns()),
        menu_item("keys", _("Keys"), ShowKeys()),
        None
        if tips is None
        else menu_item("hint", _("Switch tips off") if tips else _("Switch tips on"), SwitchTips()),
        menu_item("again", _("Start again"), AskStartAgain() if asks_first else StartAgain()),
    ]
    return Dialog(_("Menu"), [for_any, None if readonly else for_play])


def start_again_dialog() -> Dialog:
    choices = button_row(button(_("Start again"), StartAgain()), button(_("Play on"), Close(), "button primary"))
    return Dialog(_("Give up this game?"), choices)


def mistake(error: BadAttributeError | None, *, can_restart: bool) -> Html:
    parts: list[Content] = [tag("b", _("This game cannot be shown"))]
    if error:
        named = with_bold(_("There is a mistake in its **{attribute}** attribute:", attribute=error.attribute))
        parts.append(tag("p", [named, " ", str(error)]))
    if can_restart:
        parts.append(button_row(button(_("Start again"), StartAgain(), main=True)))
    return tag("div", parts, "card mistake", role="alert")
