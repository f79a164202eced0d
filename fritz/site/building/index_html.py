"""This module fills in index.html: the styles, the start screen, and the scripts that start the game."""

import json
import tomllib
from html import escape
from pathlib import Path

from fritz.features.home.views import first_screen
from fritz.language import ENGLISH, Language, _, speaking
from fritz.site.building.static import Static
from fritz.site.catalogues import language_named, languages
from fritz.site.fonts import font_faces, inlined
from fritz.site.html_tree import Element, parse_html
from fritz.site.identity import identity
from fritz.site.styles import lowered, page_styles

# The page names these, so that they arrive in one round trip and not import by import.
PRELOADED = ("boot.js", "pyodide.js", "pyodide.asm.js", "dom.js", "pyscript.js", "interpreter.js")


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
    return fill_page(root, static, "./", head="\n".join(head), launch=launch)


def early_head(root: Path, static: Static, fonts: str, base_url: str, relay: str, single_file: bool) -> str:
    """Return the styles, and the script that must run before the first paint."""
    styles = "\n".join([fonts, lowered(page_styles(root / "assets"))])
    script = static.scripts.bundle("start/early.js")
    large_files = [] if single_file else [static.path("pyodide.wasm"), static.path("first.pack")]
    site = identity()
    own = {"build": static.hashed_name("boot.js"), "siteName": site.name, "relay": relay, "language": site.language}
    own |= {"suggestedRelay": site.suggested_relay, "snapshotWorker": static.path("snapshot-worker.js")}
    options = json.dumps({"singleFile": single_file, "baseUrl": base_url, "largeFiles": large_files, **own})
    return f'<style>\n{styles}</style>\n<script id="early-script" data-options="{escape(options)}">\n{script}</script>'


def fill_page(root: Path, static: Static, site_at: str, head: str, launch: str) -> str:
    """Return the finished page. `site_at` is the address of the site's root, as the page's modules see it."""
    page = _source(root)
    page.find("head").children.remove(page.find("link", rel="icon"))
    config = json.dumps(tomllib.loads(pyscript_config(root, static, site_at)))
    page.find("mpy-config").set("src", config)
    page.find("script", type="py").set("config", config)
    page.find("head").children.append(f"{head}\n")
    page.find("div", id="app").children = [first_screen(identity().name)]
    page.find("body").children += [
        *(_start_screen_in(language) for language in languages().values() if language is not ENGLISH),
        f"<script>\n{static.scripts.bundle('start/old-page.js')}</script>\n",
        f"<script>fritzShell.showFirstScreen();</script>\n{launch}\n",
    ]
    return str(page)


def _start_screen_in(language: Language) -> str:
    with speaking(language):
        return f'<template lang="{language.code}">{first_screen(identity().name)}</template>\n'


def pyscript_config(root: Path, static: Static, site_at: str = "./") -> str:
    config = (root / "pyscript.toml").read_text("utf-8")
    return config.replace('"./interpreter.js"', f'"{site_at}{static.path("interpreter.js")}"')


def title_and_description(root: Path) -> tuple[str, str]:
    """Return both in the site's default language, since a manifest or a link preview cannot ask its reader."""
    page = _source(root)
    with speaking(language_named(identity().language or ENGLISH.code)):
        return _(page.find("title").text), _(page.find("meta", name="description").attributes["content"])


def table_colour(root: Path) -> str:
    """Return the page's background colour in the light theme."""
    return _source(root).find("meta", name="theme-color").attributes["content"]


def _source(root: Path) -> Element:
    """Return index.html with the name, the description and the colours that site.toml sets."""
    page, own = parse_html((root / "index.html").read_text("utf-8")), identity()
    if own.name:
        page.find("title").children = [escape(own.name)]
    if own.description:
        page.find("meta", name="description").set("content", own.description)
    for meta, colour in zip(page.find_all("meta", name="theme-color"), own.colours.get("table", ()), strict=False):
        meta.set("content", colour)
    return page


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
