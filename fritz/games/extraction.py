"""This module finds a position in text that a mail program, a chat or an editor has changed."""

import re

_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_QUOTING = re.compile(r"^[ \t>|]+|[=\\]$", re.MULTILINE)
# A long line may be broken anywhere, but a space is never taken out. Other words stand apart by a line or a sign.
_SHEET = r"([-xh\d,\s]+?(?::[\d\s]+?)?:\s*\d)"
_POSITION = (
    rf"(?:^|[^\w\s])\s*_*([a-z]+)\s+{_SHEET}\s+{_SHEET}\s+(\d)\s+(-|\d(?:\s*\d){{4}})\s+(\d)"
    r"(?=[ \t]*(?:$|[^\w\s-](?!\d)|_))"
)


def extract_position(text: str) -> str | None:
    """Return the position in a wrapped, quoted or autocorrected text, or None unless there is exactly one."""
    text = _INVISIBLE.sub("", "\n".join(text.lower().splitlines())).replace("\u00d7", "x")
    text = re.sub(f"[-xh{_DASHES}]+(?=[,:])", _three_boxes if "fritz" in text else r"\g<0>", text)
    text = re.sub(f"[{_DASHES}]", "-", _QUOTING.sub("", text))
    found = {" ".join("".join(part.split()) for part in parts) for parts in re.findall(_POSITION, text, re.MULTILINE)}
    return found.pop() if len(found) == 1 else None


def _three_boxes(group: re.Match[str]) -> str:
    """Restore the hyphens that an editor turned into one long dash. A row has three boxes, which tells how many."""
    return re.sub(f"[{_DASHES}]", "-" * max(1, 4 - len(group[0])), group[0], count=1)
