"""A language for tests. It has no plain letter, so unmarked text stands out, and its words are 40% longer."""

import re
from collections.abc import Iterable
from string import ascii_letters

from fritz.site.po import Entry

CODE = "qps"
GROWTH = 0.4

_ACCENTED = str.maketrans(ascii_letters, "áþçđéƒğĥíĵķĺɱñóƥǫŕšţúṽŵẋýžÁÞÇĐÉƑĞĤÍĴĶĹṀÑÓƤǪŔŠŢÚṼŴẊÝŽ")
_WORD_OR_KEPT = re.compile(r"\{\w*\}|<[^>]*>|&#?\w+;|([A-Za-z]+)")


def pseudo_entries(entries: Iterable[Entry]) -> list[Entry]:
    return [entry._replace(forms=tuple(map(stretched, entry.english)), is_fuzzy=False) for entry in entries]


def stretched(message: str) -> str:
    """Places and markup stay as they are."""
    owed, end = 0.0, 0

    def stretch(found: re.Match[str]) -> str:
        nonlocal owed, end
        owed += GROWTH * (found.start() - end + len(found[1] or ""))
        end = found.end()
        if not found[1]:
            return found[0]
        more = round(owed)
        owed -= more
        return (found[1] + (found[1].lower() * more)[:more]).translate(_ACCENTED)

    return _WORD_OR_KEPT.sub(stretch, message)
