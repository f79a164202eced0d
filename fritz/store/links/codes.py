"""This module packs JSON into a code, `KIND=VERSION.CODE`, that survives being sent by mail or chat."""

import re
import string
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from fritz.language import _
from fritz.store.fields import DamagedLinkError, LaterVersionError, UnreadableError, from_json, to_json
from fritz.store.links.kinds import VERSIONS
from fritz.store.saves import MAX_EVENTS_TEXT

MAX_LINK = 20_000
MOST_CODES = 8
LONGEST_RUN = 250
"""Some messengers make no link of a longer run of letters and digits. A hyphen ends a run."""

# The digits are letters and numerals only: messengers drop a final "-" and turn "_x_" into italics.
_DIGITS = string.digits + string.ascii_letters
_START = re.compile(rf"({'|'.join(VERSIONS)})(?:=3D|=|%3D|%253D)(?:(\d{{1,3}})\.)?", re.IGNORECASE | re.ASCII)
# A line break with the quoting of a reply, or what a program slips into a long word so that it can wrap.
_BREAK = re.compile(
    r"(?:[=\\-]?\r?\n[\s>|]*|%0A|%0D|%20|%3E|<wbr>|<br>|&shy;|&gt;|[\s>\u00ad\u200b-\u200f\u2060\ufeff-])+", re.I
)
_QUOTED_LINE = re.compile(r"^[ \t]*>.*$", re.MULTILINE)


class Code(NamedTuple):
    """A code that was read has the kind of its link and its JSON, which is not yet checked."""

    kind: str
    payload: object
    version: int


def write_code(kind: str, payload: object, version: int = 0) -> str:
    number = int.from_bytes(zlib.compress(to_json(payload).encode(), 9))
    digits = []
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits.append(_DIGITS[digit])
    runs = re.findall(f".{{1,{LONGEST_RUN}}}", "".join(reversed(digits)))
    return f"{kind}={version or VERSIONS[kind]}.{'-'.join(runs)}"


def read_code(text: str) -> Code:
    """Find and unpack the code in a link or a message. Of several, take the first that is whole and not quoted."""
    if len(text) > MAX_LINK:
        raise UnreadableError(_("This link is longer than any that Fritz makes."))
    if (unquoted := _QUOTED_LINE.sub("", text)) != text:
        with suppress(UnreadableError):
            return _first_code(unquoted)
    return _first_code(text)


def _first_code(text: str) -> Code:
    pieces = _BREAK.split(text)
    joined = "".join(pieces)
    starts = [*_START.finditer(joined)]
    if not starts:
        raise DamagedLinkError(_("That is not a Fritz link or code. Paste all of it, as it was sent."))
    for start in starts[:MOST_CODES]:
        kind = start[1].lower()
        if int(start[2] or 0) > VERSIONS[kind]:
            raise later_link()
        for data in _inflated(joined, start.end(), pieces):
            return Code(kind, from_json(data.decode(errors="replace")), int(start[2] or 0))
    raise damaged_link()


def _inflated(joined: str, start: int, pieces: list[str]) -> Iterator[bytes]:
    """Yield the unpacked data at each break where the code could end. zlib's checksum holds only at its true end."""
    breaks, offset = set(), 0
    for piece in pieces:
        breaks.add(offset := offset + len(piece))
    number = 0
    for at in range(start, len(joined) + 1):
        digit = _DIGITS.find(joined[at]) if at < len(joined) else -1
        if digit < 0 or at in breaks:
            inflater = zlib.decompressobj()
            try:
                data = inflater.decompress(number.to_bytes((number.bit_length() + 7) // 8), MAX_EVENTS_TEXT)
                if inflater.eof and not inflater.unused_data:
                    yield data
            except zlib.error:
                pass
        if digit < 0:
            return
        number = number * len(_DIGITS) + digit


def damaged_link() -> DamagedLinkError:
    return DamagedLinkError(
        _("This link was cut short or altered on its way. Ask for it again, and open or paste all of it.")
    )


def later_link() -> LaterVersionError:
    return LaterVersionError(
        _("This link was made by a later version of Fritz. Reload while online to update, then open it again.")
    )
