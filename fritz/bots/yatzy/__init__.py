"""The computer plays Yatzy Duel exactly for points, from tables. As the gambler, it plays for the win."""

from fritz.bots.computer import ComputerPlayer, Gambler
from fritz.bots.yatzy import levels, solver, table
from fritz.bots.yatzy.gambler import network, ranking
from fritz.games.protocol import Order
from fritz.games.registry import GAMBLER
from fritz.games.yatzy.rules import Position


def _files_needed(view: Position, level: str) -> list[str]:
    return [name for name in (table.FILES.get(view.round), network.FILE if level == GAMBLER else None) if name]


COMPUTER: ComputerPlayer[Position] = ComputerPlayer(
    values_are_chances=False,
    expert_solver=solver.expert_solver,
    turn_key=lambda view: view.mine.entries,
    files_needed=_files_needed,
    weaker_levels=levels.WEAKER_LEVELS,
    gambler=Gambler(ranking.best_move, ranking.winning_chances, has_opponent=lambda view: view.order != Order.ALONE),
    baselines={"greedy": levels.greedy_move},
)
