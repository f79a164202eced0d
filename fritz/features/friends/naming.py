"""A dialog that asks for my name, and then does one thing."""

from fritz.features.common.page import Page
from fritz.language import _
from fritz.match.seats import MAX_NAME, clean_name
from fritz.shell.actions import Action
from fritz.shell.html import Content, Html, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import form, name_field
from fritz.shell.wording import DEFAULT_NAMES


class Submit(Action):
    pass


class NameDialog(Dialog):
    def __init__(self, page: Page, title: str, sender: str = "") -> None:
        """A `sender` with my name is myself, and somebody else's go on this device, or else a namesake."""
        super().__init__(title)
        self.page, self._default = page, DEFAULT_NAMES[bool(sender) and sender != DEFAULT_NAMES[1]]
        self._is_mine = page.settings.own_name.casefold() != sender.casefold() or not sender
        self._typed = page.settings.own_name if self._is_mine else ""

    def submit(self, name: str) -> None:
        raise NotImplementedError

    def name_form(self, before: Content, after: Content, label: str) -> Html:
        field = name_field("own_name", self._typed, _("Your name"), _(self._default))
        return form([before, tag("label", [tag("small", _("Your name")), field]), after], label, Submit())

    def main_action(self) -> Action | None:
        return Submit()

    def fill(self, name: str, value: str) -> bool:
        if name == "own_name":
            self._typed = value
        return True

    def handle(self, action: Action) -> bool:
        if action != Submit():
            return False
        name = clean_name(self._typed)[:MAX_NAME]
        if name and self._is_mine:
            self.page.change_settings(link_name=name)
        self.submit(name or self._default)
        return True
