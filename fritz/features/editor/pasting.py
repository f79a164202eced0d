"""Read an element that an author has pasted into a draft."""

import re

from fritz.authoring.attributes import NAMES, is_on
from fritz.authoring.position_pad import editable_choices, opening_position
from fritz.authoring.tags import ELEMENT, tag_at
from fritz.exercises.excerpt import split_names
from fritz.exercises.mistakes import split_mistakes
from fritz.features.editor.draft import TEXTS, LessonDraft, LessonKind, MistakeRow
from fritz.games import parse_position
from fritz.games.protocol import NotationError
from fritz.games.text import quoted, tidy

ELEMENT_START = re.compile(f"<{ELEMENT}", re.IGNORECASE)
MAX_PASTE = 200_000


def read_element(text: str) -> tuple[LessonDraft, list[str]]:
    """Return the first element's draft, and the attributes that it has no place for, or raise `NotationError`."""
    if len(text) > MAX_PASTE:
        raise NotationError(f"it is longer than {MAX_PASTE:,} characters")
    start = ELEMENT_START.search(text)
    if not start or not (tag := tag_at(text, start.start())).is_whole:
        raise NotationError(f"the tag <{ELEMENT}> does not end")
    given = {name: value.strip() for name, value in tag.given.items()}
    return _from_attributes(given), [name for name in given if name not in NAMES]


def _from_attributes(given: dict[str, str]) -> LessonDraft:
    game = tidy(given.get("game", "")) or "fritz"
    if game not in editable_choices():
        raise NotationError(f"there is no game {quoted(game)}")
    signs = {
        LessonKind.EXAMPLE: given.get("example"),
        LessonKind.EXERCISE: given.get("goal"),
        LessonKind.DIAGRAM: is_on("readonly", given),
    }
    kind = next((kind for kind, sign in signs.items() if sign), LessonKind.GAME)
    first, *others = split_names(given.get("names", ""))
    texts = {name: given.get(name, "") for name in TEXTS} | {"name1": first, "name2": ", ".join(others)}
    texts |= {name: texts[name].lower() for name in ("theme", "opponent")}
    if kind == LessonKind.EXAMPLE:
        texts["example-dice"] = texts.pop("dice")
    texts["choices"] = "hidden" if is_on("hide-choices", given) else ""
    texts["size"] = "compact" if is_on("compact", given) else ""
    texts["taking-over"] = "no" if kind == LessonKind.EXAMPLE and is_on("readonly", given) else ""
    entries = (entry.partition(":") for entry in split_mistakes(texts.pop("mistakes")))
    answers = tuple(MistakeRow(move.strip(), words.strip()) for move, _, words in entries)
    draft = LessonDraft(opening_position(game), game, kind, answers=answers).with_texts(texts)
    return draft.with_pad(draft.on_pad.at(parse_position(given["position"]))) if given.get("position") else draft
