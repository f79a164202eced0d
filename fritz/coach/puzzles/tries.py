from typing import NamedTuple

from fritz.bots.computer import BotCache
from fritz.bots.player import check_move
from fritz.bots.work import Work
from fritz.coach.hints import judge
from fritz.coach.puzzles.puzzle import Puzzle
from fritz.coach.study import Option
from fritz.dice import ascending
from fritz.games import GAMES
from fritz.games.protocol import Move, Roll, State


class TryResult(NamedTuple):
    is_right: bool
    tried: Option
    """For a wrong try, this option's contrast says how it falls short, which can give the answer away."""
    answer: Option


def is_right(puzzle: Puzzle, move: Move) -> bool:
    """Check a move against the stored answer, with no other data. An illegal move raises `IllegalMoveError`."""
    check_move(puzzle.position, move)
    return _effect(puzzle.position, move) in [_effect(puzzle.position, best) for best in puzzle.best]


def judge_try(puzzle: Puzzle, move: Move, bot_cache: BotCache) -> Work[TryResult]:
    """Say whether a move solves the puzzle, and explain both it and the answer."""
    right = is_right(puzzle, move)
    same = (best for best in puzzle.best if _effect(puzzle.position, best) == _effect(puzzle.position, move))
    judgement = yield from judge(puzzle.position, next(same, move), bot_cache)
    return TryResult(right, judgement.chosen, judgement.chosen if right else judgement.best)


def _effect(position: State, move: Move) -> State | Move:
    """Return what a move does, which is the same for every way of writing one use of the dice."""
    return Roll(ascending(move.keep)) if isinstance(move, Roll) else GAMES[position.game].apply(position, move)
