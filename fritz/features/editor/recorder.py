"""On the recorder's screen the author plays both sides, and each move goes into the draft at once."""

from typing import cast

from fritz.app.routes import Editor, Recorder
from fritz.app.screen import PageScreen, back_button
from fritz.app.session import Session
from fritz.authoring.fields import labelled, text_field
from fritz.boards.common.scene import Draft
from fritz.dice import read_faces, write_faces
from fritz.exercises.example import REVEAL
from fritz.features.editor import lesson, recording
from fritz.features.editor.draft import LessonKind
from fritz.features.editor.draft_history import DraftHistory
from fritz.gameplay.actions import Undo
from fritz.gameplay.controller import GameController
from fritz.gameplay.game_session import Change, GameOptions
from fritz.gameplay.turn_list import recent_turns
from fritz.gameplay.views import dock, game_view, hint_button, result, undo_button
from fritz.games import format_position
from fritz.games.protocol import NotationError
from fritz.language import _
from fritz.match.chance import Seeded
from fritz.match.events import PassOn
from fritz.shell.actions import Action, OpenDialog
from fritz.shell.html import Content, Html, tag
from fritz.shell.overlay import Notice
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, top_bar
from fritz.store.fields import UnreadableError


class RecorderScreen(PageScreen):
    name = "recorder"

    def __init__(self, session: Session, _route: Recorder) -> None:
        drafts = session.shared(DraftHistory)
        self._session, self._drafts, self._chosen_faces = session, drafts, ""
        if drafts.present.kind not in (LessonKind.EXAMPLE, LessonKind.EXERCISE):
            raise UnreadableError(_("The editor has no example or exercise to record."))
        try:
            self.controller = GameController(session, recording.recorded(drafts.present), GameOptions())
        except NotationError as error:
            raise UnreadableError(_("The editor’s position cannot be played: {why}.", why=str(error))) from None
        self._game = self.controller.game
        self._game.changed.subscribe(self._record)

    def enter(self) -> None:
        self._drafts.was_recording = True
        if not recording.is_all_played(self._drafts.present, self._game.match):
            self._session.overlay.tell(Notice(_("The later moves do not fit this position. Playing on replaces them.")))

    def _record(self, change: Change) -> None:
        if change.has_moved:
            self._drafts.change(recording.with_recording(self._drafts.present, change.before, change.after), self.name)
            self._session.overlay.notice = None
        if change.after.throws != change.before.throws:
            self._chosen_faces = ""

    def fill(self, name: str, value: str) -> bool:
        if name == "wish":
            self._chosen_faces = value
            self._game.amend(recording.with_next_throw(self._game.match, read_faces("".join(value.split())) or ()).log)
        elif draft := lesson.filled(self._drafts.present, name, value):
            self._drafts.change(draft, self.name)
        return True

    def handle(self, action: Action) -> bool:
        game = self._game
        if action == Undo() and game.match.steps and game.draft == Draft():
            game.take_back(recording.taken_back(game.match))
            self.fill("wish", self._chosen_faces)
            self.controller.commentary.say(_("The last move is taken back."))
            return True
        return self.controller.handle(action)

    def view(self) -> Html:
        controller, scene = self.controller, self.controller.scene()
        is_example = self._drafts.present.kind == LessonKind.EXAMPLE
        tools = [
            hint_button(controller, scene),
            undo_button(enabled=bool(self._game.match.steps) or controller.undoing.can_undo),
            button(_("Done"), Editor(), "link-button"),
        ]
        title = _("Play the example") if is_example else _("Play the solution")
        second = self._caption() if is_example else lesson.goal_field(self._drafts.present, is_recorded=True)
        fields = tag("div", [self._next_throw_field(), second], "recording")
        done = button(_("Back to the editor"), Editor(), "button primary", main=True)
        below = result(scene, buttons=done) if scene.outcome else dock(controller, scene)
        top = [top_bar(title, back_button(Editor()), tools), fields]
        return tag(
            "main", game_view(self._game.board, scene, below, top=top, side=recent_turns(self._game.match.game, scene))
        )

    def _next_throw_field(self) -> Html:
        faces = "".join(self._chosen_faces.split())
        label = _("1 to 6, five at most") if faces and not read_faces(faces) else _("Next to fall")
        given = write_faces(cast(Seeded, self._game.match.setup.dice).given_faces(self._game.match.next_throw))
        return labelled(label, text_field("wish", self._chosen_faces, given or _("Fair dice")))

    def _caption(self) -> Content:
        draft, match = self._drafts.present, self._game.match
        lines, plays = draft.lines(), sum(step.is_play for step in match.steps)
        moves = [at for at, line in enumerate(lines) if line.move != REVEAL]
        if plays >= len(moves):
            return None
        at = moves[plays]
        if match.last_move == PassOn() and [line.move for line in lines[at + 1 : at + 2]] == [REVEAL]:
            at += 1
        label = _("Caption for step {n}", n=at) if at else _("Caption for the start")
        return labelled(label, text_field(f"caption-{at}", lines[at].caption, _("Your words")))

    def position_text(self) -> str:
        return format_position(self._game.match.seen)

    def action_for_key(self, key: str) -> Action | None:
        return self.controller.action_for_key(key)

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        return self.controller.dialog(wanted)
