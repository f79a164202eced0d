"""The languages of a build: English, and one for each catalogue in assets/languages/."""

import os
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from gettext import c2py
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from fritz.assets import source_root
from fritz.language import CONTEXT_END, ENGLISH, PLURAL_RULE_LENGTH, Language
from fritz.site import SiteError, pseudo
from fritz.site.po import Entry, PoError, read_po

PSEUDO_VARIABLE = "FRITZ_PSEUDO_LANGUAGE"
"""With this set, a build has the pseudo-language too."""

_TAG = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?")


def in_game(file: str) -> bool:
    """Whether this source's messages are needed by the Python that runs in a browser."""
    return file.startswith("fritz/") and not file.startswith("fritz/site/")


def in_scripts(file: str) -> bool:
    """Whether they are needed before Python runs."""
    return file.startswith("assets/js/") or file == "index.html"


class Catalogue(NamedTuple):
    code: str
    entries: list[Entry]
    plural_rule: str = ENGLISH.plural_rule

    def language(self, needs: Callable[[str], bool] = lambda file: True) -> Language:
        """With the messages of the sources that `needs` picks. One that is fuzzy or has a gap stays English."""
        messages, plurals = {}, {}
        for entry in self.entries:
            if all(entry.forms) and not entry.is_fuzzy and (not entry.files or any(map(needs, entry.files))):
                key = entry.context + CONTEXT_END + entry.english[0] if entry.context else entry.english[0]
                if len(entry.english) == 1:
                    messages[key] = entry.forms[0]
                else:
                    plurals[key] = entry.forms
        return Language(self.code, messages, plurals, self.plural_rule)


def languages() -> dict[str, Language]:
    """By code, with English first."""
    return {ENGLISH.code: ENGLISH} | {catalogue.code: catalogue.language() for catalogue in catalogues()}


def language_named(tag: str) -> Language:
    """The one for a tag such as `de-AT`, as `chooseLanguage` in words.js finds it. Raises ValueError."""
    known = {code.lower(): language for code, language in languages().items()}
    parts = re.split("[-_]", tag.strip().lower())
    wanted = ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]
    for code in [*wanted, *(code for code in known if code.startswith(f"{parts[0]}-"))]:
        if code in known:
            return known[code]
    raise ValueError(f"there is no language {tag!r}. There are {', '.join(one.code for one in known.values())}.")


def catalogue_folder() -> Path:
    return source_root() / "assets" / "languages"


def catalogues() -> list[Catalogue]:
    found = [_read(path, path.read_bytes()) for path in sorted(catalogue_folder().glob("[!.]*.po"))]
    if os.environ.get(PSEUDO_VARIABLE):
        found.append(pseudo_catalogue(entry for catalogue in found for entry in catalogue.entries))
    return found


def pseudo_catalogue(entries: Iterable[Entry]) -> Catalogue:
    return Catalogue(pseudo.CODE, pseudo.pseudo_entries(entries))


def places(message: str) -> set[str]:
    """Raises ValueError for a brace that lacks its partner."""
    return {
        name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
        for _text, name, spec, conversion in Formatter().parse(message)
        if name is not None
    }


@lru_cache(maxsize=32)
def _read(path: Path, data: bytes) -> Catalogue:
    code = path.stem.replace("_", "-")
    if not _TAG.fullmatch(code) or code == ENGLISH.code:
        raise SiteError(f"{path} must be named after a language other than English, like fi.po or pt_BR.po.")
    try:
        entries = read_po(data)
        count, rule = _plural_forms(next((entry for entry in entries if entry.english == ("",)), None))
        entries = [entry for entry in entries if entry.english[0]]
        for entry in entries:
            if all(entry.forms) and not entry.is_fuzzy:
                _check(entry, count)
    except PoError as error:
        raise SiteError(f"{path}, {error}") from None
    return Catalogue(code, entries, rule)


def _plural_forms(header: Entry | None) -> tuple[int, str]:
    """How many there are, and the rule."""
    found = header and re.search(r"Plural-Forms:\s*nplurals\s*=\s*(\d)\s*;\s*plural\s*=([^;\n]+)", header.forms[0])
    if not header or not found:
        raise PoError(header.line if header else 1, "the header must have Plural-Forms, with nplurals and plural.")
    try:
        forms = list(map(c2py(found[2].strip()), range(PLURAL_RULE_LENGTH)))
    except (ValueError, ZeroDivisionError) as error:
        raise PoError(header.line, f"the rule in Plural-Forms cannot be read: {error}.") from None
    if not set(forms) <= set(range(int(found[1]))):
        raise PoError(header.line, f"the rule in Plural-Forms gives more than {found[1]} forms.")
    return int(found[1]), "".join(map(str, forms))


def _check(entry: Entry, plural_forms: int) -> None:
    """For what would stop a game."""
    if len(entry.english) == 2 and len(entry.forms) != plural_forms:
        raise PoError(entry.line, f"this message needs {plural_forms} plural forms, and has {len(entry.forms)}.")
    if "{" not in "".join((*entry.english, *entry.forms)):
        return
    try:
        given = set().union(*map(places, entry.english), {"n"} if len(entry.english) == 2 else ())
        unknown = set().union(*map(places, entry.forms)) - given
    except ValueError:
        raise PoError(entry.line, "a brace in this message lacks its partner.") from None
    if unknown:
        raise PoError(entry.line, f"the translation has the place {{{min(unknown)}}}, which the English has not.")
