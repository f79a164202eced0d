"""Reads a gettext catalogue, so that a build needs no Babel."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_TEXT = re.compile(r'(?:(msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)\s*)?"((?:[^"\\]|\\.)*)"')
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", '"': '"', "\\": "\\"}


class PoError(ValueError):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"line {line}: {problem}")


class Entry(NamedTuple):
    context: str
    english: tuple[str, ...]
    """The message, and its plural if it has one. The header's message is empty."""
    forms: tuple[str, ...]
    is_fuzzy: bool = False
    files: tuple[str, ...] = ()
    """The sources that use it."""
    line: int = 0


class _Lines:
    """Those of one entry."""

    def __init__(self) -> None:
        self.fields: dict[str, str] = {}
        self.flags: list[str] = []
        self.files: list[str] = []
        self.first = 0

    @property
    def is_translated(self) -> bool:
        return "msgstr" in self.fields or "msgstr[0]" in self.fields

    def comment(self, line: str) -> None:
        if line.startswith("#,"):
            self.flags += [flag.strip() for flag in line[2:].split(",")]
        elif line.startswith("#:"):
            self.files += [place.split(":")[0] for place in line[2:].split()]
        elif line.startswith("#~"):  # The comments so far were those of an obsolete entry.
            self.flags, self.files = [], []

    def add(self, number: int, keyword: str | None, text: str) -> None:
        if keyword in self.fields:
            raise PoError(number, f"{keyword} comes twice in one entry.")
        if not keyword and not self.fields:
            raise PoError(number, "this text has no msgid or msgstr before it.")
        self.first = self.first or number
        keyword = keyword or next(reversed(self.fields))
        self.fields[keyword] = self.fields.get(keyword, "") + text

    def entry(self) -> Entry:
        fields = dict(self.fields)
        context = fields.pop("msgctxt", "")
        english = tuple(fields.pop(name) for name in ("msgid", "msgid_plural") if name in fields)
        wanted = [f"msgstr[{form}]" for form in range(len(fields) or 1)] if len(english) == 2 else ["msgstr"]
        if "msgid" not in self.fields or list(fields) != wanted:
            raise PoError(self.first, f"this entry needs a msgid, and then {', '.join(wanted)}.")
        return Entry(context, english, tuple(fields.values()), "fuzzy" in self.flags, tuple(self.files), self.first)


def read_po(data: bytes) -> list[Entry]:
    """All entries but the obsolete ones. Raises `PoError`."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise PoError(data.count(b"\n", 0, error.start) + 1, "this is not UTF-8. Save the file as UTF-8.") from None
    entries: dict[tuple[str, str], Entry] = {}
    for entry in _entries(text):
        if (first := entries.setdefault((entry.context, entry.english[0]), entry)) is not entry:
            raise PoError(entry.line, f"this message is on line {first.line} already.")
    return list(entries.values())


def _entries(text: str) -> Iterator[Entry]:
    lines = _Lines()
    for number, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", text)), 1):
        if lines.is_translated and line.startswith(("#", "msgctxt", "msgid")):
            yield lines.entry()
            lines = _Lines()
        if line.startswith("#"):
            lines.comment(line)
        elif found := _TEXT.fullmatch(line):
            lines.add(number, found[1], _unescaped(found[2], number))
        elif line:
            raise PoError(number, r'expected msgid "…" or msgstr "…". A quotation mark within a text is written \".')
    if lines.fields:
        yield lines.entry()


def _unescaped(text: str, line: int) -> str:
    try:
        return re.sub(r"\\(.)", lambda found: _ESCAPES[found[1]], text) if "\\" in text else text
    except KeyError as error:
        raise PoError(line, rf"\{error.args[0]} means nothing. A backslash is written \\.") from None
