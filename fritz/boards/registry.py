"""The board for each game."""

from typing import cast

from fritz.boards.common.board import AnyBoard
from fritz.boards.common.words import Labels
from fritz.boards.fritz.board import FritzBoard
from fritz.boards.fritz.scorepad import ScorepadBoard
from fritz.boards.yatzy.board import YatzyBoard
from fritz.games import GAME_CHOICES, GAMES, WITH_REAL_DICE, AnyGame

_BOARDS = {
    GAMES["fritz"]: cast(AnyBoard, FritzBoard()),
    WITH_REAL_DICE["fritz"]: cast(AnyBoard, ScorepadBoard()),
    GAMES["yatzy"]: cast(AnyBoard, YatzyBoard()),
}
BOARDS = {name: _BOARDS[game] for name, game in GAMES.items()}


def board_for(game: AnyGame) -> AnyBoard:
    return _BOARDS[game]


def labels_for(choice: str) -> Labels:
    """Of a game or a variant."""
    words = _BOARDS[GAME_CHOICES[choice]].words
    return words.labels() if choice in GAMES else words.variant_labels(choice)
