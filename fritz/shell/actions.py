"""An action is a small frozen value that says what a tap or a key asks for.

A control carries its action's code in `data-do`. Only a code that a view has written leads back to an action.
"""

import re

from fritz.values import Value

_verbs: dict[type["Action"], str] = {}
_offered: dict[str, "Action"] = {}


class Action(Value):
    def __init_subclass__(cls, verb: str = "") -> None:
        super().__init_subclass__()
        verb = verb or re.sub(r"\B([A-Z])", r"_\1", cls.__name__).lower()
        if verb in _verbs.values():
            raise TypeError(f"two actions have the verb {verb}")
        _verbs[cls] = verb

    def subject(self) -> str:
        """Return the part of the code that tells this action from the others of its class."""
        return " ".join([str(getattr(self, name)) for name in self._fields])

    def code(self) -> str:
        verb = _verbs[type(self)]
        code = f"{verb} {self.subject()}".rstrip() if self._fields else verb
        _offered[code] = self
        return code


def offered(code: str) -> Action | None:
    return _offered.get(code)


class Close(Action):
    """Close the dialog."""


class Dismiss(Action):
    """Remove the notice."""


class Retry(Action):
    """Start again the background work that failed because of a download."""


class CopyPosition(Action):
    pass


class OpenDialog(Action):
    """Open a dialog over the screen. The browser's Forward button, after Back, repeats this action."""


class Menu(OpenDialog):
    """Open the present screen's own menu."""
