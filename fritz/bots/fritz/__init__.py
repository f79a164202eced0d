"""The computer plays Fritz for the win, with a neural network to value the end of each turn."""

from typing import cast

from fritz.bots.computer import ComputerPlayer
from fritz.bots.fritz import levels, network, solver, yardstick
from fritz.games.fritz.notation import format_ending
from fritz.games.fritz.rules import Penalty, Position, Use

COMPUTER: ComputerPlayer[Position] = ComputerPlayer(
    values_are_chances=True,
    expert_solver=solver.expert_solver,
    turn_key=lambda view: (view.mine._replace(extra_rolls=0), view.theirs),
    format_ending=lambda view, move: format_ending(view, cast(Use | Penalty, move)),
    data_files=(network.FILE,),
    files_needed=lambda view, level: [network.FILE],
    weaker_levels=levels.WEAKER_LEVELS,
    baselines={"greedy": levels.greedy_move, "yardstick": yardstick.choose},
)
