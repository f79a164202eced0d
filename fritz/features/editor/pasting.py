import re
from html.parser import HTMLParser

from fritz.authoring.position_pad import editable_choices, opening_position
from fritz.exercises.mistakes import split_mistakes
from fritz.features.editor.draft import OWN_ATTRIBUTES, TEXTS, LessonDraft, LessonKind, MistakeRow
from fritz.games import parse_position
from fritz.games.protocol import NotationError
from fritz.games.text import quoted, tidy

TAG = "fritz-game"
_START = re.compile(f"<{TAG}", re.IGNORECASE)
MAX_PASTE = 200_000
_KEPT = {"game", "position", "names", "task", "theme", "readonly", "hide-choices"}.union(*OWN_ATTRIBUTES.values())


def is_element(text: str) -> bool:
    return _START.search(text) is not None


def read_element(text: str) -> tuple[LessonDraft, list[str]]:
    """Return the first element's draft, and the attributes that it has no place for, or raise `NotationError`."""
    if len(text) > MAX_PASTE:
        raise NotationError(f"it is longer than {MAX_PASTE:,} characters")
    finder, start = _FirstElement(), _START.search(text)
    finder.feed(text[start.start() :] if start else "")
    if finder.given is None:
        raise NotationError(f"the tag <{TAG}> does not end")
    return _from_attributes(finder.given), [name for name in finder.given if name not in _KEPT]


class _FirstElement(HTMLParser):
    given: dict[str, str] | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == TAG and self.given is None:
            self.given = {name: (value or "").strip() for name, value in reversed(attrs)}


def _from_attributes(given: dict[str, str]) -> LessonDraft:
    game = tidy(given.get("game", "")) or "fritz"
    if game not in editable_choices():
        raise NotationError(f"there is no game {quoted(game)}")
    signs = {
        LessonKind.EXAMPLE: given.get("example"),
        LessonKind.EXERCISE: given.get("goal"),
        LessonKind.DIAGRAM: "readonly" in given,
    }
    kind = next((kind for kind, sign in signs.items() if sign), LessonKind.GAME)
    first, _, second = given.get("names", "").partition(",")
    texts = {name: given.get(name, "") for name in TEXTS} | {"name1": first.strip(), "name2": second.strip()}
    texts |= {name: texts[name].lower() for name in ("theme", "opponent")}
    if kind == LessonKind.EXAMPLE:
        texts["example-dice"] = texts.pop("dice")
    texts["choices"] = "hidden" if "hide-choices" in given else ""
    texts["taking-over"] = "no" if kind == LessonKind.EXAMPLE and "readonly" in given else ""
    draft = LessonDraft(opening_position(game), game, kind, answers=_answers(texts.pop("mistakes"))).with_texts(texts)
    return draft.with_pad(draft.on_pad.at(parse_position(given["position"]))) if given.get("position") else draft


def _answers(text: str) -> tuple[MistakeRow, ...]:
    entries = (entry.partition(":") for entry in split_mistakes(text))
    return tuple(MistakeRow(move.strip(), words.strip()) for move, _, words in entries)
