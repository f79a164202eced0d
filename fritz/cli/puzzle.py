"""`fritz puzzle` prints the puzzle of a day."""

import argparse
import json
import re
from datetime import date

from fritz.bots.stored import disk_cache, read_file
from fritz.bots.work import finish
from fritz.cli.options import read_by
from fritz.coach.puzzles import FILES, Puzzle, PuzzleCollection, question
from fritz.coach.study import study
from fritz.coach.themes import theme_name
from fritz.dice import write_faces
from fritz.games import GAMES
from fritz.games.protocol import NotationError
from fritz.games.text import quoted, tidy


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games = "%(choices)s; default: fritz"
    parser.add_argument("game", metavar="GAME", nargs="?", type=tidy, choices=list(GAMES), default="fritz", help=games)
    parser.add_argument("--date", metavar="YYYY-MM-DD", type=read_by(_date), help="default: today, by the local clock")
    parser.add_argument("--answer", action="store_true", help="print the right move too, and why")
    parser.add_argument("--json", action="store_true", help="print one line of JSON, with the answer")


def _date(text: str) -> date:
    if not (parts := re.fullmatch(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", text)):
        raise ValueError(f"a date is written YYYY-MM-DD, like 2027-03-09, not {quoted(text)}")
    try:
        return date(*map(int, parts.groups()))
    except ValueError:
        raise ValueError(f"the calendar has no day {parts[0]}") from None


def run(arguments: argparse.Namespace) -> None:
    if arguments.game not in FILES:
        raise NotationError(f"{arguments.game} has no puzzles")
    day = arguments.date or date.today()
    puzzle = PuzzleCollection(arguments.game, read_file(FILES[arguments.game])).daily(day)
    if arguments.json:
        print(_as_json(puzzle, day))
    else:
        print(*_question(puzzle, day), *(_answer(puzzle) if arguments.answer else ()), sep="\n")


def _as_json(puzzle: Puzzle, day: date) -> str:
    game = GAMES[puzzle.position.game]
    answer = {
        "game": game.name,
        "date": day.isoformat(),
        "number": puzzle.number,
        "position": game.format(puzzle.position),
        "best": [*map(game.format_move, puzzle.best)],
        "tempting": game.format_move(puzzle.tempting),
        "theme": puzzle.theme,
        "difficulty": puzzle.difficulty,
    }
    return json.dumps(answer)


def _question(puzzle: Puzzle, day: date) -> list[str]:
    position = puzzle.position
    return [
        f"Puzzle {puzzle.number}, for {day.isoformat()}. The program rates it {puzzle.difficulty}.",
        f"  {GAMES[position.game].format(position)}",
        f"You are player 1, with {write_faces(position.dice)} after throw {position.rolls}. {question(puzzle)}",
    ]


def _answer(puzzle: Puzzle) -> list[str]:
    write = GAMES[puzzle.position.game].format_move
    studied = finish(study(puzzle.position, disk_cache()))
    _best, tempting = finish(studied.compare(puzzle.tempting))
    return [
        f"Right: {' or '.join(map(write, puzzle.best))}",
        f"Chosen by a weaker level: {write(puzzle.tempting)}",
        f"  {tempting.reason}",
        f"The program's theme: {theme_name(puzzle.theme)}",
    ]
