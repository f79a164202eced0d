"""The tutor asks before a blunder. It sees only what the mover may know."""

from fritz.boards.common.words import Measure
from fritz.coach.verdicts import Judgement
from fritz.gameplay.actions import PlayAnyway, ShowHint
from fritz.gameplay.game_session import GameSession
from fritz.language import _
from fritz.shell.actions import Action, Close
from fritz.shell.html import tag
from fritz.shell.overlay import Overlay
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, button_row


def _cost(measure: Measure, judgement: Judgement) -> str:
    best, chosen = measure.value(judgement.best.value), measure.value(judgement.chosen.value)
    if measure.is_chance:
        return _("Your chance of winning falls from {best} to {chosen}.", best=best, chosen=chosen)
    return _("Your expected total falls from {best} to {chosen}.", best=best, chosen=chosen)


class TutorDialog(Dialog):
    def __init__(self, overlay: Overlay, game: GameSession, judgement: Judgement) -> None:
        self._overlay, self._game = overlay, game
        self._events, self._move = game.match.log.events, judgement.chosen.move
        words = game.board.words
        body = [
            tag(
                "p",
                [tag("b", _("{move}.", move=words.move(game.match.view, self._move))), " ", judgement.chosen.reason],
            ),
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
