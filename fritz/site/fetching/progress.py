"""This module tells the terminal what a slow step is doing."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def step(label: str) -> Iterator[None]:
    """Print `label`, a dot for each second that the block takes, and how it ended."""
    finished = threading.Event()

    def tick() -> None:
        while not finished.wait(1):
            _say(".")

    _say(f"{label} ...")
    ticker = threading.Thread(target=tick, daemon=True)
    ticker.start()
    started, ending = time.monotonic(), "failed"
    try:
        yield
        ending = f"{time.monotonic() - started:.1f} s"
    finally:
        finished.set()
        ticker.join()
        _say(f" {ending}\n")


def _say(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)
