"""Puts the reasons of both games together."""

from collections.abc import Sequence

from fritz.words import advice, counted, sentence_case

WORTH_A_MENTION = 0.1
"""A chance below this is named only if there is nothing likelier to say."""


def percent(chance: float) -> str:
    """Only a certainty is 100%, and only an impossibility 0%."""
    if 1e-9 < chance < 0.01:
        return advice.UNDER_ONE_PERCENT
    if 0.99 < chance < 1 - 1e-9:
        return advice.OVER_99_PERCENT
    return advice.PERCENT.format(n=round(100 * chance))


def likelihood(chance: float) -> str:
    """For what is hoped for: "44%", or the word for certain."""
    return percent(chance) if chance < 1 - 1e-9 else advice.SURE


def points(number: float) -> str:
    return counted(round(number), advice.POINTS)


def continued(phrase: str) -> str:
    return phrase[:1].lower() + phrase[1:]


def joined(phrases: Sequence[str]) -> str:
    """The first two, as one sentence."""
    first = sentence_case(phrases[0])
    return advice.BOTH.format(first=first, second=continued(phrases[1])) if len(phrases) > 1 else first
