import re

from fritz.language import _, conventions

EPSILON = 1e-9
"""A chance this near to 0 or 1 differs from it only by rounding."""


def is_sure(chance: float) -> bool:
    return chance > 1 - EPSILON


def percent(chance: float) -> str:
    """Write a chance in whole percent. Only a certainty is 100%, and only an impossibility 0%."""
    if EPSILON < chance < 0.01:
        return _("under 1%")
    if chance > 0.99 and not is_sure(chance):
        return _("over 99%")
    return conventions().percent(chance)


def split_sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) ", text)
