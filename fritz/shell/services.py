"""A game on a screen needs only these few things, so it works alike on the page and in the element."""

from typing import Protocol

from fritz.shell.host import Host
from fritz.shell.jobs import Jobs
from fritz.shell.overlay import Overlay
from fritz.store.settings import Settings


class Services(Protocol):
    """The page's `Session` and the element's `ElementSession` both offer these services."""

    @property
    def host(self) -> Host: ...
    @property
    def overlay(self) -> Overlay: ...
    @property
    def jobs(self) -> Jobs: ...
    @property
    def settings(self) -> Settings: ...
