"""This module writes numbers, lists and local dates, such as `2026-05-01T19:30:00`, in the way of a language."""

from collections.abc import Iterable

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


class Conventions:
    """These conventions serve outside a browser. They write English in its own way, and other languages neutrally."""

    def __init__(self, code: str) -> None:
        self._is_english = code == "en"

    def number(self, value: float, decimals: int = 0, *, signed: bool = False) -> str:
        """Write a number. With `signed`, one that is greater than zero gets a plus sign."""
        rounded = round(value, decimals) or 0
        sign, groups = "+" * (signed and rounded > 0), "," * self._is_english
        return f"{sign}{rounded:{groups}.{decimals}f}".replace("-", "−")

    def percent(self, share: float, decimals: int = 0) -> str:
        return f"{self.number(100 * share, decimals)}%"

    def day(self, date: str, *, with_year: bool = True) -> str:
        if not self._is_english:
            return date[0 if with_year else 5 : 10]
        return f"{int(date[8:10])} {_MONTHS[int(date[5:7]) - 1]}{f' {date[:4]}' * with_year}"

    def time(self, date: str) -> str:
        return date[11:16]

    def weekday(self, after_monday: int) -> str:
        return _WEEKDAYS[after_monday] if self._is_english else str(after_monday + 1)

    def listed(self, items: Iterable[str]) -> str:
        return ", ".join(items)
