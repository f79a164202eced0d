"""JSON from outside, and its fields read with their types checked."""

import json
import re
from collections.abc import Callable
from itertools import accumulate
from typing import TypeVar, cast

from fritz.language import _

T = TypeVar("T")

MAX_DEPTH = 20
_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++', re.DOTALL)


class UnreadableError(ValueError):
    """A save, link or file that cannot be read. The message says why, in whole sentences."""


class LaterVersionError(UnreadableError):
    """It is sound, as far as we know, but from a later release."""


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def from_json(text: str) -> object:
    """Parse JSON, refusing first what is deep enough to overflow the browser's stack."""
    if text.count("[") + text.count("{") > MAX_DEPTH:
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
        if any(depth > MAX_DEPTH for depth in depths):
            raise UnreadableError(_("It is nested far more deeply than anything that Fritz writes."))
    try:
        return json.loads(text)
    except ValueError:
        raise UnreadableError(_("It is cut short or is not JSON.")) from None


def damaged(field: str) -> UnreadableError:
    return UnreadableError(_("Its “{field}” is missing or damaged.", field=field))


class Fields:
    """A JSON object. A field that is missing without a default, or is unsound, raises `UnreadableError`."""

    def __init__(self, values: dict[str, object]) -> None:
        self.values = values

    def one(self, name: str, kind: type[T], sound: Callable[[T], bool] | None = None, default: T | None = None) -> T:
        if default is not None and name not in self.values:
            return default
        value = self.values.get(name)
        if type(value) is not kind or (sound and not sound(value)):
            raise damaged(name)
        return value

    def many(
        self, name: str, kind: type[T], sound: Callable[[T], bool] | None = None, sizes: tuple[int, ...] = ()
    ) -> tuple[T, ...]:
        """A list, of one of these sizes if any are given. A missing one reads as empty."""
        values = self.values.get(name, [])
        if type(values) is not list or (sizes and len(values) not in sizes):
            raise damaged(name)
        kinds = (int, float) if kind is float else (kind,)
        if not all(type(value) in kinds and (not sound or sound(value)) for value in values):
            raise damaged(name)
        return cast(tuple[T, ...], tuple(values))

    def part(self, name: str) -> "Fields":
        return Fields(self.one(name, dict))
