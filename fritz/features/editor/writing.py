"""Write a draft as an element, an iframe, a link or a picture, for the author to copy."""

import re

from fritz.authoring.picture import HEIGHT, WIDTH, picture
from fritz.boards.common.scene import scene_of
from fritz.boards.registry import labels_for
from fritz.exercises.excerpt import as_element, inert
from fritz.features.editor.draft import LessonDraft, LessonKind
from fritz.features.editor.recording import recorded
from fritz.language import _
from fritz.shell.html import tag

PLAYING_HEIGHT = 600


def titles() -> dict[str, str]:
    return {
        "element": _("Copy the element"),
        "iframe": _("Copy the iframe"),
        "link": _("Copy a link"),
        "picture": _("Copy the picture"),
    }


def written(draft: LessonDraft, form: str, site: str) -> str:
    given = draft.attributes()
    query = "&".join(f"{name}={_encoded(' '.join(value.split()))}" for name, value in given.items())
    link = f"{site}embed.html#{query}"
    if form == "iframe":
        title = given.get("task") or labels_for(draft.game).game
        height = HEIGHT if draft.kind == LessonKind.DIAGRAM else PLAYING_HEIGHT
        return inert(tag("iframe", src=link, title=title, width=WIDTH, height=height, style="border: 0"))
    return link if form == "link" else svg(draft) if form == "picture" else as_element(given, site)


def svg(draft: LessonDraft) -> str:
    """Draw the draft's position. Raise `NotationError` if the position is invalid."""
    theme = draft.text("theme")
    return picture(scene_of(recorded(draft).until(0), readonly=True), theme if theme in ("light", "dark") else "auto")


def _encoded(text: str) -> str:
    """Percent-encode even a full stop, which a mail program would cut off a link. urllib is too large a download."""
    return re.sub(r"[^A-Za-z0-9-]+", lambda signs: f"%{signs[0].encode().hex('%').upper()}", text)
