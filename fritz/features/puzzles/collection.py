"""Fetch a game's puzzles when they are wanted, and find out which of them this player has done."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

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


class PuzzlesDone(NamedTuple):
    """These are numbers of puzzles. A daily puzzle counts under its number."""

    solved: set[int]
    tried_today: set[int]
    missed: list[int]
    """These were last missed on an earlier day, the latest first."""


def puzzles_done(library: Library, game: str, today: str) -> PuzzlesDone:
    items = sorted(days_by_item(library).items(), key=lambda pair: pair[1][-1], reverse=True)
    numbered = [(number, item, days) for item, days in items if (number := _number_of(item, game))]
    solved = {number for number, item, days in numbered if is_solved(library, item, days)}
    tried = {number for number, _item, days in numbered if today in days}
    missed = dict.fromkeys(number for number, _item, _days in numbered if number not in solved and number not in tried)
    return PuzzlesDone(solved, tried, [*missed])


def _number_of(item: str, game: str) -> int:
    with suppress(ValueError):
        if game == DAILY_GAME and item.startswith(DAILY):
            return daily_number(game, date.fromisoformat(item.removeprefix(DAILY)))
        return int(item.removeprefix(f"{game}-"))
    return 0
