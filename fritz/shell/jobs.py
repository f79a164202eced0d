"""Background work. Each job has a key, and ends when another takes its key or when its owner stops it."""

import time
from collections.abc import Awaitable, Callable, Generator
from typing import TypeVar

from fritz.shell.host import Cancel, Host, LoadError

T = TypeVar("T")
Progress = TypeVar("Progress")
Job = Callable[[], Awaitable[None]]

SLICE_SECONDS = 0.008


class Jobs:
    def __init__(self, host: Host, on_end: Callable[[Exception | None], None]) -> None:
        self._host, self._on_end = host, on_end
        self._running: dict[str, Cancel] = {}
        self.failed: dict[str, Job] = {}
        """Those that a download failed, and that are still wanted."""

    def start(self, key: str, job: Job) -> None:
        async def run() -> None:
            failure = None
            try:
                await job()
            except Exception as error:
                failure = error
            if self._running.get(key) is cancel:
                del self._running[key]
                if isinstance(failure, LoadError):
                    self.failed[key] = job
            self._on_end(failure)

        self.stop(key)
        self._running[key] = cancel = self._host.spawn(run())

    def is_running(self, key: str) -> bool:
        return key in self._running

    def stop(self, key: str) -> None:
        self.failed.pop(key, None)
        if cancel := self._running.pop(key, None):
            cancel()

    def stop_all(self) -> None:
        for key in [*self._running, *self.failed]:
            self.stop(key)

    def retry(self) -> None:
        for key, job in [*self.failed.items()]:
            self.start(key, job)


async def between_frames(
    host: Host, work: Generator[Progress, None, T], on_pause: Callable[[Progress], None] | None = None
) -> T:
    """Do long work in slices that are too short to hold up a frame."""
    await host.sleep(0)
    started = time.perf_counter()
    while True:
        try:
            progress = next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        if time.perf_counter() - started > SLICE_SECONDS:
            if on_pause:
                on_pause(progress)
            await host.sleep(0)
            started = time.perf_counter()
