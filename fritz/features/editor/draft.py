"""A draft holds what an author has set so far, and turns it into the element's attributes."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from fritz.authoring.attributes import variant_at
from fritz.authoring.position_pad import PadPosition, opening_position, shown_names
from fritz.exercises.example import ExampleLine, read_lines, write_lines
from fritz.exercises.excerpt import join_names
from fritz.exercises.mistakes import join_mistakes
from fritz.games import format_position
from fritz.games.protocol import NotationError, State
from fritz.games.registry import spec_for
from fritz.match.seats import clean_name
from fritz.match.setup import opening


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
