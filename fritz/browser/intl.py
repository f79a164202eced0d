import json
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

import js
from pyodide.ffi import to_js

from fritz.conventions import Conventions

_A_MONDAY = "2024-01-01"


class IntlConventions(Conventions):
    def __init__(self, code: str) -> None:
        self._locale = "en-GB" if code == "en" else code  # As our messages are: 25 Dec, and 19:30.

    def number(self, value: float, decimals: int = 0, *, signed: bool = False) -> str:
        sign = "exceptZero" if signed else "auto"
        return self._number(round(value, decimals) or 0, decimals, signDisplay=sign)

    def percent(self, share: float, decimals: int = 0) -> str:
        return self._number(round(100 * share, decimals) / 100 or 0, decimals, style="percent")

    def _number(self, value: float, decimals: int, **options: str) -> str:
        digits = {"minimumFractionDigits": decimals, "maximumFractionDigits": decimals}
        return _formatted("NumberFormat", self._locale, value, **digits, **options).replace("-", "−")

    def day(self, date: str, *, with_year: bool = True) -> str:
        return self._date(date[:10], day="numeric", month="short", **{"year": "numeric"} if with_year else {})

    def time(self, date: str) -> str:
        return self._date(date[:16], timeStyle="short")

    def weekday(self, after_monday: int) -> str:
        return self._date(f"{_A_MONDAY[:-1]}{after_monday + 1}", weekday="short")

    def _date(self, date: str, **options: str) -> str:
        return _formatted("DateTimeFormat", self._locale, _instant(date), timeZone="UTC", **options)

    def listed(self, items: Iterable[str]) -> str:
        return _formatted("ListFormat", self._locale, tuple(items), style="narrow")


@lru_cache(maxsize=256)
def _instant(date: str) -> float:
    """Read a date as UTC, so that no time zone moves it. `Date.UTC` accepts even a 31st of February."""
    clock = (int(date[11:13]), int(date[14:16])) if date[10:] else ()
    return float(js.Date.UTC(int(date[:4]), int(date[5:7]) - 1, int(date[8:10]), *clock))


@lru_cache(maxsize=1024)  # Each tap draws the same ones again, and a call to JavaScript is dear.
def _formatted(kind: str, locale: str, value: float | tuple[str, ...], **options: str | int) -> str:
    return str(_formatter(kind, locale, json.dumps(options)).format(to_js(value)))


@cache
def _formatter(kind: str, locale: str, options: str) -> Any:
    return getattr(js.Intl, kind).new(locale, js.JSON.parse(options))
