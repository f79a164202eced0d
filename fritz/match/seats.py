import unicodedata

from fritz.values import Value

MAX_NAME = 200
NAME_BYTES = 48
_DROPPED = "\ufeff\u200b\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_BLANK = "\u115f\u1160\u2028\u2029\u2800\u3164\uffa0"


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
    """Put a name on one line and in one Unicode form, without characters that cannot be shown or encoded.

    Characters that turn the text around them are dropped too, and a name with nothing to see becomes empty.
    """
    if not name.isprintable():
        name = "".join(" " if _is_unwritable(letter) else letter for letter in name if letter not in _DROPPED)
    is_seen = any(unicodedata.category(letter) not in ("Cf", "Mn", "Zs") and letter not in _BLANK for letter in name)
    return unicodedata.normalize("NFC", " ".join(name.split())) if is_seen else ""


def short_name(name: str) -> str:
    """Cut a name to the length that a link carries, which keeps links short enough for messaging apps."""
    return name.encode()[:NAME_BYTES].decode(errors="ignore")


def _is_unwritable(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cs") or letter in "\ufffe\uffff"
