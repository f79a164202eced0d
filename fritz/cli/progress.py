"""A progress bar for long runs. It needs only the standard library, so `fritz arena` runs on a bare Python."""

import sys
import time

WIDTH = 30


class Bar:
    """Redraws one line on a terminal; in a log, writes a line for each tenth."""

    def __init__(self, label: str, total: int, done: int = 0) -> None:
        self._label, self._total, self._first = label, total, done
        self._started, self._shown = time.monotonic(), -1

    def show(self, done: int) -> None:
        live, finished = sys.stderr.isatty(), done >= self._total
        step = done * (1000 if live else 10) // self._total
        if step == self._shown:
            return
        self._shown = step
        pace = (time.monotonic() - self._started) / max(1, done - self._first)
        minutes, seconds = divmod(round(pace * (self._total - done)), 60)
        bar = f"{self._label} [{'#' * (WIDTH * done // self._total):{WIDTH}}] {done:,}/{self._total:,}"
        line = bar if finished else f"{bar}, {minutes}:{seconds:02} left"
        print(f"\r{line:79}" if live else line, end="\n" if finished or not live else "", file=sys.stderr, flush=True)
