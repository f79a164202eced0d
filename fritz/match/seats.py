import unicodedata

from fritz.values import Value

MAX_NAME = 200


class Here(Value):
    """This player is a person at this screen."""


class Computer(Value):
    """This player is the computer, at one of the levels in its game's spec."""

    level: str


class Recorded(Value):
    """This player repeats choices that were written down earlier."""

    script: str
    """The moves are separated by `;`. The first throw of a turn is no choice, and is left out."""
    level: str = "casual"
    """The computer plays on at this level when the script runs out."""


class Elsewhere(Value):
    """This player is a person on another device. Their moves arrive, and are never made here."""

    allows_hints: bool = True


Player = Here | Computer | Recorded | Elsewhere


def clean_name(name: str) -> str:
    """Put a name on one line and in one Unicode form, without characters that cannot be shown or encoded."""
    if not name.isprintable():
        name = "".join(" " if _is_unwritable(letter) else letter for letter in name)
    return unicodedata.normalize("NFC", " ".join(name.replace("\ufeff", "").split()))


def _is_unwritable(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cs") or letter in "\ufffe\uffff"
