"""What taps and keys do to a game, and the work that goes on between them."""

from typing import TYPE_CHECKING

from fritz.boards.common.actions import (
    CloseExplanation,
    CloseReveal,
    Confirm,
    Explain,
    KeepAndRoll,
    RollDice,
    ShowChoices,
    Skip,
    TapDie,
)
from fritz.boards.common.board import BoardAction
from fritz.boards.common.scene import AnyScene, Draft, Question
from fritz.dice import DICE_COUNT, ascending
from fritz.gameplay import dialogs, speech
from fritz.gameplay.actions import Cancel, FollowHint, Hint, Next, Redo, ShowKeys, ShowRules, ShowTurns, Speak, Undo
from fritz.gameplay.live_game import Keep, LiveGame
from fritz.gameplay.opponent import play_one_move
from fritz.gameplay.undoing import Undoing
from fritz.games.protocol import ROLLS_PER_TURN, Move, Roll
from fritz.games.refusals import Reason
from fritz.language import _
from fritz.match.events import PassOn
from fritz.match.layout import Layout
from fritz.match.match import Match
from fritz.match.seats import Computer, Recorded
from fritz.shell.actions import Action, OpenDialog
from fritz.shell.app import App
from fritz.shell.html import Html
from fritz.shell.screen import Dialog
from fritz.shell.wording import faces

if TYPE_CHECKING:
    from fritz.gameplay.thinker import Thinker

TURN_JOB = "turn"
"""The opponent's next move, a hint or the tutor. Any move ends it."""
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


class GameController:
    def __init__(self, app: App, match: Match, keep: Keep) -> None:
        self.app, self.game = app, LiveGame(app, match, keep, self.wake)
        self.undoing = Undoing(self.game)
        self.hints: Html | None = None
        self._hinted_moves: list[Move] = []
        self._hurry = False
        self._thinker: Thinker | None = None

    def wake(self) -> None:
        """Drop the work in hand, and let the opponent play if it is their turn."""
        self.hints, player = None, self.game.match.waiting_for
        if isinstance(player, Computer | Recorded) and not self.game.readonly:
            self.app.jobs.start(TURN_JOB, lambda: play_one_move(self.game, player, self._think, hurry=self._hurry))
        else:
            self._hurry = False
            self.app.jobs.stop(TURN_JOB)

    async def thinker(self) -> "Thinker":
        await self.app.host.load_code()
        from fritz.gameplay.thinker import Thinker

        self._thinker = self._thinker or Thinker(self.app.host)
        return self._thinker

    async def _think(self, match: Match, level: str) -> Move:
        return await (await self.thinker()).choose(match, level)

    def action_for_key(self, key: str) -> Action | None:
        scene, key = self.game.scene(), key.lower()
        if key == "escape" and scene.shows_reveal:
            return CloseReveal()
        return self.game.board.action_for_key(scene, key) or KEYS.get(key)

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        match wanted:
            case ShowTurns():
                return dialogs.turns_dialog(self.game.match)
            case ShowRules():
                return dialogs.rules_dialog(self.game.board)
            case ShowChoices():
                return dialogs.ChoicesDialog(self.app, self.game.board.above_dice(self.game.scene()))
            case ShowKeys():
                return dialogs.keys_dialog()
        return None

    def handle(self, action: Action) -> bool:
        game, scene = self.game, self.game.scene()
        self._put_away(scene, action)
        match action:
            case Explain(row):
                game.explain(None if row == scene.explained else row)
            case CloseExplanation():
                pass
            case Cancel() if scene.explained is not None:
                pass
            case Undo():
                self.undoing.undo()
            case Redo():
                self.undoing.redo()
            case Skip():
                self._hurry = True
                self.wake()
            case Speak():
                self.app.host.announce(speech.spoken_state(game.board, scene))
            case CloseReveal():
                game.is_reveal_closed, game.fresh = True, False
            case Cancel() | Hint() if self.hints:
                self.app.show(None)
                self.hints = None
            case Confirm() if scene.takes_input and game.match.unpassed:
                game.play(PassOn())
            case RollDice() if scene.takes_input and not (scene.position.dice or game.board.can_choose(scene)):
                game.play(Roll())
            case (
                BoardAction()
                | RollDice()
                | TapDie()
                | Confirm()
                | Cancel()
                | Next()
                | Hint()
                | FollowHint()
                | KeepAndRoll()
            ):
                if game.board.can_choose(scene):
                    self._choose(scene, action)
            case _:
                return False
        return True

    def _put_away(self, scene: AnyScene, action: Action) -> None:
        """An explanation goes with the next action. A tip outlasts a turn's first throw, or it could go unread."""
        is_first_throw = action == RollDice() and not scene.position.dice
        self.game.explained = None
        if not (is_first_throw or isinstance(action, Skip | Speak | Explain | CloseExplanation | TapDie)):
            self.game.tip = None

    def _choose(self, scene: AnyScene, action: Action) -> None:
        """An action of the person whose turn it is."""
        game, board, layout = self.game, self.game.board, scene.layout
        match board.interpret(scene, action), action:
            case Reason() as refusal, _:
                game.say(refusal.message)
            case Draft() as draft, _:
                self._lay(draft)
            case Move() as move, _:
                self._submit(move)
            case None, RollDice() if scene.position.rolls >= ROLLS_PER_TURN:
                game.say(Reason.NO_ROLLS_LEFT.message)
            case None, RollDice():
                self._submit(Roll(ascending(layout.held_faces)))
            case None, KeepAndRoll(dice):
                self._submit(Roll(dice))
            case None, TapDie(place) if scene.dice_in_play:
                self._hold(Layout(layout.faces, tuple(sorted({*layout.held} ^ {place}))))
            case None, Confirm() if ready := board.ready_move(scene):
                self._submit(ready)
            case None, Cancel():
                game.redraft(Draft())
            case None, Next() if not scene.hides_choices and (moves := board.ready_moves(scene)):
                pencil = scene.draft.pencil
                following = moves.index(pencil) + 1 if pencil and pencil in moves else 0
                self._lay(Draft(moves[following % len(moves)], scene.draft.question if not layout.faces else None))
            case None, Hint() if game.allows_hints:
                self.app.show(None)
                game.note = _("The coach is thinking…")
                self.app.jobs.start(TURN_JOB, self._give_hints)
            case None, FollowHint(place):
                self.hints, advised = None, self._hinted_moves[place]
                if isinstance(advised, Roll):
                    self._hold(layout.holding(advised.keep))
                else:
                    self._lay(board.laid_ready(scene, advised))

    def _lay(self, draft: Draft[Question]) -> None:
        game, earlier = self.game, self.game.draft
        if draft == earlier or not game.redraft(draft):
            return
        self.hints = None
        if draft.pencil and draft.pencil != earlier.pencil:
            spoken = _("Pencilled in: {move}.", move=game.board.words.move(game.match.view, draft.pencil))
        else:
            spoken = game.board.prompt(game.scene()) if draft.question or earlier.question else _("Rubbed out.")
        self.app.host.announce(spoken)

    def _hold(self, layout: Layout) -> None:
        if self.game.redraft(Draft(), self.game.match.laid_out(layout)):
            self.hints, held = None, faces(layout.held_faces)
            self.app.host.announce(_("Holding {faces}.", faces=held) if held else _("Holding nothing."))

    def _submit(self, move: Move) -> None:
        """Play a person's choice, past the tutor if one was asked for."""

        async def check() -> None:
            thinker = await self.thinker()
            from fritz.gameplay.coaching import check_with_tutor

            await check_with_tutor(self.game, thinker, move)

        match = self.game.match
        if self.app.settings.tutor == "on" and self.game.allows_hints and match.allows(move):
            self.app.jobs.start(TURN_JOB, check)
        else:
            self.game.play(move)

    async def _give_hints(self) -> None:
        try:
            thinker = await self.thinker()
            from fritz.gameplay.coaching import find_hints, hint_card

            options = await find_hints(self.game, thinker)
        finally:
            self.game.note = ""
        self._hinted_moves = [option.move for option in options]
        self.hints = hint_card(self.game.board.words, self.game.match.view, options) if options else None
