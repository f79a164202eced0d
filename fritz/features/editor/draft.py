"""A draft holds what an author has set so far. It turns into the element's attributes, and is read back from them."""

import re
from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from fritz.authoring.attributes import NAMES, is_on, variant_at
from fritz.authoring.fields import MAX_TYPED
from fritz.authoring.position_pad import PadPosition, editable_choices, opening_position, shown_names
from fritz.authoring.tags import ELEMENT, tag_at
from fritz.exercises.example import ExampleLine, read_lines, write_lines
from fritz.exercises.excerpt import join_names, split_names
from fritz.exercises.goals import join_mistakes, split_mistakes
from fritz.games import format_position, parse_position
from fritz.games.protocol import NotationError, State
from fritz.games.registry import spec_for
from fritz.games.text import quoted, tidy
from fritz.match.seats import clean_name
from fritz.match.setup import opening

ELEMENT_START = re.compile(f"<{ELEMENT}", re.IGNORECASE)


class LessonKind(StrEnum):
    DIAGRAM = "diagram"
    EXAMPLE = "example"
    EXERCISE = "exercise"
    GAME = "game"


_PLAY = ("dice", "opponent", "script", "turns")
OWN_ATTRIBUTES = {
    LessonKind.DIAGRAM: (),
    LessonKind.EXAMPLE: ("dice", "opponent", "example"),
    LessonKind.EXERCISE: ("goal", "solution", *_PLAY, "right", "wrong", "mistakes", "storage-key"),
    LessonKind.GAME: (*_PLAY, "storage-key"),
}
"""Each kind of lesson writes these attributes. The others stay in the draft, so trying another kind loses nothing."""
_FORM_TEXTS = ("name1", "name2", "task", "theme", "example", "example-dice", "choices", "taking-over", "size")
TEXTS = (*OWN_ATTRIBUTES[LessonKind.EXERCISE], *_FORM_TEXTS)


class MistakeRow(NamedTuple):
    move: str = ""
    words: str = ""


class LessonDraft(NamedTuple):
    position: State
    game: str = "fritz"
    """The game may also be the name of a variant."""
    kind: LessonKind = LessonKind.DIAGRAM
    texts: Mapping[str, str] = {}
    """The texts are kept exactly as they were typed."""
    answers: tuple[MistakeRow, ...] = ()

    def text(self, name: str) -> str:
        return self.texts.get(name, "")

    def with_texts(self, texts: Mapping[str, str]) -> "LessonDraft":
        return self._replace(texts={name: text for name, text in {**self.texts, **texts}.items() if text})

    @property
    def on_pad(self) -> PadPosition:
        return PadPosition(self.game, self.position)

    def with_pad(self, on_pad: PadPosition) -> "LessonDraft":
        choice, position = on_pad.choice, on_pad.position
        return self._replace(game=variant_at(choice, position) or position.game, position=position)

    @property
    def names(self) -> tuple[str, str]:
        return shown_names((self.text("name1"), self.text("name2")))

    def lines(self) -> list[ExampleLine]:
        """Return the lines of the example, beginning with the start. There are none if the text cannot be read."""
        return [*_lines(self.text("example"))]

    def attributes(self) -> dict[str, str]:
        """Return the attributes that differ from their defaults."""
        position, names = format_position(self.position), [clean_name(self.text(name)) for name in ("name1", "name2")]
        written = {name: clean_name(self.text(name)) for name in TEXTS}
        answers = (MistakeRow(*map(clean_name, answer)) for answer in self.answers)
        written["mistakes"] = join_mistakes(f"{move}: {words}" for move, words in answers if move and words)
        written["example"] = _tidy_example(written["example"])
        if self.kind == LessonKind.EXAMPLE:
            written["dice"] = written["example-dice"]
        if written["opponent"] not in spec_for(self.game).levels:
            written["opponent"] = ""
        if written["solution"] and not written["goal"]:
            written["goal"] = "solution"
        if written["goal"].lower() == "best":
            written["solution"] = ""  # The coach shows its own move.
        is_opening = position == opening(self.game)
        given = {
            "game": self.game if is_opening or self.game != self.position.game else "",
            "position": "" if is_opening else position,
            "names": join_names(names) if any(names) else "",
            **{name: written[name] for name in ("task", *OWN_ATTRIBUTES[self.kind], "theme")},
        }
        flags = {
            "readonly": self.kind == LessonKind.DIAGRAM
            or (self.kind == LessonKind.EXAMPLE and self.text("taking-over") == "no"),
            "hide-choices": self.kind in (LessonKind.EXERCISE, LessonKind.GAME) and self.text("choices") == "hidden",
            "compact": self.kind in (LessonKind.DIAGRAM, LessonKind.EXAMPLE) and self.text("size") == "compact",
        }
        return {name: value for name, value in given.items() if value} | {name: "" for name in flags if flags[name]}


def blank_draft() -> LessonDraft:
    return LessonDraft(opening_position("fritz"))


@lru_cache(maxsize=4)
def _lines(text: str) -> tuple[ExampleLine, ...]:
    try:
        return tuple(read_lines(text))
    except NotationError:
        return ()


@lru_cache(maxsize=4)
def _tidy_example(text: str) -> str:
    """Put each step on its own line. A text that cannot be read stays as it is, for the check to explain."""
    return write_lines(_lines(text), ";\n    ") or text


def read_element(text: str) -> tuple[LessonDraft, list[str]]:
    """Return the first element's draft, and the attributes that it has no place for, or raise `NotationError`."""
    if len(text) > MAX_TYPED:
        raise NotationError(f"it is longer than {MAX_TYPED:,} characters")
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
