"""The editor's screen shows the position, the lesson, and the live element with its faults."""

from fritz.app.routes import Editor, Home
from fritz.app.screen import PageScreen, back_button
from fritz.app.session import Session
from fritz.authoring.fields import MAX_TYPED
from fritz.authoring.position_pad import PositionPad
from fritz.features.editor import lesson, writing
from fritz.features.editor.checking import DraftCheck
from fritz.features.editor.draft import ELEMENT_START, LessonDraft, blank_draft, read_element
from fritz.features.editor.draft_history import DraftHistory
from fritz.gameplay.actions import Undo
from fritz.games import format_position
from fritz.games.protocol import NotationError
from fritz.language import _, conventions
from fritz.shell.actions import Action
from fritz.shell.frame import copy_by_hand
from fritz.shell.html import Content, Html, classes, flag, tag
from fritz.shell.overlay import Notice
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, icon_button, top_bar
from fritz.store.fields import UnreadableError

PAUSE_SECONDS = 0.3
"""The check and the preview wait this long after a change, so that they do not run at every letter."""


class ClearDraft(Action):
    pass


class CopyAs(Action):
    form: str


class SavePicture(Action):
    pass


class EditorScreen(PageScreen):
    name = "editor"

    def __init__(self, session: Session, _route: Editor) -> None:
        if session.host.single_file:
            raise UnreadableError(_("The editor is a page of the site, and is not in this file."))
        self._session, self._drafts = session, session.shared(DraftHistory)
        self._pad, self._findings = PositionPad(), DraftCheck(session.host)
        self._shown = self._drafts.present
        self._is_live = False
        self._starts_at_form, self._drafts.was_recording = self._drafts.was_recording, False

    def enter(self) -> None:
        async def go_live() -> None:
            await self._session.host.define_element()
            self._is_live = True

        self._session.jobs.start("element", go_live)
        self._session.jobs.subscribe(self._drafts.changed, self._follow)
        self._follow()

    def _follow(self) -> None:
        async def after_a_pause() -> None:
            await self._session.host.sleep(PAUSE_SECONDS)
            self._shown = self._drafts.present
            self._session.jobs.show_progress()
            await self._findings.check(self._shown)

        self._session.jobs.start("check", after_a_pause)

    def _change(self, draft: LessonDraft, cause: str = "") -> None:
        self._drafts.change(draft, cause)
        self._session.overlay.notice = None

    def fill(self, name: str, value: str) -> bool:
        draft = self._drafts.present
        if name == "position" and (len(value) > MAX_TYPED or ELEMENT_START.search(value)):
            self._paste_element(value)
        elif filled := lesson.filled(draft, name, value):
            self._change(filled, name)
        elif on_pad := self._pad.filled(draft.on_pad, name, value):
            self._change(draft.with_pad(on_pad), name)
        return True

    def _paste_element(self, text: str) -> None:
        try:
            draft, lost = read_element(text)
        except NotationError as error:
            self._pad.set_fault(self._drafts.present.on_pad, text, str(error))
            return
        self._pad.set_fault(draft.on_pad, "", "")
        self._change(draft, "position")
        if lost:
            names = conventions().listed(lost)
            self._session.overlay.tell(Notice(_("These attributes are left out: {names}.", names=names)))

    def handle(self, action: Action) -> bool:
        session, draft = self._session, self._drafts.present
        match action:
            case Undo():
                self._drafts.undo()
                self._change(self._drafts.present)
            case ClearDraft():
                self._change(blank_draft())
                session.overlay.tell(Notice(_("The draft is cleared."), _("Undo"), Undo()))
            case CopyAs(form) if form != "picture" and (obstacles := self._findings.obstacles(draft)):
                session.overlay.show(Dialog(_("Not ready to copy"), tag("div", obstacles, "findings")))
            case CopyAs(form):
                text = writing.written(draft, form, session.host.site_url)
                session.overlay.copy(text, copy_by_hand(writing.titles()[form], text))
            case SavePicture():
                session.host.download(f"{draft.game}.svg", writing.svg(draft).encode())
            case _ if edited := self._pad.tapped(draft.on_pad, action):
                self._change(draft.with_pad(edited))
            case _:
                return False
        return True

    def position_text(self) -> str:
        return format_position(self._drafts.present.position)

    def view(self) -> Html:
        draft = self._drafts.present
        tools = [
            icon_button("undo", _("Undo"), Undo(), enabled=self._drafts.can_undo),
            icon_button("bin", _("Clear the draft"), ClearDraft(), enabled=draft != blank_draft()),
        ]
        unsaved = tag("p", _("This draft is not saved: storage is full or blocked."), "warning", role="alert")
        typed_names = draft.text("name1"), draft.text("name2")
        hint = _("Paste a position here, or a whole element to work on.")
        form = lesson.view(draft, can_record=(is_playable := not draft.on_pad.fault))
        result = [self._preview(), self._findings.view(draft), _copy_buttons(is_ready=is_playable)]
        parts = [
            _part("position", _("Set the position"), self._pad.view(draft.on_pad, typed_names, hint)),
            _part("lesson", _("Write the lesson"), form, is_start=self._starts_at_form),
            _part("reader", _("Try it, and copy it"), result),
        ]
        top = top_bar(_("Editor"), back_button(Home()), tools)
        return tag("main", [top, unsaved if self._drafts.is_unsaved else None, tag("div", parts, "parts")], "editor")

    def _preview(self) -> Html:
        """Draw the live element. It stores nothing."""
        given = self._shown.attributes()
        given.pop("storage-key", None)
        content = tag("fritz-game", None, "", **given) if self._is_live else _("Loading the game…")
        return tag("div", content, classes("preview", small="readonly" in given or "compact" in given), id="preview")


def _copy_buttons(*, is_ready: bool) -> Html:
    buttons = [
        button(title, CopyAs(form), classes("button", primary=form == "element"), enabled=is_ready)
        for form, title in writing.titles().items()
    ]
    return tag("div", [buttons, button(_("Save the picture"), SavePicture(), enabled=is_ready)], "takeaways")


def _part(name: str, heading: str, content: Content, *, is_start: bool = False) -> Html:
    title = tag("h2", heading, tabindex=-1, data_main=flag(is_start), data_scroll_to=flag(is_start))
    return tag("section", [title, content], f"stack part-{name}")
