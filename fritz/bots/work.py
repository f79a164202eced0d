"""Long work is written as a generator, so that the page can run it in steps between frames."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]
"""Work is a generator that yields every few milliseconds and returns its result. It may be dropped at any yield."""


def finish(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
