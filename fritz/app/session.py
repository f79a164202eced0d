"""The session is all that a feature may use of the page."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar, cast

from fritz.app.calendar import Calendar
from fritz.app.router import Router
from fritz.shell.host import PageHost
from fritz.shell.jobs import Jobs
from fritz.shell.overlay import Overlay
from fritz.store.library import Library
from fritz.store.settings import Preferences, Settings

T = TypeVar("T")

READING_JOB = "library"


class Session(NamedTuple):
    """The page builds one session, and hands it to every screen and dialog."""

    host: PageHost
    library: Library
    preferences: Preferences
    calendar: Calendar
    router: "Router[Session]"
    overlay: Overlay
    jobs: Jobs
    """These jobs end when the screen is left."""
    lasting_jobs: Jobs
    """These jobs go on from screen to screen."""
    kept: dict[object, object]
    """This holds the objects that `shared` has made."""

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def is_reading_library(self) -> bool:
        """This is true while a long list of stored games is still being read in the background."""
        return self.lasting_jobs.is_running(READING_JOB)

    def shared(self, kind: Callable[["Session"], T]) -> T:
        """Return the page's one object of this class. It is for state that outlives a screen, such as an import."""
        if kind not in self.kept:
            self.kept[kind] = kind(self)
        return cast(T, self.kept[kind])
