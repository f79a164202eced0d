"""Each game's puzzles are kept in a compressed file in assets/data, with a line of text for each."""

import zlib
from collections.abc import Container, Iterable, Iterator
from datetime import date

from fritz.bots import datafile
from fritz.coach.game_coach import coach_for
from fritz.coach.puzzles.puzzle import Puzzle, read_line, theme_of_line, write_line
from fritz.coach.themes import Theme
from fritz.games.registry import GameSpec, SpecView


def _puzzle_themes(spec: GameSpec) -> tuple[Theme, ...] | None:
    return coach_for(spec.name).themes if spec.coach and coach_for(spec.name).daily_puzzles else None


THEMES = SpecView(_puzzle_themes)
FILES = SpecView(lambda spec: f"puzzles-{spec.name}.bin" if spec.name in THEMES else None)
FIRST_DAY = date(2027, 1, 1)
"""This day has puzzle 1. A date keeps its puzzle for ever, so new puzzles go after those that have a day."""


def daily_number(game: str, day: date) -> int:
    """Return the number of the puzzle for a player's local date."""
    return (day - FIRST_DAY).days % coach_for(game).daily_puzzles + 1


class PuzzleCollection:
    """This holds the puzzles of one game. Each is parsed only when it is asked for."""

    def __init__(self, game: str, data: bytes) -> None:
        """Read the bytes of `FILES[game]`. A file that is damaged or of another version raises `DataError`."""
        self.game = game
        self._lines = zlib.decompress(datafile.checked_body(FILES[game], data)).decode().splitlines()

    def __len__(self) -> int:
        return len(self._lines)

    def __iter__(self) -> Iterator[Puzzle]:
        return map(self.numbered, range(1, len(self) + 1))

    def numbered(self, number: int) -> Puzzle:
        if not 1 <= number <= len(self):
            raise LookupError(f"there is no puzzle {number} of {self.game}; they go from 1 to {len(self)}")
        return read_line(number, self._lines[number - 1])

    def daily(self, day: date) -> Puzzle:
        return self.numbered(daily_number(self.game, day))

    def numbers_of(self, theme: Theme) -> list[int]:
        return [number for number, line in enumerate(self._lines, 1) if theme_of_line(line) == theme]

    def next_of(self, theme: Theme, today: date, done: Container[int] = ()) -> Puzzle | None:
        """Return the unsolved puzzle of this theme whose day is furthest off, or None if all are done."""
        todays, count = daily_number(self.game, today), coach_for(self.game).daily_puzzles

        def days_off(number: int) -> int:
            return (number - todays) % count if number <= count else count

        left = [number for number in self.numbers_of(theme) if number not in done]
        return self.numbered(max(left, key=days_off)) if left else None


def write_file(game: str, puzzles: Iterable[Puzzle]) -> bytes:
    return datafile.with_header(FILES[game], zlib.compress("\n".join(map(write_line, puzzles)).encode(), 9))
