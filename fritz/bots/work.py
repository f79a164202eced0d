"""Long work as a generator, so that a page can step it between frames."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]
"""Yields every few milliseconds, and returns its result. It may be dropped at any yield."""


def finish(work: Work[T]) -> T:
    """Do all of the work at once."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
