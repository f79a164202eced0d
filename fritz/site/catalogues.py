"""This module reads the languages of a build: English, and one for each .po file in assets/languages/."""

import io
import os
import re
import sys
from collections.abc import Callable, Iterable
from functools import lru_cache
from gettext import c2py
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING, NamedTuple

from fritz.assets import source_root
from fritz.language import CONTEXT_END, ENGLISH, PLURAL_RULE_LENGTH, Language
from fritz.site import SiteError, pseudo
from fritz.site.decoding import decode
from fritz.site.fetching.node import wheel_folder

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

PSEUDO_VARIABLE = "FRITZ_PSEUDO_LANGUAGE"
"""When this environment variable is set, a build has the pseudo-language too."""

_TAG = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?")
_QUOTED = re.compile(r'(\S+\s+)?"([^"\\]|\\.)*"')


def in_game(file: str) -> bool:
    """Return whether the Python that runs in a browser needs this source file's messages."""
    return file.startswith("fritz/") and not file.startswith("fritz/site/")


def in_scripts(file: str) -> bool:
    """Return whether this source file's messages are needed before Python runs."""
    return file.startswith("assets/js/") or file == "index.html"


class Entry(NamedTuple):
    """An entry is one message of a catalogue, with its translation."""

    context: str
    english: tuple[str, ...]
    """This is the message, followed by its plural if it has one."""
    forms: tuple[str, ...]
    is_fuzzy: bool = False
    files: tuple[str, ...] = ()
    """These are the source files that use the message."""
    line: int = 0


class Catalogue(NamedTuple):
    code: str
    entries: list[Entry]
    plural_rule: str = ENGLISH.plural_rule

    def language(self, needs: Callable[[str], bool] = lambda file: True) -> Language:
        """Return the language with the messages of the files that `needs` picks. A fuzzy or empty one stays English."""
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
    """Return every language by its code, with English first."""
    return {ENGLISH.code: ENGLISH} | {catalogue.code: catalogue.language() for catalogue in catalogues()}


def language_files() -> dict[str, bytes]:
    """Return the file that the game loads for each language but English, by name."""
    return {f"language/{catalogue.code}.json": catalogue.language(in_game).to_bytes() for catalogue in catalogues()}


def language_named(tag: str) -> Language:
    """Return the language for a tag such as `de-AT`, as `chooseLanguage` in messages.js does, or raise ValueError."""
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
    stretched = [entry._replace(forms=tuple(map(pseudo.stretched, entry.english)), is_fuzzy=False) for entry in entries]
    return Catalogue(pseudo.CODE, stretched)


def places(message: str) -> set[str]:
    """Return the names of a message's {places}. Raise ValueError for a brace that lacks its partner."""
    return {
        name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
        for _text, name, spec, conversion in Formatter().parse(message)
        if name is not None
    }


def entries_of(catalog: "Catalog") -> list[Entry]:
    """Return the entries of one of Babel's catalogues, without its header."""
    return [
        Entry(
            context=message.context or "",
            english=_forms(message.id),
            forms=_forms(message.string),
            is_fuzzy=message.fuzzy,
            files=tuple(file for file, _line in message.locations),
            line=message.lineno or 0,
        )
        for message in catalog
        if message.id
    ]


def _forms(text: str | Iterable[str] | None) -> tuple[str, ...]:
    return (text or "",) if isinstance(text, str | None) else tuple(text)


@lru_cache(maxsize=32)
def _read(path: Path, data: bytes) -> Catalogue:
    code = path.stem.replace("_", "-")
    if not _TAG.fullmatch(code) or code == ENGLISH.code:
        raise SiteError(f"{path} must be named after a language other than English, like fi.po or pt_BR.po.")
    try:
        catalog = _parse(io.StringIO(decode(data), newline=None).readlines())
        entries = entries_of(catalog)
        for entry in entries:
            if all(entry.forms) and not entry.is_fuzzy:
                _check_places(entry)
        return Catalogue(code, entries, _plural_rule(catalog))
    except ValueError as error:
        raise SiteError(f"{path}, {error}") from None


def _parse(lines: list[str]) -> "Catalog":
    if "babel" not in sys.modules:  # The pinned copy goes first, so that every machine builds the same site.
        sys.path.insert(0, str(wheel_folder("babel", "Babel", "Check the network")))
    from babel.messages.pofile import PoFileError, read_po

    # Babel cuts off a text's first and last characters without looking, so it would read "Hallo as Hall.
    for number, line in enumerate(map(str.strip, lines), 1):
        if line and not line.startswith("#") and not _QUOTED.fullmatch(line):
            raise ValueError(rf'line {number}: expected msgid "…" or msgstr "…". Within a text, write " as \".')
    try:
        return read_po(lines, ignore_obsolete=True, abort_invalid=True)
    except PoFileError as error:
        raise ValueError(f"line {error.lineno + 1}: {str(error).removesuffix(f' on {error.lineno}')}.") from None


def _plural_rule(catalog: "Catalog") -> str:
    """Return the number of the plural form for each count, as one digit each."""
    try:
        forms = list(map(c2py(catalog.plural_expr), range(PLURAL_RULE_LENGTH)))
    except (ValueError, ZeroDivisionError) as error:
        raise ValueError(f"the rule in Plural-Forms cannot be read: {error}.") from None
    if not set(forms) <= set(range(catalog.num_plurals)):
        raise ValueError(f"the rule in Plural-Forms gives more than {catalog.num_plurals} forms.")
    return "".join(map(str, forms))


def _check_places(entry: Entry) -> None:
    """Raise ValueError for a place that would stop a game when the translation is shown."""
    try:
        given = set().union(*map(places, entry.english), {"n"} if len(entry.english) == 2 else ())
        unknown = set().union(*map(places, entry.forms)) - given
    except ValueError:
        raise ValueError(f"line {entry.line}: a brace in this message lacks its partner.") from None
    if unknown:
        place = f"{{{min(unknown)}}}"
        raise ValueError(f"line {entry.line}: the translation has the place {place}, which the English has not.")
