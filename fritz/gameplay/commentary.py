"""The commentary is what is said and shown about a game besides the game itself: notes, tips, speech and sound."""

from fritz.boards.common.board import Tip
from fritz.boards.common.scene import AnyScene
from fritz.gameplay import speech
from fritz.gameplay.game_session import Change, GameSession
from fritz.games.protocol import Roll
from fritz.language import sentences
from fritz.match.events import PassOn
from fritz.shell.services import Services


class Commentary:
    def __init__(self, services: Services, game: GameSession) -> None:
        self._services, self._host, self._game = services, services.host, game
        self.note = ""
        """The note stands in the status line until the next change."""
        self.tip: Tip | None = None
        self.explained_row: int | None = None
        self._is_animated = self._is_reveal_closed = False
        game.changed.subscribe(self._follow)
        game.refused.subscribe(self.say)

    def scene(self) -> AnyScene:
        """Return the game's scene, with the tip, the explanation and the animation that are due."""
        scene = self._game.scene()
        return scene._replace(
            fresh=self._is_animated and not self._game.preview,
            is_reveal_closed=self._is_reveal_closed,
            explained=None if scene.outcome else self.explained_row,
            pointed_at=self.tip.row if self.tip and not scene.outcome else None,
        )

    def say(self, note: str) -> None:
        """Put a note in the status line, and have a screen reader say it."""
        self.note = note
        self._host.announce(note)

    def explain(self, row: int | None) -> None:
        """Open the explanation of a row of the sheet, or with None close it."""
        self.explained_row = row
        if row is not None:
            self._host.announce(sentences(*self._game.board.explanation(self.scene(), row)))

    def close_reveal(self) -> None:
        self._is_reveal_closed, self._is_animated = True, False

    def forget_words(self) -> None:
        """Drop the note and the tip, since the language has changed."""
        self.note, self.tip = "", None

    def _follow(self, change: Change) -> None:
        before, after = change.before.log, change.after.log
        if change.has_moved:
            self.note, self._is_animated, self._is_reveal_closed = "", not change.is_undo, False
            if not change.is_undo:
                self._announce_move(change)
        elif (after.setup, after.accuracy, after.errors) == (before.setup, before.accuracy, before.errors):
            # It was the player's own doing.
            self.note, self._is_animated = "", False

    def _announce_move(self, change: Change) -> None:
        scene, board = self.scene(), self._game.board
        self._host.guard_double_tap()
        if any(step.move == PassOn() for step in change.after.steps[len(change.before.steps) :]):
            self._host.forget_announcements()  # They tell of a turn that is now hidden.
        self._host.announce(speech.announcement(board, scene, self._show_tip(scene)))
        if scene.outcome:
            self.sound("loss" if speech.is_my_loss(scene) or scene.resigned is not None else "win")
        elif isinstance(scene.last_move, Roll):
            self.sound(f"roll {len(scene.last_move.faces)}")
        elif scene.last_move != PassOn():
            self.sound("flourish" if board.flourish(scene) else "pen")

    def sound(self, name: str) -> None:
        if self._services.settings.sound == "on":
            self._host.play_sound(name)

    def _show_tip(self, scene: AnyScene) -> str:
        """Show a tip that is due, and return its sentence. A tip that is already there is left to be read."""
        seen = self._game.options.tips
        if self.tip or not seen or scene.readonly or scene.outcome:
            return ""
        self.tip = next((tip for tip in self._game.board.tips(scene) if seen.claim(tip.name)), None)
        return self.tip.sentence if self.tip else ""
