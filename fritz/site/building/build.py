"""This module builds the whole site, as content by path. The same sources, options and tools give the same bytes."""

from html import escape
from pathlib import Path
from string import Template

from fritz.assets import source_root
from fritz.site.building.element import element_files
from fritz.site.building.index_html import hosted_page, pyscript_config
from fritz.site.building.licences import licences_page
from fritz.site.building.multilingual import in_every_language
from fritz.site.building.offline import manifest, service_worker
from fritz.site.building.one_file import one_file
from fritz.site.building.static import ONLINE_ONLY, Static
from fritz.site.building.tutorial import tutorial_files
from fritz.site.identity import identity, site_icon
from fritz.site.paper.sheets import sheet_files

ONE_FILE = "fritz.html"


def build_site(base_url: str = "", artwork: Path | None = None, relay: str = "") -> dict[str, bytes]:
    """Build the site. `base_url` is its public address, ending in a slash, and `relay` that of an MQTT broker.

    `artwork` is the folder of the PNG icons, the link preview and the PDFs, if they are not Fritz's own.
    """
    root = source_root()
    static, drawn = Static(root), artwork or root / "assets" / "artwork"
    # These pages need no Python, and the one file holds them too.
    plain = {
        **in_every_language(lambda: {"licences.html": licences_page(root).encode()}, root, static),
        **in_every_language(lambda: sheet_files(root, drawn, static.path), root, static),
    }
    # The service worker stores these for playing offline.
    stored = plain | {
        "index.html": hosted_page(root, static, base_url, relay).encode(),
        "manifest.webmanifest": manifest(root),
        "icon.svg": site_icon(root).encode(),
        **{path.name: path.read_bytes() for path in drawn.glob("icon-*.png")},
        **element_files(root, static),
        **in_every_language(lambda: tutorial_files(root, static), root, static),
        **{static.path(name): content for name, content in static.files.items() if name != ONLINE_ONLY},
    }
    not_found = Template((root / "assets" / "404.html").read_text("utf-8"))
    return stored | {
        static.path(ONLINE_ONLY): static.files[ONLINE_ONLY],
        "sw.js": service_worker(root, stored),
        ONE_FILE: one_file(root, static, plain, base_url, relay),
        "pyscript.toml": pyscript_config(root, static).encode(),
        ".nojekyll": b"",
        "404.html": not_found.substitute(site=escape(identity().signature)).encode(),
        "preview.png": (drawn / "preview.png").read_bytes(),
    }
