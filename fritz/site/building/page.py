"""index.html, filled in: styles, the start screen, and the scripts that start the game."""

import json
import re
import tomllib
from html import escape, unescape
from pathlib import Path

from fritz.features.home.views import first_screen
from fritz.language import ENGLISH, Language, _, speaking
from fritz.site.building.static import Static
from fritz.site.catalogues import language_named, languages
from fritz.site.css.lowering import lowered
from fritz.site.fonts import font_faces, inlined
from fritz.site.identity import identity
from fritz.site.styles import page_styles

SLOT = re.compile(r"<!--fritz:(\w+)-->.*?<!--/fritz-->", re.DOTALL)
TITLE = re.compile(r"(?<=<title>)[^<]*")
DESCRIPTION = re.compile(r'(?<=<meta name="description" content=")[^"]*')
THEME_COLOUR = re.compile(r'(?<=<meta name="theme-color" content=")[^"]*')
# Named in the page, so that they arrive in one round trip and not import by import.
PRELOADED = (
    "boot.js", "runtime.js", "catalog.js", "offline.js", "moved.js", "words.js", "interpreter.js",
    "pyodide.js", "pyodide.asm.js", "dom.js", "patch.js", "idiomorph.js",
    "pyscript.js", "pyscript-core.js", "pyscript-error.js",
)  # fmt: skip


def hosted_page(root: Path, static: Static, base_url: str, relay: str) -> str:
    def font_address(name: str) -> str:
        # The start screen's letters come with the page, so no text moves when a font arrives.
        return inlined(name) if name == "latin.woff2" else static.path(name)

    head = [
        '<link rel="icon" href="icon.svg" type="image/svg+xml">',
        '<link rel="apple-touch-icon" href="icon-180.png">',
        '<link rel="manifest" href="manifest.webmanifest">',
        *_link_preview(root, base_url),
        *(f'<link rel="modulepreload" href="{static.path(name)}">' for name in PRELOADED),
        early_head(root, static, font_faces(font_address), base_url, relay, single_file=False),
    ]
    launch = f'<script>fritzShell.launch(() => import("./{static.path("boot.js")}"));</script>'
    return fill_page(root, static, "./static", head="\n".join(head), launch=launch)


def early_head(root: Path, static: Static, fonts: str, base_url: str, relay: str, single_file: bool) -> str:
    """The styles, and the script that must run before the first paint."""
    styles = "\n".join([fonts, lowered(page_styles(root / "assets"))])
    script = _classic_script(static, "early.js")
    large_files = [] if single_file else [static.path("pyodide.wasm"), static.path("first.pack")]
    site = identity()
    own = {"build": static.name("boot.js"), "siteName": site.name, "relay": relay, "language": site.language}
    options = json.dumps({"singleFile": single_file, "baseUrl": base_url, "largeFiles": large_files, **own})
    return f'<style>\n{styles}</style>\n<script data-options="{escape(options)}">\n{script}</script>'


def fill_page(root: Path, static: Static, modules_at: str, head: str, launch: str) -> str:
    inline_config = escape(json.dumps(tomllib.loads(pyscript_config(root, static, modules_at))))
    show = (
        f"<script>\n{_classic_script(static, 'old-page.js')}</script>\n<script>fritzShell.showFirstScreen();</script>"
    )
    others = "".join(_start_screen_in(language) for language in languages().values() if language is not ENGLISH)
    slots = {"head": head, "start": first_screen(identity().name), "launch": f"{others}{show}\n{launch}"}
    page = re.sub(r"<!-- .*? -->\n", "", _source(root))
    page = page.replace('="pyscript.toml"', f'="{inline_config}"')
    return SLOT.sub(lambda slot: slots[slot[1]], page)


def _start_screen_in(language: Language) -> str:
    with speaking(language):
        return f'<template lang="{language.code}">{first_screen(identity().name)}</template>\n'


def pyscript_config(root: Path, static: Static, modules_at: str = "./static") -> str:
    return static.link((root / "pyscript.toml").read_text("utf-8"), modules_at)


def title_and_description(root: Path) -> tuple[str, str]:
    """In the site's default language, for what cannot ask the reader: the manifest and link previews."""
    with speaking(language_named(identity().language or ENGLISH.code)):
        return _(unescape(TITLE.findall(_source(root))[0])), _(unescape(DESCRIPTION.findall(_source(root))[0]))


def table_colour(root: Path) -> str:
    """In the light theme."""
    return str(THEME_COLOUR.findall(_source(root))[0])


def _source(root: Path) -> str:
    """index.html, with what site.toml sets."""
    page, own = (root / "index.html").read_text("utf-8"), identity()
    page = TITLE.sub(lambda stock: escape(own.name) or stock[0], page, 1)
    page = DESCRIPTION.sub(lambda stock: escape(own.description) or stock[0], page)
    colours = iter(own.colours.get("table", ()))
    return THEME_COLOUR.sub(lambda stock: next(colours, stock[0]), page)


def _classic_script(static: Static, name: str) -> str:
    return f"(function () {{\n{static.inline(name)}}})();\n"


def _link_preview(root: Path, base_url: str) -> list[str]:
    title, description = title_and_description(root)
    properties = {
        "type": "website",
        "title": escape(title),
        "description": escape(description),
        "image": f"{escape(base_url)}preview.png",
        "image:width": "1200",
        "image:height": "630",
        "image:alt": "Fritz and Yatzy Duel on two phones, each with a paper scoresheet and five dice",
    }
    tags = ['<meta name="twitter:card" content="summary_large_image">']
    if base_url:
        properties["url"] = escape(base_url)
        tags.append(f'<link rel="canonical" href="{escape(base_url)}">')
    return [*(f'<meta property="og:{name}" content="{value}">' for name, value in properties.items()), *tags]
