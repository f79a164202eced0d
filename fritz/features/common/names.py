"""Players type their names into this one form, wherever they are asked for."""

from collections.abc import Mapping, Sequence

from fritz.language import _
from fritz.match.seats import MAX_NAME, clean_name
from fritz.shell.host import Host
from fritz.shell.html import Content, Html, tag
from fritz.shell.screen import Handler
from fritz.shell.wording import DEFAULT_NAMES, are_alike, shown_name


class NameForm(Handler):
    """The form has one field for my name, or two for the people at one screen."""

    def __init__(self, typed: Mapping[str, str], defaults: Sequence[str] = DEFAULT_NAMES) -> None:
        """Start with the texts in `typed`, by field name. An empty field stands for its default."""
        self._typed, self._defaults = dict(typed), defaults
        self._is_refused = False

    @property
    def entered(self) -> dict[str, str]:
        """Return each field's tidied text, which may be empty."""
        return {field: clean_name(text)[:MAX_NAME] for field, text in self._typed.items()}

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name or default for name, default in zip(self.entered.values(), self._defaults, strict=False))

    def fill(self, name: str, value: str) -> bool:
        if name in self._typed:
            self._typed[name], self._is_refused = value, False
        return name in self._typed

    def check(self, host: Host) -> bool:
        """Tell whether the names can be used. If they cannot, the form says why."""
        self._is_refused = len(self.names) > 1 and are_alike(*self.names)
        if self._is_refused:
            host.announce(_same_names())
        return not self._is_refused

    def view(self) -> Content:
        if len(self._typed) == 1:
            return tag("label", [tag("b", _("Your name"), "field-name"), self._field(0, _("Your name"))])
        fields = [self._field(0, _("First player’s name")), self._field(1, _("Second player’s name"))]
        return [tag("div", fields, "two-names"), tag("p", _same_names(), "problem") if self._is_refused else None]

    def _field(self, place: int, label: str) -> Html:
        name, value = [*self._typed.items()][place]
        return tag(
            "input",
            classes=f"name-field ink-{place}",
            name=name,
            value=value,
            placeholder=shown_name(self._defaults[place]) if len(self._typed) > 1 else _("You"),
            aria_label=label,
            maxlength=MAX_NAME,
            dir="auto",
            autocapitalize="words",
            spellcheck="false",
        )


def _same_names() -> str:
    return _("Give the two players different names.")
