"""Jobs are background work. Each has a key, and ends when another takes its key or when its owner stops it."""

import time
from collections.abc import Awaitable, Callable, Generator
from typing import TypeVar

from fritz.shell.host import CancelTask, Host, LoadError
from fritz.signals import Arguments, Signal

T = TypeVar("T")
Progress = TypeVar("Progress")
Job = Callable[[], Awaitable[None]]

SLICE_SECONDS = 0.008


class Jobs:
    """A group of jobs and subscriptions ends together, such as those of one screen."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._running: dict[str, CancelTask] = {}
        self._subscriptions: list[Callable[[], None]] = []
        self.failed: dict[str, Job] = {}
        """These jobs could not download something, and wait to be tried again."""
        self.progressed: Signal[Exception | None] = Signal()
        """This signal is sent when work has changed what the player should see, with the error if the work failed."""

    def start(self, key: str, job: Job, *, draws: bool = True) -> None:
        """Start a job. The screen is drawn when it ends, unless `draws` is false and all went well."""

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
            if draws or failure:
                self.progressed.send(failure)

        self.stop(key)
        self._running[key] = cancel = self._host.spawn(run())

    def run(self, work: Callable[[], object]) -> None:
        """Do some work at once, for an event from outside. Its result or its error is then shown, as a job's is."""
        failure = None
        try:
            work()
        except Exception as error:
            failure = error
        self.progressed.send(failure)

    def show_progress(self) -> None:
        """Have the screen drawn in the middle of a job."""
        self.progressed.send(None)

    def subscribe(self, signal: Signal[*Arguments], listener: Callable[[*Arguments], object]) -> None:
        """Listen to a signal until `stop_all` is called."""
        self._subscriptions.append(signal.subscribe(listener))

    def is_running(self, key: str) -> bool:
        return key in self._running

    def stop(self, key: str) -> None:
        self.failed.pop(key, None)
        if cancel := self._running.pop(key, None):
            cancel()

    def stop_all(self) -> None:
        for key in [*self._running, *self.failed]:
            self.stop(key)
        while self._subscriptions:
            self._subscriptions.pop()()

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
