"""This keeps the browser's history in step with the router.

A trail lists what lies behind the player, from the start screen to what is in front. Each item of the trail is one
entry of the history, and each entry stores the trail up to itself, so that a reload knows the way back.
"""

from itertools import takewhile

from fritz.shell.host import PageHost

OVERLAY = "?"
"""This starts the item of a dialog or a panel, whose entry has the address of the screen under it."""
SPARE_WRITES = 50
"""Safari refuses more than 100 writes in 30 seconds. After this many, the address changes only once a second."""
_NOT_OURS = "\n"


def address_of(trail: list[str]) -> str:
    return next(item for item in reversed(trail) if not item.startswith(OVERLAY))


class HistoryWriter:
    """The router changes the screen at once. The history follows later, since going back in it takes a while."""

    def __init__(self, host: PageHost) -> None:
        self._host, self._history = host, host.history
        self._wanted: list[str] = []
        self._stored: list[str] = []
        """This is the trail in the history's present entry."""
        self._is_going_back = False
        self._skipped_from = 0
        """This is the first entry that Back would jump over, if there is one. It is added again at the next tap."""
        self._recent_writes = 0

    def arrived(self, stored: list[str], address: str) -> list[str] | None:
        """Note that the browser is at another entry. An entry that a link has made has no `stored` trail.

        Return the trail that the player asks for, or None if it was this object that went there.
        """
        is_ours = bool(stored) and address_of(stored) == address
        was_going_back, self._is_going_back = self._is_going_back, False
        if is_ours:
            self._stored = stored
            return None if was_going_back else stored
        # The link before this one may still be waiting for its trail to be written.
        below = self._wanted if self._stored == [*self._wanted[:-1], _NOT_OURS] else self._stored
        below = below[:-1] if below and address_of(below) == address else below
        self._stored = [*below, _NOT_OURS]
        return [*below, address]

    def follow(self, wanted: list[str]) -> None:
        """Bring the history into line with a trail."""
        self._wanted = wanted
        if self._is_going_back or (wanted == self._stored and not self._skipped_from):
            return
        if self._skipped_from and not self._history.would_skip_a_push:
            skipped, self._skipped_from = len(self._stored) - self._skipped_from, 0
            if skipped > 0:
                self._go_back(skipped)
                return
        same = len([*takewhile(lambda pair: pair[0] == pair[1], zip(wanted, self._stored, strict=False))])
        if (spare := len(self._stored) - min(same + 1, len(wanted))) > 0:
            self._go_back(spare)
        elif len(wanted) > len(self._stored) or self._recent_writes < SPARE_WRITES:
            for length in range(same + 1, len(wanted) + 1):
                if not self._write(wanted[:length]):
                    return

    def _write(self, trail: list[str]) -> bool:
        is_new = len(trail) > len(self._stored)
        if not self._recent_writes:
            self._host.spawn(self._count_down())
        self._recent_writes += 1
        if not (self._history.push if is_new else self._history.replace)(trail, address_of(trail)):
            return False
        if is_new and self._history.would_skip_a_push:
            self._skipped_from = min(self._skipped_from or len(trail), len(trail) - 1)
        self._stored = trail
        return True

    async def _count_down(self) -> None:
        """Allow one more write each second, and make any write that has had to wait."""
        while True:
            await self._host.sleep(1)
            self._recent_writes = max(1, min(self._recent_writes, SPARE_WRITES) - 1)
            if self._wanted != self._stored:
                self.follow(self._wanted)
            elif self._recent_writes == 1:
                self._recent_writes = 0
                return

    def _go_back(self, entries: int) -> None:
        self._is_going_back = True
        self._history.go_back(entries)
