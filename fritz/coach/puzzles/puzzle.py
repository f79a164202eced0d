from enum import StrEnum
from typing import NamedTuple

from fritz.bots.computer import computer_for
from fritz.coach.themes import Theme
from fritz.games import GAMES, parse_position
from fritz.games.protocol import Move, State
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


def write_line(puzzle: Puzzle) -> str:
    game = GAMES[puzzle.position.game]
    moves = map(game.format_move, (puzzle.tempting, *puzzle.best))
    return "\t".join([puzzle.theme, puzzle.difficulty, game.format(puzzle.position), *moves])


def read_line(number: int, line: str) -> Puzzle:
    theme, difficulty, text, *moves = line.split("\t")
    position = parse_position(text)
    tempting, *best = map(GAMES[position.game].parse_move, moves)
    return Puzzle(number, Theme(theme), Difficulty(difficulty), position, tuple(best), tempting)


def theme_of_line(line: str) -> Theme:
    return Theme(line.partition("\t")[0])
