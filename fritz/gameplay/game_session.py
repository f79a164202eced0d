"""A `GameSession` owns the match on a screen. Whatever saves, judges, reports or sends the match listens to it."""

from collections.abc import Callable
from typing import NamedTuple

from fritz.boards.common.scene import AnyScene, Draft, Question, scene_of
from fritz.boards.registry import board_for
from fritz.dice import FACES, Dice
from fritz.games.protocol import IllegalMoveError, Move, NotationError, Roll
from fritz.language import cached_per_language
from fritz.match.chance import Shared
from fritz.match.events import write_event
from fritz.match.layout import Layout
from fritz.match.log import Log
from fritz.match.match import Match
from fritz.shell.services import Services
from fritz.signals import Signal
from fritz.store.tips import Tips


class GameOptions(NamedTuple):
    """The options are fixed for as long as a `GameSession` lives."""

    tips: Tips | None = None
    """The record of tips says which ones the player has seen. With None, no tips are shown."""
    allows_hints: bool = True
    hides_choices: bool = False
    """True means that no ready-made move is offered, since one would give an exercise away."""
    readonly: bool = False


class Change(NamedTuple):
    before: Match
    after: Match
    is_undo: bool = False

    @property
    def has_moved(self) -> bool:
        """Tell whether the moves have changed, and not only something like the held dice or a name."""
        return self.before.log.events != self.after.log.events


class Preview(NamedTuple):
    """A preview is the half-made move of a player who is not at this screen. It is shown, and never stored."""

    held: Dice
    pencil: Move | None = None


class GameSession:
    def __init__(self, services: Services, match: Match, options: GameOptions) -> None:
        self._services, self._match, self.options = services, match, options
        self.board = board_for(match.game)
        self._draft = _stored_draft(match)
        self.preview: Preview | None = None
        """Whoever plays for the opponent sets this, to show what comes next. The next move ends it."""
        self.is_stopped = False
        """Whoever judges an exercise sets this once there is a verdict. Then no move can be made, but Undo works."""
        self.is_throwing = False
        """Whoever makes shared dice sets this while a throw waits for the friend's share."""
        self.throw_chosen: Signal[Roll] = Signal()
        """With shared dice, this is sent in place of making a throw. The throw then comes through `receive`."""
        self.changing: Signal[()] = Signal()
        """This signal comes before a change. If a listener then calls `receive`, the change is dropped."""
        self.refused: Signal[str] = Signal()
        """This signal is sent with the reason when a move breaks the rules."""
        self.changed: Signal[Change] = Signal()
        """This signal is sent after every change to the match."""
        self._scene_of = cached_per_language(1)(lambda _identity, readonly: scene_of(self._match, readonly=readonly))
        self._version = 0

    @property
    def match(self) -> Match:
        return self._match

    @property
    def draft(self) -> Draft[Question]:
        """Return the half-made move of the person at this screen."""
        return self._draft

    @property
    def is_readonly(self) -> bool:
        return self.options.readonly or self.is_stopped

    @property
    def allows_hints(self) -> bool:
        return self.options.allows_hints and self._match.setup.allows_hints

    def subscribe_to_moves(self, listener: Callable[[Change], object]) -> None:
        """Call a listener only when a move has been made or taken back."""
        self.changed.subscribe(lambda change: change.has_moved and listener(change))

    def scene(self) -> AnyScene:
        """Return what the screen may show of the match, with the half-made move."""
        scene: AnyScene = self._scene_of(self._version, self.is_readonly)
        if self.preview:
            layout = scene.layout.holding(self.preview.held)
            scene = scene._replace(layout=layout, draft=Draft(self.preview.pencil))
        else:
            scene = scene._replace(draft=self._draft)
        return scene._replace(hides_choices=self.options.hides_choices, is_throwing=self.is_throwing)

    def play(self, move: Move) -> bool:
        """Make a move, and tell whether it stands."""
        before = self.scene()
        shown = self._match.laid_out(before.layout) if self.preview else self._match
        is_shared_throw = isinstance(move, Roll) and isinstance(shown.setup.dice, Shared)
        try:
            match = shown.play(move.showing(FACES) if is_shared_throw and isinstance(move, Roll) else move)
        except IllegalMoveError as refusal:
            self.refused.send(str(refusal))
            return False
        if is_shared_throw and isinstance(move, Roll):
            if stands := self.redraft(Draft(), before.layout.holding(move.keep) if before.position.dice else None):
                self.throw_chosen.send(move)
            return stands
        layout = self.board.layout_after(before, move) or match.log.layout
        if self._services.settings.sorting == "on" and isinstance(move, Roll):
            layout = layout.in_order()
        draft = self.board.draft_after(before, move)
        return self._change(_with_pencil(match.laid_out(layout), draft.pencil), draft)

    def take_back(self, earlier: Match) -> bool:
        """Return to an earlier state of the match, and tell whether that stands."""
        return self._change(earlier, Draft(), is_undo=True)

    def redraft(self, draft: Draft[Question], layout: Layout | None = None) -> bool:
        """Change the half-made move, and perhaps which dice are held. Tell whether that stands."""
        match = self._match.laid_out(layout) if layout else self._match
        return self._change(_with_pencil(match, draft.pencil), draft)

    def amend(self, log: Log) -> bool:
        """Change something beside the moves, such as the names. Tell whether that stands."""
        return self._change(self._match.with_log(log), self._draft)

    def receive(self, match: Match) -> None:
        """Take over a match that has changed elsewhere: in another tab, or on another device."""
        is_same = (match.log.events, match.log.pencilled) == (self._match.log.events, self._match.log.pencilled)
        if self._services.settings.sorting == "on" and not is_same and isinstance(match.last_move, Roll):
            match = match.laid_out(match.log.layout.in_order())
        self._set(match, self._draft if is_same else _stored_draft(match), is_undo=False)

    def _change(self, match: Match, draft: Draft[Question], *, is_undo: bool = False) -> bool:
        version = self._version
        self.changing.send()
        if is_current := version == self._version:
            self._set(match, draft, is_undo=is_undo)
        return is_current

    def _set(self, match: Match, draft: Draft[Question], *, is_undo: bool) -> None:
        change = Change(self._match, match, is_undo)
        self._match, self._draft, self._version = match, draft, self._version + 1
        if change.has_moved:
            self.preview = None
        self.changed.send(change)


def _with_pencil(match: Match, pencil: Move | None) -> Match:
    return match.with_log(match.log._replace(pencilled=write_event(match.game, pencil) if pencil else ""))


def _stored_draft(match: Match) -> Draft[Question]:
    return Draft(pencilled_move(match, match.log.pencilled) if match.setup.is_here(match.mover) else None)


def pencilled_move(match: Match, text: str) -> Move | None:
    """Read a move that was pencilled in. Return None if it cannot end the present turn."""
    if not text:
        return None
    try:
        move = match.game.parse_move(text)
    except (NotationError, IllegalMoveError):
        return None
    return move if match.game.ends_turn(move) and match.allows(move) else None
