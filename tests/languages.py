"""The messages as the sources have them now, and the pseudo-language that is made from them."""

from functools import cache

from fritz.site.catalogues import entries_of, pseudo_catalogue
from fritz.site.messages import extracted


@cache
def source_entries():
    return entries_of(extracted())


@cache
def pseudo_language():
    return pseudo_catalogue(source_entries()).language()
