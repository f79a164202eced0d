"""A game in somebody else's page: live, as a still picture, or as the mistake that stops it."""

from fritz.session.attributes import Attributes, BadAttributeError
from fritz.session.goals import Verdict
from fritz.ui import phrases
from fritz.ui.art import icon, small_dice
from fritz.ui.board import board, recent_log, result
from fritz.ui.dock import dice_row
from fritz.ui.html import Content, Html, classes, html, markup, tag
from fritz.ui.scene import Scene
from fritz.ui.status import status
from fritz.ui.widgets import Dialog, button, button_row, icon_button, menu_item
from fritz.words import element, menus, play

_VERDICT_ICONS = {Verdict.RIGHT: "tick", Verdict.WRONG: "again", Verdict.STOPPED: "flag"}


def live_game(
    scene: Scene, attributes: Attributes, verdict: Verdict | None, advice: Html | None, *, can_undo: bool
) -> Html:
    top = _top(scene, attributes, can_undo)
    if attributes.readonly:
        return still_game(scene, top)
    below = None
    if verdict:
        below = _verdict(scene, attributes, verdict)
    elif scene.outcome:
        below = result(scene, buttons=_again(scene, element.PLAY_AGAIN, primary=True))
    return board(scene, top=top, below=below, side=None if attributes.plot.goal else [advice, recent_log(scene)])


def still_game(scene: Scene, top: Content = None) -> Html:
    """The paper and the dice, with nothing to press."""
    if scene.outcome:
        return board(scene, top=top)
    rolls, name = scene.position.rolls, phrases.called(scene.names[scene.mover])
    caption = status(scene) or element.THROWN[scene.game][rolls != 1].format(name=name, n=rolls)
    dock = tag("div", [tag("p", caption, "status"), dice_row(scene)], f"dock still seat-{scene.mover}")
    return board(scene, top=top, below=dock)


def _top(scene: Scene, attributes: Attributes, can_undo: bool) -> Html:
    hint = icon_button("hint", menus.HINT, "hint", enabled=scene.takes_input and scene.dice_in_play)
    undo = icon_button("undo", menus.UNDO, "undo", enabled=can_undo, settling=scene.desk.settling)
    parts = [
        tag("p", attributes.task or play.GAME_NAMES[scene.game], "task" if attributes.task else "title"),
        None if attributes.readonly or attributes.plot.goal else hint,
        None if attributes.readonly else undo,
        None if attributes.task else icon_button("rules", menus.RULES, "rules"),
        icon_button("menu", menus.MENU, "menu"),
    ]
    return tag("div", parts, "top")


def remark(attributes: Attributes, verdict: Verdict) -> str:
    """The author's own words."""
    return {Verdict.RIGHT: attributes.right, Verdict.WRONG: attributes.wrong}.get(verdict, "")


def _verdict(scene: Scene, attributes: Attributes, verdict: Verdict) -> Html:
    solved = verdict == Verdict.RIGHT
    onward = tag("slot", None, classes(settling=scene.desk.settling), name="next")
    return html(
        '<div class="dock judged {kind}"><div class="remark"><p class="headline">{icon}<b>{headline}</b>{dice}</p>'
        '<p>{remark}</p></div><div class="bar">{again}{onward}</div></div>',
        kind=verdict.value,
        icon=icon(_VERDICT_ICONS[verdict]),
        headline=element.VERDICTS[verdict.value],
        dice=small_dice(scene.table) if scene.dice_in_play else None,
        remark=remark(attributes, verdict) or (phrases.verdict(scene) + "." if scene.outcome else ""),
        again=_again(scene, element.AGAIN[verdict.value], primary=not solved),
        onward=None if verdict == Verdict.WRONG else onward,
    )


def _again(scene: Scene, words: str, *, primary: bool) -> Html:
    return button(words, "rematch", classes("button", primary=primary), settling=scene.desk.settling, main=True)


def menu(*, readonly: bool) -> Dialog:
    for_any = [menu_item("rules", menus.RULES, "rules"), menu_item("copy", menus.COPY_POSITION, "copy_position")]
    for_play = [
        menu_item("log", play.LOG_ALL, "log"),
        menu_item("keys", menus.KEYS, "keys"),
        menu_item("again", element.START_AGAIN, "restart"),
    ]
    return Dialog(menus.MENU, [for_any, None if readonly else for_play])


def restart_dialog() -> Dialog:
    choices = button_row(button(element.START_AGAIN, "rematch"), button(menus.PLAY_ON, "close", "button primary"))
    return Dialog(element.RESTART_QUESTION, choices)


def mistake(error: BadAttributeError | None, *, can_restart: bool) -> Html:
    named = Html(markup(element.MISTAKE_IN).format(attribute=tag("code", error.attribute))) if error else None
    parts = [
        tag("b", element.MISTAKE),
        tag("p", [named, " ", str(error).removesuffix("."), "."]) if error else None,
        button_row(button(element.START_AGAIN, "rematch", main=True)) if can_restart else None,
    ]
    return tag("div", parts, "card mistake", role="alert")
