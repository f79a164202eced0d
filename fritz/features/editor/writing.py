"""Write a draft as an element, an iframe, a link or a picture, for the author to copy."""

import re
from collections.abc import Mapping

from fritz.authoring.picture import WIDTH, picture
from fritz.boards.common.scene import scene_of
from fritz.boards.registry import labels_for
from fritz.exercises.excerpt import as_element
from fritz.features.editor.draft import LessonDraft, LessonKind
from fritz.features.editor.recording import recorded
from fritz.shell.html import tag

HEIGHT, STILL_HEIGHT = 600, 490


def element(draft: LessonDraft, site: str) -> str:
    return f"{tag('script', type='module', src=f'{site}embed.js')}\n{as_element(draft.attributes())}"


def link(draft: LessonDraft, site: str) -> str:
    return f"{site}embed.html#{_query(draft.attributes())}"


def iframe(draft: LessonDraft, site: str) -> str:
    title = draft.attributes().get("task") or labels_for(draft.game).game
    height = STILL_HEIGHT if draft.kind == LessonKind.DIAGRAM else HEIGHT
    return tag("iframe", src=link(draft, site), title=title, width=WIDTH, height=height, style="border: 0")


def svg(draft: LessonDraft) -> str:
    """Draw the draft's position. Raise `NotationError` if the position is invalid."""
    theme = draft.text("theme")
    return picture(scene_of(recorded(draft).until(0), readonly=True), theme if theme in ("light", "dark") else "auto")


def _query(attributes: Mapping[str, str]) -> str:
    return "&".join(f"{name}={_encoded(' '.join(value.split()))}" for name, value in attributes.items())


def _encoded(text: str) -> str:
    """Percent-encode even a full stop, which a mail program would cut off a link. urllib is too large a download."""
    return re.sub(r"[^A-Za-z0-9-]+", lambda signs: f"%{signs[0].encode().hex('%').upper()}", text)
