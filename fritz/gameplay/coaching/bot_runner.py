"""The page runs the computer and the coach through this module. Their code is fetched when it is first needed."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from fritz.games.protocol import Move, State
from fritz.games.registry import GAMBLER
from fritz.match.match import Match
from fritz.match.turns import tosses_so_far
from fritz.shell.host import Host, LoadError
from fritz.shell.jobs import between_frames

if TYPE_CHECKING:
    from fritz.bots.computer import BotCache
    from fritz.bots.work import Work
    from fritz.coach.verdicts import Judgement

T = TypeVar("T")
TURN_JOB = "turn"
"""This job works out the opponent's next move, a hint or the tutor's opinion. Any move ends it."""


class BotRunner:
    """The runner does the computer's work between frames, and fetches the code and the data that the work needs."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._cache: BotCache | None = None

    async def run(self, position: State, work: "Callable[[BotCache], Work[T]]", level: str = "expert") -> T:
        """Fetch what this level needs for the position, run the work, and return its result."""
        await self._host.load_code()
        from fritz.bots.computer import BotCache
        from fritz.bots.datafile import DataError

        cache = self._cache = self._cache or BotCache()
        for name in cache.missing(position, level):
            try:
                cache.add(name, await self._host.load(f"data/{name}"))
            except DataError as error:
                raise LoadError(name) from error
        return await between_frames(self._host, work(cache))

    async def choose(self, match: Match, level: str) -> Move:
        await self._host.load_code()
        from fritz.bots.player import choose

        view, tosses = match.view, tosses_so_far(match.steps)
        return await self.run(view, lambda cache: choose(view, level, cache, match.log.id, tosses), level)

    async def ask(self, view: State, question: "Callable[[State, BotCache], Work[T]]") -> T:
        """Have the coach work on a position. It needs the gambler's data too, since a right gamble is no mistake."""
        return await self.run(view, lambda cache: question(view, cache), GAMBLER)

    async def judge(self, view: State, move: Move) -> "Judgement":
        await self._host.load_code()
        from fritz.coach.verdicts import judge

        return await self.ask(view, lambda view, cache: judge(view, move, cache))
