"""The messages as the sources have them now, and the pseudo-language that is made from them."""

from functools import cache

from fritz.site.catalogues import pseudo_catalogue
from fritz.site.messages import extracted
from fritz.site.po import Entry


def entries_of(catalog):
    """One of Babel's catalogues, as our reader gives it."""

    def forms(text):
        return (text or "",) if isinstance(text, str | None) else tuple(text)

    return [
        Entry(one.context or "", forms(one.id), forms(one.string), one.fuzzy, tuple(file for file, _ in one.locations))
        for one in catalog
        if one.id
    ]


@cache
def source_entries():
    return entries_of(extracted())


@cache
def pseudo_language():
    return pseudo_catalogue(source_entries()).language()
