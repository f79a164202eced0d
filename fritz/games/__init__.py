"""This package holds the rules of the games, and reads and writes their positions."""

from functools import lru_cache

from fritz.games.extraction import extract_position
from fritz.games.protocol import AnyGame as AnyGame
from fritz.games.protocol import NotationError, State
from fritz.games.registry import SpecView, game_choices
from fritz.games.text import MAX_LINE, quoted, tidy

GAMES: SpecView[AnyGame] = SpecView(lambda spec: spec.rules)
GAME_CHOICES: SpecView[AnyGame] = SpecView(lambda spec: spec.rules, game_choices)
"""This table gives the rules for the name of each game and of each variant."""


def game_named(name: str) -> AnyGame:
    """Return the rules for a name as a user typed it. An unknown name raises `NotationError`."""
    try:
        return GAMES[tidy(name)]
    except KeyError:
        raise NotationError(f"GAME must be {' or '.join(GAMES)}, not {quoted(name)}") from None


@lru_cache(maxsize=32)
def parse_position(text: str) -> State:
    """Read a position of any game, even if a mail program or a chat has wrapped or quoted it."""
    try:
        return _parse_bare(text)
    except NotationError:
        if len(text) > MAX_LINE or not (bare := extract_position(text)):
            raise
    return _parse_bare(bare)


def _parse_bare(text: str) -> State:
    return game_named(tidy(text).partition(" ")[0]).parse(text)


def format_position(position: State) -> str:
    return GAMES[position.game].format(position)
