"""The rules of both games, and the way from a line of text to the game that it belongs to."""

from functools import lru_cache
from typing import cast

from fritz.games.fritz import FRITZ
from fritz.games.fritz.scorepad import SCOREPAD
from fritz.games.protocol import Game, Move, NotationError, State
from fritz.games.text import MAX_LINE, quoted, tidy
from fritz.games.undressing import undressed
from fritz.games.yatzy import YATZY

AnyGame = Game[State, Move]
"""For code that serves every game. It may hand a game only that game's own positions."""

GAMES = {"fritz": cast(AnyGame, FRITZ), "yatzy": cast(AnyGame, YATZY)}
WITH_REAL_DICE = {"fritz": cast(AnyGame, SCOREPAD)}
"""The games that can be scored without seeing the dice."""
GAME_CHOICES = {choice: game for name, game in GAMES.items() for choice in (name, *game.variants)}
"""What a player can choose to play: each game, and its variants."""


def game_named(name: str) -> AnyGame:
    try:
        return GAMES[tidy(name)]
    except KeyError:
        raise NotationError(f"GAME must be {' or '.join(GAMES)}, not {quoted(name)}") from None


@lru_cache(maxsize=32)
def parse_position(text: str) -> State:
    """Read a position of either game."""
    try:
        return _parse_bare(text)
    except NotationError:
        if len(text) > MAX_LINE or not (bare := undressed(text)):
            raise
    return _parse_bare(bare)


def _parse_bare(text: str) -> State:
    return game_named(tidy(text).partition(" ")[0]).parse(text)


def format_position(position: State) -> str:
    return GAMES[position.game].format(position)
