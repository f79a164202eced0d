"""A match on a screen, with what is half done there. Every change to the match passes through `commit`."""

from collections.abc import Callable

from fritz.boards.common.board import Tip
from fritz.boards.common.scene import AnyScene, Draft, Question, scene_of
from fritz.boards.registry import board_for
from fritz.gameplay import speech
from fritz.games.protocol import IllegalMoveError, Move, NotationError, Roll
from fritz.language import sentences
from fritz.match.events import PassOn, write_event
from fritz.match.match import Match
from fritz.shell.app import App

Keep = Callable[[Match], Match]
"""Is told each change, and returns the match that stands: this one, unless another tab got there first."""


class LiveGame:
    def __init__(self, app: App, match: Match, keep: Keep, on_move: Callable[[], None]) -> None:
        self.app, self.match, self._keep, self._on_move = app, match, keep, on_move
        self.board = board_for(match.game)
        self.draft: Draft[Question] = _stored_draft(match)
        self.note = ""
        """Stands in the status line until the next change."""
        self.teaches = self.is_coached = True
        self.hides_choices = False
        self.tip: Tip | None = None
        self.explained: int | None = None
        self.fresh = self.is_reveal_closed = self.readonly = False
        self._drawn_from, self._was_readonly, self._scene = match, False, scene_of(match)

    def forget_words(self) -> None:
        """For a change of language. The scene holds the default names as they are shown."""
        self.note, self.tip = "", None
        self._scene = scene_of(self._drawn_from, readonly=self._was_readonly)

    @property
    def allows_hints(self) -> bool:
        return self.is_coached and self.match.setup.allows_hints

    def scene(self) -> AnyScene:
        if self._drawn_from is not self.match or self._was_readonly != self.readonly:  # A tap asks several times.
            self._drawn_from, self._was_readonly = self.match, self.readonly
            self._scene = scene_of(self.match, readonly=self.readonly)
        scene = self._scene
        tip = None if scene.outcome else self.tip
        return scene._replace(
            draft=self.draft,
            fresh=self.fresh,
            is_reveal_closed=self.is_reveal_closed,
            explained=None if scene.outcome else self.explained,
            hides_choices=self.hides_choices,
            pointed_at=tip.row if tip else None,
        )

    def commit(self, match: Match) -> bool:
        """Tells whether the change stands."""
        standing = self._keep(match)
        if standing is match:
            self.match = match
        else:
            self.follow(standing)
        return standing is match

    def take(self, match: Match) -> None:
        """Keep and show a match that did not come from a move made here."""
        self.follow(self._keep(match))

    def follow(self, match: Match) -> None:
        """Take over a match that has changed elsewhere."""
        earlier, self.match = self.match.log, match
        if match.log.events != earlier.events:
            self.moved(_stored_draft(match), fresh=True)
            self.app.host.guard_double_tap()
            if match.hides_turns:
                self.app.host.forget_announcements()  # Another tab may have sealed the turn that they tell of.
            self._announce_move()
        elif match.log.pencilled != earlier.pencilled:
            self.draft = _stored_draft(match)

    def moved(self, draft: Draft[Question], *, fresh: bool) -> None:
        self.draft, self.note, self.fresh, self.is_reveal_closed = draft, "", fresh, False
        self._on_move()

    def play(self, move: Move) -> None:
        before = self.scene()
        try:
            match = self.match.play(move)
        except IllegalMoveError as refusal:
            self.say(str(refusal))
            return
        layout = self.board.layout_after(before, move) or match.log.layout
        if self.app.settings.sorting == "on" and isinstance(move, Roll):
            layout = layout.in_order()
        draft = self.board.draft_after(before, move)
        if self.commit(_with_pencil(match.laid_out(layout), draft.pencil)):
            self.moved(draft, fresh=True)
            self.app.host.guard_double_tap()
            self._announce_move()

    def _announce_move(self) -> None:
        scene, host = self.scene(), self.app.host
        if isinstance(scene.last_move, PassOn):
            host.forget_announcements()  # They tell of a turn that is now sealed.
        host.announce(speech.announcement(self.board, scene, self._teach(scene)))
        if self.app.settings.sound == "on":
            plain = "roll" if isinstance(scene.last_move, Roll) else "pen"
            host.play_sound("win" if scene.outcome else "flourish" if self.board.flourish(scene) else plain)

    def redraft(self, draft: Draft[Question], match: Match | None = None) -> bool:
        """Change what is half done, perhaps with the dice lying otherwise. Tells whether that stands."""
        changed = _with_pencil(match or self.match, draft.pencil)
        if changed.log != self.match.log and not self.commit(changed):
            return False
        self.draft, self.note, self.fresh = draft, "", False
        return True

    def _teach(self, scene: AnyScene) -> str:
        """Show a tip that is due, and return its sentence. One that stands is left to be read."""
        if self.tip or not self.teaches or scene.readonly or scene.outcome:
            return ""
        self.tip = next((tip for tip in self.board.tips(scene) if self.app.tips.claim(tip.name)), None)
        return self.tip.sentence if self.tip else ""

    def explain(self, row: int | None) -> None:
        self.explained = row
        if row is not None:
            self.app.host.announce(sentences(*self.board.explanation(self.scene(), row)))

    def say(self, note: str) -> None:
        self.note = note
        self.app.host.announce(note)


def _with_pencil(match: Match, pencil: Move | None) -> Match:
    return match.with_log(match.log._replace(pencilled=write_event(match.game, pencil) if pencil else ""))


def _stored_draft(match: Match) -> Draft[Question]:
    return Draft(pencilled_move(match, match.log.pencilled) if match.setup.is_here(match.mover) else None)


def pencilled_move(match: Match, text: str) -> Move | None:
    """If it still makes sense."""
    if not text:
        return None
    try:
        move = match.game.parse_move(text)
    except (NotationError, IllegalMoveError):
        return None
    return move if match.game.ends_turn(move) and match.allows(move) else None
