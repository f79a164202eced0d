"""This dialog asks who is playing, and starts a new game on the scorepad."""

from collections.abc import Callable, Sequence

from fritz.language import _
from fritz.match.seats import MAX_NAME, clean_name
from fritz.shell.actions import Action
from fritz.shell.html import Content, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import form
from fritz.shell.wording import DEFAULT_NAMES
from fritz.store.scorepads import MAX_NAMES


class StartPad(Action):
    pass


class PadNames(Dialog):
    def __init__(self, names: Sequence[str], start: Callable[[tuple[str, ...]], None]) -> None:
        super().__init__(_("Who is playing?"))
        self._start, self._problem = start, ""
        self._typed = {f"player{at + 1}": name for at, name in enumerate([*names, *[""] * MAX_NAMES][:MAX_NAMES])}

    def body(self) -> Content:
        # There is always one more field than has been filled in, until there are eight.
        last = max((number for number, text in enumerate(self._typed.values(), start=1) if text), default=0)
        fields = []
        for number, (name, text) in enumerate([*self._typed.items()][: last + 1], start=1):
            label = _("Name {n}", n=number)
            words = {"name": name, "value": text, "placeholder": label, "aria_label": label}
            fields.append(tag("input", None, "name-field ink-0", maxlength=MAX_NAME, dir="auto", **words))
        problem = tag("p", self._problem, "problem", role="alert") if self._problem else None
        return form([tag("div", fields, "pad-names"), problem], _("Start the scorepad"), StartPad())

    def fill(self, name: str, value: str) -> bool:
        self._typed[name], self._problem = value, ""
        return True

    def handle(self, action: Action) -> bool:
        if action != StartPad():
            return False
        names = tuple(filter(None, (clean_name(text)[:MAX_NAME] for text in self._typed.values())))
        if len({name.casefold() for name in names}) < len(names):
            self._problem = _("Give each player a different name.")
        else:
            self._start(names or DEFAULT_NAMES[:1])
        return True
