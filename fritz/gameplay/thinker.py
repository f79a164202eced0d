"""Runs the computer's thinking between frames, fetching its data on the way. It loads late, with the bots."""

from collections.abc import Generator
from typing import TypeVar

from fritz.bots.datafile import DataError
from fritz.bots.knowledge import Knowledge
from fritz.bots.player import choose
from fritz.games.protocol import Move, State
from fritz.shell.host import Host, LoadError
from fritz.shell.jobs import between_frames

T = TypeVar("T")


class Thinker:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.knowledge = Knowledge()

    async def about(self, position: State, work: Generator[None, None, T]) -> T:
        for name in self.knowledge.missing(position):
            try:
                self.knowledge.add(name, await self._host.load(f"data/{name}"))
            except DataError as error:
                raise LoadError(name) from error
        return await between_frames(self._host, work)

    async def choose(self, view: State, level: str, noise: str) -> Move:
        return await self.about(view, choose(view, level, self.knowledge, noise))
