"""These are the kinds of place that a feature can send the player to. `routes.py` lists the places themselves."""

import re
from collections.abc import Callable
from typing import Self

from fritz.shell.actions import Action

_AFTER_A_LINK = " /.,;:!?)]>\"'’”"
"""A link in a sentence often takes one of these characters along."""
_MOST_DIGITS = 6

Field = str | int | tuple[str, ...]


class Destination(Action):
    """The router carries out this action, by calling the function that `SCREENS` names for its class."""


class Route(Destination):
    """A route is a destination with an address, the part of the URL after `#`.

    The class's `path` both parses and formats the address. `{name}` stands for a field, which is a text, a number,
    or a tuple of texts joined by full stops. A last field that has its default value is left out.
    """

    path = ""

    def __init_subclass__(cls, path: str = "", verb: str = "") -> None:
        super().__init_subclass__(verb=verb)
        cls.path = path

    def _written_fields(self) -> dict[str, str]:
        values: dict[str, Field] = {name: getattr(self, name) for name in self._fields}
        return {name: _written(value) for name, value in values.items() if value != self._defaults.get(name)}

    def subject(self) -> str:
        return " ".join(self._written_fields().values())

    def address(self) -> str:
        return self.path.format_map(dict.fromkeys(self._fields, "") | self._written_fields()).rstrip("/")

    @classmethod
    def parse(cls, address: str) -> Self | None:
        """Return the route that has this address, or None if the address does not fit this class's path."""
        first, *rest = address.rstrip(_AFTER_A_LINK).split("/")
        parts, wanted = [first.lower(), *rest], cls.path.split("/")
        if not len(wanted) - len(cls._defaults) <= len(parts) <= len(wanted):
            return None
        values: dict[str, Field] = {}
        for part, pattern in zip(parts, wanted, strict=False):
            if (name := pattern.strip("{}")) == pattern:
                if part != pattern:
                    return None
            elif (value := _read(cls.__annotations__[name], part)) is None:
                return None
            else:
                values[name] = value
        make: Callable[..., Self] = cls
        return make(**values)


class ScreenRoute(Route):
    """This route shows a screen."""

    depth = 0
    """Going to a screen leaves the screens that are as deep or deeper, so Back always leads towards the start."""

    def __init_subclass__(cls, path: str, depth: int, verb: str = "") -> None:
        super().__init_subclass__(path, verb)
        cls.depth = depth


class Link(Route):
    """A link stays in the address only while its dialog is open, and then gives way to the screen that it leads to."""


def _written(value: Field) -> str:
    return ".".join(value) if isinstance(value, tuple) else str(value)


def _read(kind: object, text: str) -> Field | None:
    if kind is int:
        return int(text) if re.fullmatch(f"[0-9]{{1,{_MOST_DIGITS}}}", text) else None
    return text if kind is str else tuple(text.split("."))
