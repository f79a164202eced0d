"""Advice aims at points or at wins. This module picks the aim, and puts the gambler's advice into words."""

from fritz.bots.computer import BotCache, computer_for
from fritz.bots.work import finish
from fritz.coach.study import Option
from fritz.games.protocol import NotationError, State


def gambles_for(view: State, aim: str | None, bot_cache: BotCache, most: int) -> list[Option]:
    """Return the gambler's best moves if the aim calls for them, and none if the expert serves or there is no aim."""
    if aim not in (None, "points", "wins"):
        raise ValueError(f"the aim must be points or wins, not {aim!r}")
    computer = computer_for(view.game)
    experts_aim = "wins" if computer.values_are_chances else "points"
    if aim in (None, experts_aim):
        return []
    if aim == "points" or not (gambler := computer.gambler):
        raise NotationError(f"{view.game} cannot be played for {aim}; its aim is {experts_aim}")
    choices, solver = finish(gambler.winning_chances(view, bot_cache, (), ())), finish(bot_cache.solver(view))
    if not view.dice:
        return [Option(*choices[0], 0.0, "A turn starts with a toss of all five dice")][: max(0, most)]
    found = []
    for move, chance in choices[: max(0, most)]:
        total = solver.move_value(view, move)
        cost = round(solver.value(view) - total, 2)
        standing = f"{cost:.2f} below the best for points" if cost else "the best for points"
        found.append(Option(move, chance, choices[0].value - chance, f"Expects a total of {total:.2f}, {standing}"))
    return found
