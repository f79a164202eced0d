"""A page in every language at one address: the English, with each other body in a <template> for a script to show."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from fritz.language import ENGLISH, speaking
from fritz.site.building.static import Static
from fritz.site.catalogues import languages
from fritz.site.identity import identity

_PAGE = re.compile(r"<title>(?P<title>[^<]*)</title>.*?</head>\s*<body[^>]*>(?P<body>.*)</body>", re.DOTALL)
_VERBATIM = re.compile(r"(?<=<pre>)[^<]*")


def in_every_language(make: Callable[[], dict[str, bytes]], root: Path, static: Static) -> dict[str, bytes]:
    """Calls `make` in each language. Its pages are joined. Its other files need the language in their names."""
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
    script = static.inline("multilingual.js")
    options = f'data-home="{"../" * path.count("/") or "./"}" data-fallback="{identity().language}"'
    return f"<style>\n{styles}</style>\n<script {options}>\n(() => {{\n{script}}})();\n</script>\n"


def _joined(page: Mapping[str, str], chooser: str) -> str:
    others = "".join(_template(code, text) for code, text in page.items() if code != ENGLISH.code)
    english = page[ENGLISH.code].replace("</body>", f"{others}<script>fritzShowLanguage();</script>\n</body>", 1)
    return english.replace("</head>", f"{chooser}</head>", 1)


def _template(code: str, page: str) -> str:
    [(title, body)] = _PAGE.findall(page)
    title = title.replace('"', "&quot;")
    return f'<template lang="{code}" title="{title}">{_VERBATIM.sub("", body)}</template>\n'
