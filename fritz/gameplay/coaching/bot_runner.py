"""The page runs the computer and the coach through this module, which is loaded only when it is first needed."""

from collections.abc import Generator, Sequence
from typing import TypeVar

from fritz.bots.computer import BotCache
from fritz.bots.datafile import DataError
from fritz.bots.player import choose
from fritz.coach.gambles import Gamble, as_gamble, best_gamble
from fritz.games.protocol import Move, State
from fritz.games.registry import GAMBLER
from fritz.match.events import Step
from fritz.match.match import Match
from fritz.match.turns import tosses_so_far
from fritz.shell.host import Host, LoadError
from fritz.shell.jobs import between_frames

T = TypeVar("T")


class BotRunner:
    """The runner does the computer's work between frames, and fetches the data that the work needs."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.bot_cache = BotCache()

    async def run(self, position: State, work: Generator[None, None, T], level: str = "expert") -> T:
        """Fetch the data that this level needs for the position, run the work, and return its result."""
        for name in self.bot_cache.missing(position, level):
            try:
                self.bot_cache.add(name, await self._host.load(f"data/{name}"))
            except DataError as error:
                raise LoadError(name) from error
        return await between_frames(self._host, work)

    async def choose(self, match: Match, level: str) -> Move:
        view, tosses = match.view, tosses_so_far(match.steps)
        return await self.run(view, choose(view, level, self.bot_cache, match.log.id, tosses), level)

    async def gamble(self, view: State, steps: Sequence[Step], move: Move | None = None) -> Gamble | None:
        """Return the best gamble after these steps. Given a move, return that if it is a right gamble."""
        tosses = tosses_so_far(steps)
        if move:
            return await self.run(view, as_gamble(view, move, self.bot_cache, tosses), GAMBLER)
        return await self.run(view, best_gamble(view, self.bot_cache, tosses), GAMBLER)
