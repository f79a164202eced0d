"""Chances as the coach says them."""

from fritz.language import _, conventions

EPSILON = 1e-9
"""A chance this near to 0 or 1 is that, but for rounding."""


def is_sure(chance: float) -> bool:
    return chance > 1 - EPSILON


def percent(chance: float) -> str:
    """Only a certainty is 100%, and only an impossibility 0%."""
    if EPSILON < chance < 0.01:
        return _("under 1%")
    if chance > 0.99 and not is_sure(chance):
        return _("over 99%")
    return conventions().percent(chance)
