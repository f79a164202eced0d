"""The page runs the computer and the coach through this module, which is loaded only when it is first needed."""

from collections.abc import Callable
from typing import TypeVar

from fritz.bots.computer import BotCache
from fritz.bots.datafile import DataError
from fritz.bots.player import choose
from fritz.bots.work import Work
from fritz.coach.verdicts import Judgement, judge
from fritz.games.protocol import Move, State
from fritz.games.registry import GAMBLER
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

    async def run(self, position: State, work: Work[T], level: str = "expert") -> T:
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

    async def ask(self, view: State, question: Callable[[State, BotCache], Work[T]]) -> T:
        """Have the coach work on a position. It needs the gambler's data too, since a right gamble is no mistake."""
        return await self.run(view, question(view, self.bot_cache), GAMBLER)

    async def judge(self, view: State, move: Move) -> Judgement:
        return await self.ask(view, lambda view, bot_cache: judge(view, move, bot_cache))
