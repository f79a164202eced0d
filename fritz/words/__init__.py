"""The catalogue of words for players, one module for each part of the product. `{name}` marks a slot."""

from collections.abc import Sequence


def counted(number: int, forms: tuple[str, str]) -> str:
    """The singular or the plural form, with `{n}` filled in."""
    return forms[number != 1].format(n=f"{number:,}")


def listed(items: Sequence[str]) -> str:
    """Items as a sentence lists them: "a, b and c"."""
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
