"""This dialog asks for my name, and then does one thing."""

from fritz.app.session import Session
from fritz.features.common.names import NameForm
from fritz.shell.actions import Action
from fritz.shell.html import Content, Html
from fritz.shell.screen import Dialog
from fritz.shell.widgets import form
from fritz.shell.wording import DEFAULT_NAMES


class Submit(Action):
    pass


class NameDialog(Dialog):
    def __init__(self, session: Session, title: str, sender: str = "") -> None:
        """If `sender` is my own name, somebody else is taking a turn on this device, so the field starts empty."""
        super().__init__(title)
        self.session, own_name = session, session.settings.own_name
        self._default = DEFAULT_NAMES[bool(sender) and sender != DEFAULT_NAMES[1]]
        self.prefill("" if own_name.casefold() == sender.casefold() else own_name)

    def prefill(self, name: str) -> None:
        self._form = NameForm({"own_name": "" if name in DEFAULT_NAMES else name}, [self._default])

    def submit(self, name: str) -> None:
        raise NotImplementedError

    def name_form(self, after: Content, label: str) -> Html:
        return form([self._form.view(), after], label, Submit())

    def main_action(self) -> Action | None:
        return Submit()

    def fill(self, name: str, value: str) -> bool:
        self._form.fill(name, value)
        return True

    def handle(self, action: Action) -> bool:
        if action != Submit():
            return False
        if not self.session.settings.own_name:  # A link never changes who I am.
            self.session.preferences.change(**self._form.entered)
        self.submit(*self._form.names)
        return True
