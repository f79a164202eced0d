"""The puzzles of one game, as they are kept in assets/data: a line of text for each, compressed."""

import zlib
from collections.abc import Container, Iterable, Iterator
from datetime import date

from fritz.bots import datafile
from fritz.coach.puzzles.puzzle import Puzzle, read_line, theme_of_line, write_line
from fritz.coach.themes import Theme

FILES = {"fritz": "puzzles-fritz.bin", "yatzy": "puzzles-yatzy.bin"}

FIRST_DAY = date(2027, 1, 1)
DAILY = {"fritz": 1100, "yatzy": 365}
"""So many puzzles take turns as the day's, the first on `FIRST_DAY`. A date keeps its puzzle for ever, so neither
these numbers nor those puzzles may change. New puzzles go after them."""


def daily_number(game: str, day: date) -> int:
    """`day` is the player's local date."""
    return (day - FIRST_DAY).days % DAILY[game] + 1


class Puzzles:
    """A line is read only when its puzzle is asked for."""

    def __init__(self, game: str, data: bytes) -> None:
        """`data` is the file `FILES[game]`. One that is damaged or of another version raises `DataError`."""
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
        """A puzzle of this theme that is not done, or None if all are. It is the one whose day is furthest off."""
        todays = daily_number(self.game, today)

        def days_off(number: int) -> int:
            return (number - todays) % DAILY[self.game] if number <= DAILY[self.game] else DAILY[self.game]

        left = [number for number in self.numbers_of(theme) if number not in done]
        return self.numbered(max(left, key=days_off)) if left else None


def write_file(game: str, puzzles: Iterable[Puzzle]) -> bytes:
    return datafile.wrapped(FILES[game], zlib.compress("\n".join(map(write_line, puzzles)).encode(), 9))
