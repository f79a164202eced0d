"""`python -m fritz.site.messages [CODE]` brings the catalogues up to date with the sources, or starts one."""

import argparse
import io
import sys
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

from fritz.assets import source_root
from fritz.site import SiteError
from fritz.site.catalogues import catalogue_folder, catalogues, entries_of
from fritz.site.decoding import decode
from fritz.site.marked_html import messages_in

COMMAND = "python -m fritz.site.messages"
COMMENT_TAG = "Translators:"
KEYWORDS = {name: DEFAULT_KEYWORDS[name] for name in ("_", "ngettext", "pgettext")} | {"gettext_noop": None}
OPTIONS = {"parse_template_string": True}
CODE = (("python", "fritz/**/*.py"), ("javascript", "assets/js/**/*.js"), ("javascript", "assets/learn/*.js"))
MARKUP = ("index.html", "assets/learn/*.html", "assets/licences/page.html")


def extracted() -> Catalog:
    """Return every message of the sources, untranslated."""
    root, template = source_root(), Catalog()
    for method, pattern in CODE:
        for path in sorted(root.glob(pattern)):
            found = extract_from_file(method, path, KEYWORDS, [COMMENT_TAG], OPTIONS, strip_comment_tags=True)
            for _line, message, comments, context in found:
                note = [" ".join(comments)] if comments else []
                template.add(message, None, [(_name(path), 0)], auto_comments=note, context=context)
    for path in (path for pattern in MARKUP for path in sorted(root.glob(pattern))):
        for text in messages_in(path.read_text("utf-8")):
            template.add(text, None, [(_name(path), 0)])
    for entry in template:
        entry.flags.discard("python-format")  # Babel takes "5% of" for a place.
    return template


def _name(path: Path) -> str:
    return path.relative_to(source_root()).as_posix()


def updated(old: Catalog, template: Catalog) -> bytes:
    """Return the updated .po file. A changed message keeps its translation as fuzzy, and an unused one is dropped."""
    old.update(template, update_creation_date=False)
    for entry in old:
        entry.flags.discard("python-format")
    body = io.BytesIO()
    write_po(body, old, width=0, omit_header=True, ignore_obsolete=True, include_previous=True, include_lineno=False)
    return _header(old).encode() + body.getvalue().rstrip() + b"\n"


def _header(catalog: Catalog) -> str:
    """Return a header without dates. Babel's own has some, which would change at each run."""
    lines = [
        catalog.header_comment,
        'msgid ""',
        'msgstr ""',
        rf'"Language: {catalog.locale_identifier}\n"',
        rf'"Plural-Forms: {catalog.plural_forms}\n"',
        r'"MIME-Version: 1.0\n"',
        r'"Content-Type: text/plain; charset=utf-8\n"',
        r'"Content-Transfer-Encoding: 8bit\n"',
    ]
    return "\n".join(filter(None, lines)) + "\n\n"


def _locale(tag: str) -> Locale:
    try:
        locale = Locale.parse(tag.strip().replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        raise SiteError(f"{tag!r} is not the code of a language. Give one like fi or pt_BR.") from None
    if str(locale) == "en":
        raise SiteError("English is in the sources, and needs no catalogue.")
    return locale


def _update(path: Path, template: Catalog) -> str:
    if path.exists():
        old = read_po(io.StringIO(decode(path.read_bytes()), newline=None), path.stem)
    else:
        old = Catalog(path.stem, header_comment=f"# {Locale.parse(path.stem).english_name}")
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(updated(old, template))
    entries = entries_of(old)
    missing, fuzzy = sum(not all(entry.forms) for entry in entries), sum(entry.is_fuzzy for entry in entries)
    return f"{path}: {len(old)} messages, {missing} to translate, {fuzzy} fuzzy to check"


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(COMMAND, description="Bring the catalogues up to date with the sources.")
    parser.add_argument("code", nargs="?", help="only this language, such as fi; its catalogue is started if need be")
    code, folder = parser.parse_args(arguments).code, catalogue_folder()
    try:
        paths = [folder / f"{_locale(code)}.po"] if code else sorted(folder.glob("[!.]*.po"))
        catalogues()  # Babel would pass over a damaged entry, and so lose it.
    except SiteError as error:
        print(error, file=sys.stderr)
        return 1
    template = extracted()
    for path in paths:
        print(_update(path, template))
    return 0


if __name__ == "__main__":
    sys.exit(main())
