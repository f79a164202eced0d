"""Undo takes back the latest thing: a change to the draft, a move, or else the holding of dice. Redo repeats a move."""

from fritz.boards.common.scene import Draft
from fritz.gameplay.live_game import LiveGame
from fritz.games.protocol import Move, Roll
from fritz.language import _
from fritz.match.events import Resign
from fritz.match.layout import Layout


class Undoing:
    def __init__(self, game: LiveGame) -> None:
        self._game = game
        self._undone: list[tuple[str, Move]] = []
        """This lists each move that was taken back, with the events that came before it."""

    def _as_thrown(self) -> Layout:
        layout, move = self._game.match.log.layout, self._game.match.last_move
        return layout.holding(move.keep if isinstance(move, Roll) else ())

    @property
    def can_undo(self) -> bool:
        game, match = self._game, self._game.match
        if game.readonly or match.can_undo:
            return not game.readonly
        is_mine = match.setup.is_here(match.mover) and not (match.outcome or match.fault)
        is_changed = game.draft != Draft() or (bool(match.view.dice) and match.log.layout != self._as_thrown())
        return is_mine and is_changed

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and self._undone[-1][0] == self._game.match.log.events and not self._game.readonly

    def undo(self) -> None:
        game, match, draft = self._game, self._game.match, self._game.draft
        if not self.can_undo:
            return
        if match.setup.is_here(match.mover) and draft != Draft() and not (draft.follows_move and match.can_undo):
            self._undo_draft()
        elif match.can_undo:
            self._undo_move()
        elif game.redraft(Draft(), match.laid_out(self._as_thrown())):
            game.app.host.announce(_("The dice are held as they were."))

    def _undo_draft(self) -> None:
        game, draft = self._game, self._game.draft
        earlier = draft.undone()
        if earlier.pencil == draft.pencil:
            spoken = _("Cancelled.")
        elif earlier.pencil:
            spoken = _("Pencilled in: {move}.", move=game.board.words.move(game.match.view, earlier.pencil))
        else:
            spoken = _("Rubbed out.")
        if game.redraft(earlier):
            game.app.host.announce(spoken)

    def _undo_move(self) -> None:
        game, draft = self._game, self._game.draft
        before, move, _after = game.match.steps[-1]
        if not game.commit(game.match.undo()):
            return
        self._undone.append((game.match.log.events, move))
        game.moved(Draft(), fresh=False)
        if draft.follows_move:
            game.redraft(draft.undone())
        if isinstance(move, Resign):
            game.say(_("The resignation is taken back."))
        else:
            game.say(_("Taken back: “{move}”.", move=game.board.words.move(before, move)))

    def redo(self) -> None:
        if self.can_redo:
            game, move = self._game, self._undone.pop()[1]
            made = _("Made again: “{move}”.", move=game.board.words.move(game.match.view, move))
            game.play(move)
            game.note = made if self.can_redo else ""
