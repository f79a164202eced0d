"""A theme says what a choice is about. Puzzles and the review share the same themes."""

from enum import StrEnum

from fritz.language import _


class Theme(StrEnum):
    OPEN_OR_COLLECT = "open-or-collect"
    CLOSE = "close"
    EXTRA_ROLL = "extra-roll"
    PENALTY = "penalty"
    CROSSES = "crosses"
    JOKER = "joker"
    BONUS = "bonus"
    FIELDS = "fields"


def theme_name(theme: Theme) -> str:
    return {
        Theme.OPEN_OR_COLLECT: _("Open or collect"),
        Theme.CLOSE: _("Closing a target"),
        Theme.EXTRA_ROLL: _("The extra roll"),
        Theme.PENALTY: _("The penalty"),
        Theme.CROSSES: _("Which crosses to go for"),
        Theme.JOKER: _("The joker"),
        Theme.BONUS: _("The bonus"),
        Theme.FIELDS: _("Which field to go for"),
    }[theme]
