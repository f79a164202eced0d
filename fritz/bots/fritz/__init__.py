"""The computer plays Fritz for the win, with a neural network to value the end of each turn."""

from fritz.bots.computer import ComputerPlayer
from fritz.bots.fritz import levels, network, solver, yardstick
from fritz.games.fritz.rules import Position

COMPUTER: ComputerPlayer[Position] = ComputerPlayer(
    values_are_chances=True,
    expert_solver=solver.expert_solver,
    turn_key=lambda view: (view.mine._replace(extra_rolls=0), view.theirs),
    files_needed=lambda view, level: [network.FILE],
    weaker_levels=levels.WEAKER_LEVELS,
    baselines={"greedy": levels.greedy_move, "yardstick": yardstick.choose},
)
