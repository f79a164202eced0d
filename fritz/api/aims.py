"""What advice aims at, and the gambler's advice in words."""

from typing import NamedTuple

from fritz.bots.gambler import winning_chances
from fritz.bots.knowledge import Knowledge
from fritz.bots.work import finish
from fritz.games.protocol import Move, NotationError, State


class Gamble(NamedTuple):
    move: Move
    value: float
    loss: float
    reason: str


def needs_gambler(view: State, aim: str | None) -> bool:
    """With no aim, each game has its expert's: the win in Fritz, and points in Yatzy Duel."""
    if aim not in (None, "points", "wins"):
        raise ValueError(f"the aim must be points or wins, not {aim!r}")
    if aim == "points" and view.game == "fritz":
        raise NotationError("only Yatzy Duel can be played for points; in Fritz the aim is wins")
    return aim == "wins" and view.game == "yatzy"


def gambler_options(view: State, knowledge: Knowledge, most: int) -> list[Gamble]:
    choices, turn = finish(winning_chances(view, knowledge)), finish(knowledge.turn(view))
    if not view.dice:
        return [Gamble(*choices[0], 0.0, "A turn starts with a toss of all five dice")][: max(0, most)]
    found = []
    for move, chance in choices[: max(0, most)]:
        total = turn.move_value(view, move)
        cost = round(turn.value(view) - total, 2)
        standing = f"{cost:.2f} below the best for points" if cost else "the best for points"
        found.append(Gamble(move, chance, choices[0].value - chance, f"Expects a total of {total:.2f}, {standing}"))
    return found
