"""These views show the coach's verdicts, in a hint and in the tutor's question."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from fritz.boards.common.words import Measure, Words
from fritz.gameplay.actions import FollowHint, Hint, ShowHint
from fritz.gameplay.game_session import GameSession
from fritz.games.protocol import State
from fritz.language import _, sentences
from fritz.shell.actions import Action, Close
from fritz.shell.html import Content, Html, html, tag
from fritz.shell.overlay import Overlay
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, button_row, icon_button

if TYPE_CHECKING:
    from fritz.coach.verdicts import Judgement


class PlayAnyway(Action, verb="anyway"):
    """Play the move that the tutor has asked about."""


def figures(stated: tuple[str, ...], key: str) -> Html | None:
    """Draw figures that a tap unfolds. They stay open for as long as `key` stays the same."""
    if not stated:
        return None
    lines = tag("ul", (tag("li", figure) for figure in stated))
    return tag("details", [tag("summary", _("The figures")), lines], "further", id=f"figures-{key}")


def spoken_hints(words: Words[State], position: State, hints: Sequence["Judgement"]) -> str:
    lines = []
    for option in (hint.chosen for hint in hints):
        move, worth = words.move(position, option.move), words.measure().value(option.value)
        lines.append(_("{move}: {worth}. {reason}", move=move, worth=worth, reason=option.reason))
    return sentences(*lines)


def judged_move(move: str, worth: Content, judgement: "Judgement") -> Html:
    """Draw a move with its value, its verdict and its reason, for an element of the class `option`."""
    return html(
        "<span>{move}</span> <b>{worth}</b> <small>{label} {reason}</small>",
        move=move,
        worth=worth,
        label=tag("span", judgement.label, f"badge {judgement.grade or 'sound'}"),
        reason=judgement.chosen.reason,
    )


def hint_card(words: Words[State], position: State, hints: Sequence["Judgement"]) -> Html:
    measure, lines = words.measure(), []
    for place, hint in enumerate(hints):
        line = judged_move(words.move(position, hint.chosen.move), measure.value(hint.chosen.value), hint)
        lines.append(tag("li", [button(line, FollowHint(place), "option"), figures(hint.chosen.figures, str(place))]))
    return html(
        '<section class="card hints" aria-labelledby="hints"><header><h2 id="hints">{title}</h2><small>{worth}</small>'
        "</header>{close}<ol>{options}</ol></section>",
        title=_("The coach"),
        worth=measure.worth,
        close=icon_button("close", _("Close"), Hint()),
        options=lines,
    )


def _cost(measure: Measure, judgement: "Judgement") -> str:
    best, chosen = measure.value(judgement.best.value), measure.value(judgement.chosen.value)
    if measure.is_chance:
        return _("Your chance of winning falls from {best} to {chosen}.", best=best, chosen=chosen)
    return _("Your expected total falls from {best} to {chosen}.", best=best, chosen=chosen)


class TutorDialog(Dialog):
    def __init__(self, overlay: Overlay, game: GameSession, judgement: "Judgement") -> None:
        self._overlay, self._game = overlay, game
        self._events, self._move = game.match.log.events, judgement.chosen.move
        words = game.board.words
        move = _("{move}.", move=words.move(game.match.view, self._move))
        body = [
            tag("p", [tag("b", move), " ", judgement.chosen.reason]),
            tag("p", _cost(words.measure(), judgement), "quiet") if judgement.chosen.loss else None,
            button_row(button(_("Show me"), ShowHint()), button(_("Play it anyway"), PlayAnyway())),
            button_row(button(_("Think again"), Close(), "button primary")),
        ]
        super().__init__(_("Are you sure?"), body)

    def handle(self, action: Action) -> bool:
        if action != PlayAnyway():
            return False
        self._overlay.close()
        if self._game.match.log.events == self._events:
            self._game.play(self._move)
        return True
