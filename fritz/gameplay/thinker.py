"""Runs the computer's thinking between frames, fetching its data on the way. It loads late, with the bots."""

from collections.abc import Generator, Sequence
from typing import TypeVar

from fritz.bots.datafile import DataError
from fritz.bots.knowledge import Knowledge
from fritz.bots.player import choose
from fritz.coach.gambles import Gamble, as_gamble, best_gamble
from fritz.games.protocol import Move, State
from fritz.match.events import Step
from fritz.match.match import Match
from fritz.match.seats import GAMBLER
from fritz.match.turns import tosses_so_far
from fritz.shell.host import Host, LoadError
from fritz.shell.jobs import between_frames

T = TypeVar("T")


class Thinker:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.knowledge = Knowledge()

    async def about(self, position: State, work: Generator[None, None, T], level: str = "expert") -> T:
        for name in self.knowledge.missing(position, level):
            try:
                self.knowledge.add(name, await self._host.load(f"data/{name}"))
            except DataError as error:
                raise LoadError(name) from error
        return await between_frames(self._host, work)

    async def choose(self, match: Match, level: str) -> Move:
        view, tosses = match.view, tosses_so_far(match.steps)
        return await self.about(view, choose(view, level, self.knowledge, match.log.id, tosses), level)

    async def gamble(self, view: State, steps: Sequence[Step], move: Move | None = None) -> Gamble | None:
        """The best gamble after these steps, or with a move, that one if it is a right gamble."""
        tosses = tosses_so_far(steps)
        if move:
            return await self.about(view, as_gamble(view, move, self.knowledge, tosses), GAMBLER)
        return await self.about(view, best_gamble(view, self.knowledge, tosses), GAMBLER)
