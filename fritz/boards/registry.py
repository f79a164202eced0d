from collections.abc import Callable
from functools import cache
from typing import cast

from fritz.boards.common.board import AnyBoard
from fritz.boards.common.words import Labels
from fritz.games import AnyGame
from fritz.games.registry import SPECS, SpecView, load, spec_for


@cache
def _board(path: str) -> AnyBoard:
    return cast(Callable[[], AnyBoard], load(path))()


BOARDS: SpecView[AnyBoard] = SpecView(lambda spec: _board(spec.board))


def board_for(game: AnyGame) -> AnyBoard:
    """Return the board for a match's rules, which may be those of a scorepad."""
    spec = SPECS[game.name]
    return _board(spec.scorepad_board if game is spec.scorepad else spec.board)


def labels_for(choice: str) -> Labels:
    """Return the labels for the name of a game or of a variant."""
    words = _board(spec_for(choice).board).words
    return words.labels() if choice in SPECS else words.variant_labels(choice)
