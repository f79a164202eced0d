"""Long work, done in slices short enough not to hold up a frame."""

import time
from collections.abc import Generator
from typing import TypeVar

from fritz.app.host import Host

T = TypeVar("T")

SLICE_SECONDS = 0.008


async def between_frames(host: Host, work: Generator[object, None, T]) -> T:
    await host.sleep(0)
    started = time.perf_counter()
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        if time.perf_counter() - started > SLICE_SECONDS:
            await host.sleep(0)
            started = time.perf_counter()
