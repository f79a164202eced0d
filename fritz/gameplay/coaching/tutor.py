"""The tutor asks before a blunder. It sees only what the mover may know."""

from fritz.coach import hints
from fritz.coach.hints import Judgement
from fritz.gameplay.actions import PlayAnyway, ShowHint
from fritz.gameplay.coaching.bot_runner import BotRunner
from fritz.gameplay.coaching.figures import figures
from fritz.gameplay.game_session import GameSession
from fritz.games.protocol import Move
from fritz.language import _, sentences
from fritz.match.match import Match
from fritz.shell.actions import Action, Close
from fritz.shell.html import tag
from fritz.shell.overlay import Overlay
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, button_row


async def blunder_in(match: Match, move: Move, runner: BotRunner) -> Judgement | None:
    """Return the coach's judgement of a move if it is a blunder. A right gamble is not one."""
    judgement = await runner.run(match.view, hints.judge(match.view, move, runner.bot_cache))
    is_blunder = judgement.grade == "blunder" and not await runner.gamble(match.view, match.steps, move)
    return judgement if is_blunder else None


class TutorDialog(Dialog):
    def __init__(self, overlay: Overlay, game: GameSession, judgement: Judgement) -> None:
        self._overlay, self._game = overlay, game
        self._events, self._move = game.match.log.events, judgement.chosen.move
        words = game.board.words
        measure, move = words.measure(), words.move(game.match.view, self._move)
        best, chosen = measure.value(judgement.best.value), measure.value(judgement.chosen.value)
        if measure.is_chance:
            warning = _("“{move}” leaves you a {chosen} chance of winning.", move=move, chosen=chosen)
        else:
            warning = _("“{move}” leaves you an expected total of {chosen}.", move=move, chosen=chosen)
        plan = _("Your move’s plan: {reason}", reason=judgement.chosen.reason)
        body = [
            tag("p", sentences(warning, _("Another move gives you {best}.", best=best))),
            tag("p", sentences(plan, judgement.chosen.contrast)),
            figures(judgement.chosen.figures, "chosen"),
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
