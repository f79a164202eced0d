"""This module makes a language for tests. Its words are 40% longer and all accented, so unmarked text stands out."""

import re
from string import ascii_letters

CODE = "qps"
GROWTH = 0.4

_ACCENTED = str.maketrans(ascii_letters, "áþçđéƒğĥíĵķĺɱñóƥǫŕšţúṽŵẋýžÁÞÇĐÉƑĞĤÍĴĶĹṀÑÓƤǪŔŠŢÚṼŴẊÝŽ")
_WORD_OR_KEPT = re.compile(r"\{\w*\}|<[^>]*>|&#?\w+;|([A-Za-z]+)")


def stretched(message: str) -> str:
    """Return a message in the pseudo-language. Its places and its markup stay as they are."""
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
