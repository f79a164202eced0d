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
        if self._is_going_back or self.trail == self._stored:
            return
        wanted = self.trail
        same = len([*takewhile(lambda pair: pair[0] == pair[1], zip(wanted, self._stored, strict=False))])
        spare = len(self._stored) - min(same + 1, len(wanted))
        if spare > 0:
            self._is_going_back = True
            self._history.go_back(spare)
            return
        for length in range(same + 1, len(wanted) + 1):
            write = self._history.replace if length == len(self._stored) else self._history.push
            self._stored = wanted[:length]
            write(self._stored, address_of(self._stored))
