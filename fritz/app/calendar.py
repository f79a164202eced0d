"""The calendar tells its listeners when the local date changes while the page is open."""

from fritz.shell.host import Host
from fritz.signals import Signal


class Calendar:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._last_seen = self.today
        self.changed: Signal[()] = Signal()

    @property
    def today(self) -> str:
        """This is the local date, such as `2027-01-31`."""
        return self._host.now()[:10]

    @property
    def is_behind(self) -> bool:
        """This is true if the date has changed since the listeners were last told."""
        return self._last_seen != self.today

    def catch_up(self) -> None:
        if self.is_behind:
            self._last_seen = self.today
            self.changed.send()
