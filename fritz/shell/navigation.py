"""Keeps the browser's history like the app's trail: the addresses from the start screen to what is in front."""

from itertools import takewhile

from fritz.shell.host import BrowserHistory

DIALOG = "?"
"""Starts the entry of a dialog, which has the address of the screen under it."""
_NOT_OURS = "\n"


def address_of(trail: list[str]) -> str:
    return next(entry for entry in reversed(trail) if not entry.startswith(DIALOG))


class Navigation:
    """The app changes its screen at once. The history follows, since going back in it takes a while."""

    def __init__(self, history: BrowserHistory) -> None:
        self._history = history
        self.trail: list[str] = []
        self._stored: list[str] = []
        """The trail of the history's present entry."""
        self._is_going_back = False
        self._skipped_from = 0
        """The first entry that Back would jump over, if any. It is added again at the next tap."""

    def arrived(self, stored: list[str], address: str) -> list[str] | None:
        """The browser is at another entry; one that a link made has no `stored` trail.

        Returns the trail that the player wants, or None if it was we who went there.
        """
        is_ours = bool(stored) and address_of(stored) == address
        was_going_back, self._is_going_back = self._is_going_back, False
        if is_ours:
            self._stored = stored
            return None if was_going_back else stored
        below = self._stored[:-1] if self._stored and address_of(self._stored) == address else self._stored
        self._stored = [*below, _NOT_OURS]
        return [*below, address]

    def follow(self) -> None:
        """Bring the history into line with `trail`."""
        if self._is_going_back or (self.trail == self._stored and not self._skipped_from):
            return
        if self._skipped_from and not self._history.would_skip_a_push:
            skipped, self._skipped_from = len(self._stored) - self._skipped_from, 0
            if skipped > 0:
                self._go_back(skipped)
                return
        wanted = self.trail
        same = len([*takewhile(lambda pair: pair[0] == pair[1], zip(wanted, self._stored, strict=False))])
        spare = len(self._stored) - min(same + 1, len(wanted))
        if spare > 0:
            self._go_back(spare)
            return
        for length in range(same + 1, len(wanted) + 1):
            is_new = length > len(self._stored)
            if is_new and self._history.would_skip_a_push:
                self._skipped_from = min(self._skipped_from or length, length - 1)
            self._stored = wanted[:length]
            (self._history.push if is_new else self._history.replace)(self._stored, address_of(self._stored))

    def _go_back(self, entries: int) -> None:
        self._is_going_back = True
        self._history.go_back(entries)
