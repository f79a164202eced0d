"""Fetch a game's puzzles when they are wanted, and find out which of them this player has done."""

from contextlib import suppress
from datetime import date

from fritz.bots.datafile import DataError
from fritz.coach.puzzles.collection import FILES, PuzzleCollection, daily_number
from fritz.shell.host import Host, LoadError
from fritz.store.library import Library
from fritz.store.tries import DAILY, days_by_item, is_solved

DAILY_GAME = "fritz"


async def load_puzzles(host: Host, game: str) -> PuzzleCollection:
    try:
        return PuzzleCollection(game, await host.load(f"data/{FILES[game]}"))
    except DataError as error:
        raise LoadError(FILES[game]) from error


def numbered_item(game: str, number: int) -> str:
    return f"{game}-{number}"


def solved_and_tried(library: Library, game: str, today: str) -> tuple[set[int], set[int]]:
    """Return the numbers of the solved puzzles, and of those tried today. A daily puzzle counts under its number."""
    solved, tried = set(), set()
    for item, days in days_by_item(library).items():
        if (number := _number_of(item, game)) and is_solved(library, item, days):
            solved.add(number)
        if number and today in days:
            tried.add(number)
    return solved, tried


def _number_of(item: str, game: str) -> int:
    with suppress(ValueError):
        if game == DAILY_GAME and item.startswith(DAILY):
            return daily_number(game, date.fromisoformat(item.removeprefix(DAILY)))
        return int(item.removeprefix(f"{game}-"))
    return 0
