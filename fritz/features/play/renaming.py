"""Correcting the names of the people at this screen."""

from collections.abc import Callable

from fritz.features.common.labels import same_names
from fritz.features.common.page import Page
from fritz.features.play.actions import KeepNames
from fritz.games.protocol import Seat
from fritz.language import _
from fritz.match.log import Log
from fritz.match.seats import MAX_NAME, Computer, clean_name
from fritz.shell.actions import Action
from fritz.shell.html import Content, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import form, name_field
from fritz.shell.wording import DEFAULT_NAMES, are_alike


def seats_to_rename(log: Log) -> list[Seat]:
    """None once a friend's device holds the names too."""
    is_shared = log.final or log.setup.has_friend
    return [] if is_shared else [seat for seat in log.setup.sides if log.setup.is_here(seat)]


class NamesDialog(Dialog):
    def __init__(self, page: Page, log: Log, rename: Callable[[tuple[str, ...]], None]) -> None:
        self._page, self._log, self._rename = page, log, rename
        self._seats = {f"name{side + 1}": seat for side, seat in enumerate(seats_to_rename(log))}
        """By the name of each field, which is also that of its setting."""
        self._typed = {seat: "" if name in DEFAULT_NAMES else name for seat, name in enumerate(log.names)}
        self._problem = ""
        super().__init__(_("Names") if len(self._seats) > 1 else _("Your name"))

    def body(self) -> Content:
        labels = (_("First player’s name"), _("Second player’s name")) if len(self._seats) > 1 else (_("Your name"),)
        fields = (
            name_field(field, self._typed[seat], labels[side], _(DEFAULT_NAMES[side]), ink=side)
            for side, (field, seat) in enumerate(self._seats.items())
        )
        problem = tag("p", self._problem, "problem") if self._problem else None
        return form([tag("div", fields, "two-names"), problem], _("Save"), KeepNames())

    def fill(self, name: str, value: str) -> bool:
        if name in self._seats:
            self._typed[self._seats[name]], self._problem = value, ""
        return True

    def handle(self, action: Action) -> bool:
        if action != KeepNames():
            return False
        names, remembered = [*self._log.names], {}
        for usual, (field, seat) in zip(DEFAULT_NAMES, self._seats.items(), strict=False):
            typed = clean_name(self._typed[seat])[:MAX_NAME]
            # The start screen follows, if the wrong name came from there.
            if names[seat] != (typed or usual) and getattr(self._page.settings, field) in ("", names[seat]):
                remembered[field] = typed
            names[seat] = typed or usual
        seated = zip(names, self._log.setup.players, strict=True)
        people = [name for name, player in seated if not isinstance(player, Computer)]
        if len(self._seats) > 1 and are_alike(*people):
            self._problem = same_names()
            self._page.host.announce(self._problem)
        else:
            self._page.change_settings(**remembered)
            self._page.show(None)
            self._rename(tuple(names))
        return True
