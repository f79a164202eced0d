"""Sort the stored games into lists, and say which of them count."""

from functools import lru_cache

from fritz.match.chance import Need, Shared
from fritz.match.log import Log
from fritz.match.setup import Purpose
from fritz.store.library import Damaged, Library
from fritz.store.saves import Save


def counts(log: Log) -> bool:
    """Tell whether a game enters the statistics."""
    return log.setup.purpose not in (Purpose.PRACTICE, Purpose.GUEST)


def need_of(save: Save) -> Need:
    return save.log.setup.dice.need if isinstance(save.log.setup.dice, Shared) else Need.NOTHING


class Standings:
    """The standings sort the library's games into lists, newest first."""

    def __init__(self, library: Library) -> None:
        saves = library.saves()
        self.damaged: list[Damaged] = library.damaged()
        self.unfinished: list[Save] = []
        self.finished: list[Save] = []
        practice = [save.log for save in saves if save.log.setup.purpose == Purpose.PRACTICE and not save.summary.over]
        practice.sort(key=lambda log: (bool(log.events), log.date))
        latest_tries = {log.setup.start: log.id for log in practice}
        for save in saves:
            log, setup = save.log, save.log.setup
            if save.summary.over:
                self.finished.append(save)
                self.unfinished += [save] * (need_of(save) == Need.SEND)  # The friend still waits for its end.
            elif setup.purpose != Purpose.PRACTICE or latest_tries[setup.start] == log.id:
                self.unfinished.append(save)


def finished_entries(library: Library) -> list[str]:
    """List the entries of all finished games, the archived ones too, newest first."""
    recent = (save.log.entry for save in standings_of(library).finished)
    return sorted({*recent, *library.archive.entries.values()}, reverse=True)


def standings_of(library: Library) -> Standings:
    """Return the library's standings. They are worked out again only after a game has changed."""
    return _standings(library, library.revision)


@lru_cache(maxsize=2)
def _standings(library: Library, _revision: int) -> Standings:
    return Standings(library)
