"""A puzzle is a position from play with one clearly best move. Each game's are lines of a file in assets/data."""

import zlib
from collections.abc import Container, Iterable, Iterator
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from fritz.bots import datafile
from fritz.bots.computer import computer_for
from fritz.coach.game_coach import coach_for
from fritz.coach.themes import Theme
from fritz.games import GAMES, parse_position
from fritz.games.protocol import Move, State
from fritz.games.registry import GameSpec, SpecView
from fritz.language import _


class Difficulty(StrEnum):
    """Difficulty says how often the weaker levels go wrong. No person has rated a puzzle."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def difficulty_name(difficulty: Difficulty) -> str:
    return {Difficulty.EASY: _("Easy"), Difficulty.MEDIUM: _("Medium"), Difficulty.HARD: _("Hard")}[difficulty]


class Puzzle(NamedTuple):
    number: int
    """Numbers start at 1 in each game, and name the same puzzle in every later release."""
    theme: Theme
    difficulty: Difficulty
    position: State
    """The first seat is always to move in this position."""
    best: tuple[Move, ...]
    """These are the right moves. If there are several, they are worth exactly the same."""
    tempting: Move
    """This is a wrong move that a weaker level makes."""


def question(puzzle: Puzzle) -> str:
    if computer_for(puzzle.position.game).values_are_chances:
        return _("Which move gives you the best chance of winning?")
    return _("Which move brings you the most points in the long run?")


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
        theme, difficulty, text, *moves = self._lines[number - 1].split("\t")
        position = parse_position(text)
        tempting, *best = map(GAMES[position.game].parse_move, moves)
        return Puzzle(number, Theme(theme), Difficulty(difficulty), position, tuple(best), tempting)

    def daily(self, day: date) -> Puzzle:
        return self.numbered(daily_number(self.game, day))

    def numbers_of(self, theme: Theme) -> list[int]:
        return [number for number, line in enumerate(self._lines, 1) if line.partition("\t")[0] == theme]

    def next_of(self, theme: Theme, today: date, done: Container[int] = ()) -> Puzzle | None:
        """Return the unsolved puzzle of this theme whose day is furthest off, or None if all are done."""
        todays, count = daily_number(self.game, today), coach_for(self.game).daily_puzzles

        def days_off(number: int) -> int:
            return (number - todays) % count if number <= count else count

        left = [number for number in self.numbers_of(theme) if number not in done]
        return self.numbered(max(left, key=days_off)) if left else None


def write_file(game: str, puzzles: Iterable[Puzzle]) -> bytes:
    return datafile.with_header(FILES[game], zlib.compress("\n".join(map(_line, puzzles)).encode(), 9))


def _line(puzzle: Puzzle) -> str:
    game = GAMES[puzzle.position.game]
    moves = map(game.format_move, (puzzle.tempting, *puzzle.best))
    return "\t".join([puzzle.theme, puzzle.difficulty, game.format(puzzle.position), *moves])
