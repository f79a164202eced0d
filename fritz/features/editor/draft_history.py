"""Store the editor's draft, and keep the earlier ones that Undo returns to."""

import json
from collections import deque

from fritz.app.session import Session
from fritz.boards.authoring import SHEET_EDITORS
from fritz.features.editor.draft import TEXTS, LessonDraft, LessonKind, MistakeRow, blank_draft
from fritz.games import format_position
from fritz.games.registry import spec_for
from fritz.signals import Signal

KEY = "editor"
MOST_UNDONE = 200


class DraftHistory:
    def __init__(self, session: Session) -> None:
        self._library = session.library
        self._earlier: deque[LessonDraft] = deque(maxlen=MOST_UNDONE)
        self._stored: str | None = None
        self._cause = ""
        self.present = blank_draft()
        self.was_recording = False
        """True means that the author comes from the recorder, and so goes on at the lesson's form."""
        self.changed: Signal[()] = Signal()
        """This signal is sent after each change to the present draft, here or in another tab."""
        self._catch_up()
        session.library.changed.subscribe(lambda _key: self._catch_up())

    def _catch_up(self) -> None:
        """Take over a draft that another tab has stored. Undo brings ours back."""
        if (text := self._library.get(KEY)) != self._stored and (draft := _read(text or "")):
            self._earlier.extend([self.present] * (self._stored is not None))
            self.present, self._stored, self._cause = draft, text, ""
            self.changed.send()

    def change(self, draft: LessonDraft, cause: str = "") -> None:
        """Replace the draft. Changes in a row with one `cause`, such as the letters of a word, are undone together."""
        if draft != self.present:
            if not cause or cause != self._cause:
                self._earlier.append(self.present)
            self._keep(draft, cause)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        if self._earlier:
            self._keep(self._earlier.pop(), "")

    @property
    def is_unsaved(self) -> bool:
        return self._library.is_unsaved(KEY)

    def _keep(self, draft: LessonDraft, cause: str) -> None:
        self.present, self._cause = draft, cause
        self._stored = json.dumps({"version": 1, **draft._asdict(), "position": format_position(draft.position)})
        self._library.put(KEY, self._stored)
        self.changed.send()


def _read(text: str) -> LessonDraft | None:
    try:
        stored = json.loads(text)
        position = SHEET_EDITORS[spec_for(stored["game"]).name].read(str(stored["position"]))
        texts = {name: str(stored["texts"][name]) for name in TEXTS if name in stored["texts"]}
        if texts.get("goal") == stored["texts"].get("offered-goal"):
            texts.pop("goal", None)  # An earlier release wrote this goal itself, and it may pass a lesser play.
        answers = tuple(MistakeRow(str(move), str(words)) for move, words in stored["answers"])
        return LessonDraft(position, stored["game"], LessonKind(stored["kind"]), texts, answers)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
