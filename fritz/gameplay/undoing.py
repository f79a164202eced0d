"""Undo takes back the latest thing: a change to the draft, a move, or else the holding of dice. Redo repeats a move."""

from fritz.boards.common.scene import Draft
from fritz.gameplay.commentary import Commentary
from fritz.gameplay.game_session import GameSession
from fritz.games.protocol import Move, Roll
from fritz.language import _
from fritz.match.events import Resign
from fritz.match.layout import Layout
from fritz.shell.host import Host


class Undoing:
    def __init__(self, game: GameSession, commentary: Commentary, host: Host) -> None:
        self._game, self._commentary, self._host = game, commentary, host
        self._undone: list[tuple[str, Move]] = []
        """The list holds each move that was taken back, with the events that came before it."""

    def _as_thrown(self) -> Layout:
        layout, move = self._game.match.log.layout, self._game.match.last_move
        return layout.holding(move.keep if isinstance(move, Roll) else ())

    @property
    def can_undo(self) -> bool:
        game, match = self._game, self._game.match
        if game.is_readonly or match.can_undo:
            return match.can_undo and not game.options.readonly
        is_mine = match.setup.is_here(match.mover) and not (match.outcome or match.fault)
        is_changed = game.draft != Draft() or (bool(match.view.dice) and match.log.layout != self._as_thrown())
        return is_mine and is_changed

    @property
    def can_redo(self) -> bool:
        is_next = bool(self._undone) and self._undone[-1][0] == self._game.match.log.events
        return is_next and not self._game.is_readonly

    def undo(self) -> None:
        game, match, draft = self._game, self._game.match, self._game.draft
        if not self.can_undo:
            return
        if match.setup.is_here(match.mover) and draft != Draft() and not (draft.follows_move and match.can_undo):
            self._undo_draft()
        elif match.can_undo:
            self._undo_move()
        elif game.redraft(Draft(), self._as_thrown()):
            self._host.announce(_("The dice are held as they were."))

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
            self._host.announce(spoken)

    def _undo_move(self) -> None:
        game, draft = self._game, self._game.draft
        before, move, _after = game.match.steps[-1]
        if not game.take_back(game.match.undo()):
            return
        self._undone.append((game.match.log.events, move))
        if draft.follows_move:
            game.redraft(draft.undone())
        if isinstance(move, Resign):
            self._commentary.say(_("The resignation is taken back."))
        else:
            self._commentary.say(_("Taken back: “{move}”.", move=game.board.words.move(before, move)))

    def redo(self) -> None:
        if self.can_redo:
            game, move = self._game, self._undone.pop()[1]
            made = _("Made again: “{move}”.", move=game.board.words.move(game.match.view, move))
            game.play(move)
            self._commentary.note = made if self.can_redo else ""
