"""This module parses JSON from outside, and reads its fields with their types checked."""

import json
import re
from collections.abc import Callable
from itertools import accumulate
from typing import TypeVar, cast

from fritz.language import _

T = TypeVar("T")

MAX_DEPTH = 20
# Editors and old copying tools leave these around a file's text.
_PADDING = "\ufeff\x1a\x00 \t\r\n"
_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++', re.DOTALL)


class UnreadableError(ValueError):
    """A save, link or file cannot be read. The message says why, in whole sentences."""


class LaterVersionError(UnreadableError):
    """A save, link or file comes from a later release, and may well be sound."""


class DamagedLinkError(UnreadableError):
    """A text is no link of ours, or was cut short or altered."""


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


class _ShallowDecoder(json.JSONDecoder):
    """This decoder first refuses JSON that is nested deeply enough to overflow the browser's stack."""

    def decode(self, s: str, *_unused: object) -> object:
        if s.count("[") + s.count("{") > MAX_DEPTH:
            depths = accumulate(1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", s))
            if any(depth > MAX_DEPTH for depth in depths):
                raise UnreadableError(_("It is nested far more deeply than anything that Fritz writes."))
        return super().decode(s.strip(_PADDING))


def from_json(source: str | bytes) -> object:
    """Parse JSON from a text, or from a file's bytes in a Unicode encoding. All else raises `UnreadableError`."""
    try:
        return json.loads(source, cls=_ShallowDecoder)
    except UnreadableError:
        raise
    except UnicodeDecodeError:
        raise UnreadableError(_("It is not UTF-8 text. Open it in an editor, and save it as UTF-8.")) from None
    except ValueError:
        raise UnreadableError(_("It is cut short or is not JSON.")) from None


def damaged(field: str) -> UnreadableError:
    """Make the error for a field that is missing or has a wrong value."""
    return UnreadableError(_("Its “{field}” is missing or damaged.", field=field))


def versioned(text: str, version: int) -> "Fields":
    """Parse a stored object whose field `version` must be this one."""
    values = from_json(text)
    fields = Fields(values if isinstance(values, dict) else {})
    if fields.one("version", int, lambda found: found >= version) > version:
        raise LaterVersionError(_("It was saved by a later version of Fritz."))
    return fields


class Fields:
    """This wraps a JSON object. A field that is unsound, or missing with no default, raises `UnreadableError`."""

    def __init__(self, values: dict[str, object]) -> None:
        self.values = values

    def one(self, name: str, kind: type[T], sound: Callable[[T], bool] | None = None, default: T | None = None) -> T:
        """Read a field of this type, whose value must pass `sound` if that is given."""
        if default is not None and name not in self.values:
            return default
        value = self.values.get(name)
        if type(value) is not kind or (sound and not sound(value)):
            raise damaged(name)
        return value

    def many(
        self, name: str, kind: type[T], sound: Callable[[T], bool] | None = None, sizes: tuple[int, ...] = ()
    ) -> tuple[T, ...]:
        """Read a list, which must have one of `sizes` if any are given. A missing list reads as empty."""
        values = self.values.get(name, [])
        if type(values) is not list or (sizes and len(values) not in sizes):
            raise damaged(name)
        kinds = (int, float) if kind is float else (kind,)
        if not all(type(value) in kinds and (not sound or sound(value)) for value in values):
            raise damaged(name)
        return cast(tuple[T, ...], tuple(values))

    def part(self, name: str) -> "Fields":
        """Read a field that is itself an object."""
        return Fields(self.one(name, dict))
