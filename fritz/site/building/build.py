"""This module builds the whole site, as content by path. The same sources, options and tools give the same bytes."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from fritz.assets import source_root
from fritz.site.building.element import element_files
from fritz.site.building.index_html import hosted_page, pyscript_config
from fritz.site.building.licences import licences_page
from fritz.site.building.multilingual import in_every_language
from fritz.site.building.offline import manifest, service_worker
from fritz.site.building.one_file import one_file
from fritz.site.building.static import ONLINE_ONLY, Static
from fritz.site.building.tutorial import tutorial_files
from fritz.site.identity import site_icon
from fritz.site.paper.sheets import sheet_files

ONE_FILE = "fritz.html"


class Sources(NamedTuple):
    """Each part of the site is made from these sources and options."""

    root: Path
    static: Static
    base_url: str
    """This is the site's public address, ending in a slash, or "" when it is not known."""
    artwork: Path
    """This folder holds the PNG icons, the link preview and the PDFs."""
    relay: str
    """This is the address of an MQTT broker, or "" for none."""


Part = Callable[[Sources], dict[str, bytes]]


def _game(sources: Sources) -> dict[str, bytes]:
    return {
        "index.html": hosted_page(sources.root, sources.static, sources.base_url, sources.relay).encode(),
        "manifest.webmanifest": manifest(sources.root),
    }


def _icons(sources: Sources) -> dict[str, bytes]:
    drawn = {path.name: path.read_bytes() for path in sources.artwork.glob("icon-*.png")}
    return drawn | {"icon.svg": site_icon(sources.root).encode()}


def _element(sources: Sources) -> dict[str, bytes]:
    return element_files(sources.root, sources.static)


def _tutorial(sources: Sources) -> dict[str, bytes]:
    return in_every_language(lambda: tutorial_files(sources.root, sources.static), sources.root, sources.static)


def _licences(sources: Sources) -> dict[str, bytes]:
    root = sources.root
    return in_every_language(lambda: {"licences.html": licences_page(root).encode()}, root, sources.static)


def _sheets(sources: Sources) -> dict[str, bytes]:
    root, static = sources.root, sources.static
    return in_every_language(lambda: sheet_files(root, sources.artwork, static.path), root, static)


# To add files to the site, add a function to one of these two. Either way they are stored for playing offline.
HOSTED_PARTS: tuple[Part, ...] = (_game, _icons, _element, _tutorial)
PLAIN_PARTS: tuple[Part, ...] = (_licences, _sheets)
"""These functions make the pages that need no Python. The one file holds those pages too."""


def build_site(base_url: str = "", artwork: Path | None = None, relay: str = "") -> dict[str, bytes]:
    root = source_root()
    sources = Sources(root, Static(root), base_url, artwork or root / "assets" / "artwork", relay)
    plain = _make(PLAIN_PARTS, sources)
    stored = plain | _make(HOSTED_PARTS, sources)
    download = one_file(root, sources.static, plain, base_url, relay)
    stored |= {sources.static.path(name): content for name, content in sources.static.files.items()}
    mqtt = sources.static.path(ONLINE_ONLY)
    del stored[mqtt]
    return stored | {
        mqtt: sources.static.files[ONLINE_ONLY],
        "sw.js": service_worker(root, stored),
        ONE_FILE: download,
        "pyscript.toml": pyscript_config(root, sources.static).encode(),
        ".nojekyll": b"",
        "404.html": (root / "assets" / "404.html").read_bytes(),
        "preview.png": (sources.artwork / "preview.png").read_bytes(),
    }


def _make(parts: tuple[Part, ...], sources: Sources) -> dict[str, bytes]:
    return {path: content for part in parts for path, content in part(sources).items()}
