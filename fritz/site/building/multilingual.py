"""This module joins a page's translations into one file: the English, with each other body in a <template>."""

from collections.abc import Callable, Mapping
from html import escape
from pathlib import Path

from fritz.language import ENGLISH, speaking
from fritz.site.building.static import Static
from fritz.site.catalogues import languages
from fritz.site.html_tree import parse_html
from fritz.site.identity import identity


def in_every_language(make: Callable[[], dict[str, bytes]], root: Path, static: Static) -> dict[str, bytes]:
    """Call `make` in each language, and join its pages. Its other files need the language in their names."""
    files: dict[str, bytes] = {}
    pages: dict[str, dict[str, str]] = {}
    for code, language in languages().items():
        with speaking(language):
            for path, content in make().items():
                if path.endswith(".html"):
                    pages.setdefault(path, {})[code] = content.decode()
                else:
                    files[path] = content
    return files | {path: _joined(page, _chooser(path, root, static)).encode() for path, page in pages.items()}


def _chooser(path: str, root: Path, static: Static) -> str:
    styles = (root / "assets" / "css" / "languages.css").read_text("utf-8")
    options = f'data-home="{"../" * path.count("/") or "./"}" data-fallback="{identity().language}"'
    return f"<style>\n{styles}</style>\n<script {options}>\n{static.scripts.bundle('pages/language.js')}</script>\n"


def _joined(translations: Mapping[str, str], chooser: str) -> str:
    page = parse_html(translations[ENGLISH.code])
    others = (_template(code, text) for code, text in translations.items() if code != ENGLISH.code)
    page.find("head").children.append(chooser)
    page.find("body").children += [*others, "<script>fritzShowLanguage();</script>\n"]
    return str(page)


def _template(code: str, source: str) -> str:
    page = parse_html(source)
    for verbatim in page.find_all("pre"):  # The script fills these from the English.
        verbatim.children = []
    title, body = escape(page.find("title").text), page.find("body").inner_html
    return f'<template lang="{code}" title="{title}">{body}</template>\n'
