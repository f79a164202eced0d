"""Who can sit in a seat."""

import unicodedata

from fritz.games.registry import GAMBLER as GAMBLER
from fritz.games.registry import LEVELS as LEVELS
from fritz.values import Value

MAX_NAME = 200


class Here(Value):
    """A person at this screen."""


class Computer(Value):
    level: str


class Recorded(Value):
    """Choices that were written down earlier."""

    script: str
    """Moves with `;` between them. The first throw of a turn is no choice, and is left out."""
    level: str = "casual"
    """Of the computer that goes on when they run out."""


class Elsewhere(Value):
    """A person on another device. Their moves arrive, and are never made here."""

    allows_hints: bool = True
    key: str = ""
    """Encrypts what goes through the relay, if the invitation was live."""
    is_live: bool = False
    """Whether the player here has chosen the relay."""


Player = Here | Computer | Recorded | Elsewhere


def clean_name(name: str) -> str:
    """A name on one line and in one Unicode form, without what cannot be shown or encoded."""
    if not name.isprintable():
        name = "".join(" " if _is_unwritable(letter) else letter for letter in name)
    return unicodedata.normalize("NFC", " ".join(name.replace("\ufeff", "").split()))


def _is_unwritable(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cs") or letter in "\ufffe\uffff"
