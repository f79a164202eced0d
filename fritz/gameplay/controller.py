"""The controller turns taps and keys into moves. Every screen with a game has one."""

from fritz.boards.common.actions import CloseReveal, Confirm, Explain, KeepAndRoll, RollDice, ShowChoices, Skip, TapDie
from fritz.boards.common.board import BoardAction
from fritz.boards.common.scene import AnyScene, Draft, Question
from fritz.dice import DICE_COUNT, ascending
from fritz.gameplay import dialogs, speech
from fritz.gameplay.actions import FollowHint, Hint, Redo, ShowHint, ShowKeys, ShowRules, ShowTurns, Speak, Undo
from fritz.gameplay.coaching.bot_runner import BotRunner
from fritz.gameplay.coaching.helper import CoachHelp
from fritz.gameplay.commentary import Commentary
from fritz.gameplay.game_session import GameOptions, GameSession
from fritz.gameplay.opponent import Opponent
from fritz.gameplay.undoing import Undoing
from fritz.games.protocol import ROLLS_PER_TURN, Move, Roll
from fritz.games.refusals import Reason
from fritz.language import _
from fritz.match.events import PassOn
from fritz.match.layout import Layout
from fritz.match.match import Match
from fritz.shell.actions import Action, OpenDialog
from fritz.shell.screen import Dialog
from fritz.shell.services import Services
from fritz.shell.wording import faces


class Cancel(Action):
    """Drop the half-made move, or close the hint."""


class Next(Action):
    """Pencil in the next of the ready-made moves."""


KEYS: dict[str, Action] = {
    "r": RollDice(),
    "n": Next(),
    "u": Undo(),
    "h": Hint(),
    "s": Speak(),
    "?": ShowKeys(),
    "enter": Confirm(),
    "escape": Cancel(),
    **{str(place + 1): TapDie(place) for place in range(DICE_COUNT)},
}
_CHOICES = (BoardAction, RollDice, TapDie, Confirm, Cancel, Next, Hint, ShowHint, FollowHint, KeepAndRoll)
"""Only the person whose turn it is can take these actions."""


class GameController:
    def __init__(self, services: Services, match: Match, options: GameOptions) -> None:
        self.services = services
        self.game = GameSession(services, match, options)
        self.bots = BotRunner(services.host)
        self.commentary = Commentary(services, self.game)
        self.opponent = Opponent(services, self.game, self.bots)
        self.undoing = Undoing(self.game, self.commentary, services.host)
        self.coach = CoachHelp(services, self.game, self.commentary, self.bots)

    def scene(self) -> AnyScene:
        return self.commentary.scene()

    def action_for_key(self, key: str) -> Action | None:
        scene, key = self.scene(), key.lower()
        if key in ("escape", "enter") and scene.shows_reveal:
            return RollDice() if key == "enter" and scene.takes_input else CloseReveal()
        return self.game.board.action_for_key(scene, key) or KEYS.get(key)

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        match wanted:
            case ShowTurns():
                return dialogs.turns_dialog(self.game.match)
            case ShowRules():
                return dialogs.rules_dialog(self.game.board, self.game.match.setup.variant)
            case ShowChoices():
                return dialogs.choices_dialog(self.game.board.above_dice(self.scene()))
            case ShowKeys():
                return dialogs.keys_dialog()
        return None

    def handle(self, action: Action) -> bool:
        game, scene, overlay = self.game, self.scene(), self.services.overlay
        self._close_tip_and_explanation(scene, action)
        if isinstance(action, BoardAction) and overlay.dialog:  # It was tapped in the dialog of choices.
            overlay.close()
        match action:
            case Explain(row):
                self.commentary.explain(None if row == scene.explained else row)
            case Cancel() if scene.explained is not None:
                pass
            case Undo():
                self.undoing.undo()
            case Redo():
                self.undoing.redo()
            case Skip():
                self.opponent.hurry()
            case Speak():
                self.services.host.announce(speech.spoken_state(game.board, scene))
            case CloseReveal():
                self.commentary.close_reveal()
            case Cancel() | Hint() if overlay.panel:
                overlay.panel = None
            case Confirm() if scene.takes_input and game.match.unconfirmed_turn_end:
                game.play(PassOn())
            case RollDice() if scene.takes_input and not (scene.position.dice or game.board.can_choose(scene)):
                game.play(Roll())
            case _ if isinstance(action, _CHOICES):
                if game.board.can_choose(scene):
                    self._choose(scene, action)
            case _:
                return False
        return True

    def _close_tip_and_explanation(self, scene: AnyScene, action: Action) -> None:
        """Close the explanation and the tip. A tip outlasts a turn's first throw, or it could go unread."""
        is_first_throw = action == RollDice() and not scene.position.dice
        self.commentary.explain(None)
        if not (is_first_throw or isinstance(action, Skip | Speak | Explain | TapDie)):
            self.commentary.tip = None

    def _choose(self, scene: AnyScene, action: Action) -> None:
        board, layout, submit = self.game.board, scene.layout, self.coach.submit
        match board.interpret(scene, action), action:
            case Reason() as refusal, _:
                self.commentary.say(refusal.message)
            case Draft() as draft, _:
                self._pencil_in(draft)
            case Move() as move, _:
                submit(move)
            case None, RollDice() if scene.position.rolls >= ROLLS_PER_TURN:
                has_extra = self.game.match.allows(Roll())
                self.commentary.say(
                    _("An extra roll has a button of its own.") if has_extra else Reason.NO_ROLLS_LEFT.message
                )
            case None, RollDice():
                submit(Roll(ascending(layout.held_faces)))
            case None, KeepAndRoll(dice):
                submit(Roll(dice))
            case None, TapDie(place) if scene.dice_in_play:
                self._hold(Layout(layout.faces, tuple(sorted({*layout.held} ^ {place}))))
            case None, Confirm() if ready := board.ready_move(scene):
                submit(ready)
            case None, Cancel():
                self.game.redraft(Draft())
            case None, Next() if not scene.hides_choices and (moves := board.ready_moves(scene)):
                pencil = scene.draft.pencil
                following = moves.index(pencil) + 1 if pencil and pencil in moves else 0
                self._pencil_in(Draft(moves[following % len(moves)], None if layout.faces else scene.draft.question))
            case None, Hint() | ShowHint() if self.game.allows_hints:
                self.services.overlay.close()
                if not self.services.overlay.panel:
                    self.coach.give_hint()
            case None, FollowHint(place):
                self.services.overlay.panel, advised = None, self.coach.hinted_moves[place]
                if isinstance(advised, Roll):
                    self._hold(layout.holding(advised.keep))
                else:
                    self._pencil_in(board.draft_for(scene, advised))

    def _pencil_in(self, draft: Draft[Question]) -> None:
        game, earlier = self.game, self.game.draft
        if draft == earlier or not game.redraft(draft):
            return
        self.services.overlay.panel = None
        if draft.pencil and draft.pencil != earlier.pencil:
            spoken = _("Pencilled in: {move}.", move=game.board.words.move(game.match.view, draft.pencil))
        else:
            spoken = game.board.prompt(self.scene()) if draft.question or earlier.question else _("Rubbed out.")
        self.services.host.announce(spoken)

    def _hold(self, layout: Layout) -> None:
        if self.game.redraft(Draft(), layout):
            self.services.overlay.panel, held = None, faces(layout.held_faces)
            self.commentary.sound("hold")
            self.services.host.announce(_("Holding {faces}.", faces=held) if held else _("Holding nothing."))
