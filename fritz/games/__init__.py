"""The rules of both games, and the way from a line of text to the game that it belongs to."""

from functools import lru_cache
from typing import Any

from fritz.games.fritz import FRITZ
from fritz.games.protocol import Game, NotationError, State
from fritz.games.text import quoted, tidy
from fritz.games.yatzy import YATZY

AnyGame = Game[Any, Any]

GAMES: dict[str, AnyGame] = {game.name: game for game in (FRITZ, YATZY)}


def game_named(name: str) -> AnyGame:
    try:
        return GAMES[tidy(name)]
    except KeyError:
        raise NotationError(f"GAME must be {' or '.join(GAMES)}, not {quoted(name)}") from None


@lru_cache(maxsize=32)
def parse_position(text: str) -> State:
    """Read a position of either game."""
    position: State = game_named(tidy(text).partition(" ")[0]).parse(text)
    return position


def format_position(position: State) -> str:
    return GAMES[position.game].format(position)
