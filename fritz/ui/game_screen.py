"""A game as the page shows it: the board with its tools, and what can follow the end."""

from fritz.session.record import Mode
from fritz.session.statistics import Tally
from fritz.ui import phrases
from fritz.ui.board import board, recent_log, result, title
from fritz.ui.html import Content, Html, tag
from fritz.ui.scene import Scene
from fritz.ui.widgets import button, icon_button, top_bar
from fritz.words import menus, play

SENDING = {
    Mode.SOLO: (menus.SEND_CHALLENGE, "sharing.challenge"),
    Mode.REPLY: (menus.SEND_RESULT, "sharing.result"),
    Mode.DAILY: (menus.SHARE_DAILY, "sharing.daily"),
}
_AFTERWARDS = SENDING | {
    Mode.RESULT: (menus.CHALLENGE_AGAIN, "sharing.new"),
    Mode.PRACTICE: (menus.RETRY, "rematch"),
}


def game_screen(scene: Scene, tally: Tally | None, advice: Html | None, *, can_undo: bool, with_hints: bool) -> Html:
    can_hint = scene.takes_input and scene.dice_in_play
    tools = [
        None if scene.mode == Mode.SCOREPAD else icon_button("hint", menus.HINT, "hint", enabled=can_hint),
        icon_button("undo", menus.UNDO, "undo", enabled=can_undo, settling=scene.desk.settling),
        icon_button("rules", menus.RULES, "rules"),
        icon_button("menu", menus.MENU, "menu"),
    ]
    top = top_bar(title(scene.game, scene.mode), tools, back="home")
    below = result(scene, _remarks(scene, tally, with_hints), _afterwards(scene)) if scene.outcome else None
    return tag("main", board(scene, top=top, below=below, side=[advice, recent_log(scene)]))


def _remarks(scene: Scene, tally: Tally | None, with_hints: bool) -> Content:
    lines = [phrases.tally(tally, scene.names) if tally else "", play.WITH_HINTS * with_hints]
    if scene.mode == Mode.SCOREPAD and scene.outcome and scene.outcome.winner is not None:
        keeper, starter = (phrases.called(scene.names[s]) for s in (scene.outcome.winner, 1 - scene.outcome.winner))
        lines.append(play.PAD_NEXT.format(starter=starter, keeper=keeper))
    return [tag("p", line) for line in lines if line]


def _afterwards(scene: Scene) -> Content:
    words, do = _AFTERWARDS.get(scene.mode, (menus.REMATCH, "rematch"))
    look = menus.LOOK_THROUGH if scene.mode == Mode.SCOREPAD else menus.REVIEW
    settling = scene.desk.settling
    return [
        button(look, "review", settling=settling),
        button(words, do, "button primary", settling=settling, main=True),
    ]
