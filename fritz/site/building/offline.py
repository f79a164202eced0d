"""This module makes the manifest and the service worker, with which the site installs and works offline."""

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from fritz.site.building.index_html import table_colour, title_and_description
from fritz.site.building.scripts import Scripts
from fritz.site.catalogues import language_named
from fritz.site.fetching.cache import fingerprint
from fritz.site.identity import identity


def manifest(root: Path) -> bytes:
    title, description = title_and_description(root)
    icons = [
        {"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"},
        {"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
        {"src": "icon-512.png", "sizes": "512x512", "type": "image/png"},
        {"src": "icon-maskable.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
    ]
    # No "id": it would be read against the origin, and so be shared by every copy hosted there.
    app = {
        "name": title,
        "short_name": identity().short_name or "Fritz",
        "description": description,
        "lang": language_named(identity().language or "en").code,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": table_colour(root),
        "background_color": table_colour(root),
        "categories": ["games"],
        "icons": icons,
    }
    return json.dumps(app, indent=2).encode()


def service_worker(root: Path, files: Mapping[str, bytes]) -> bytes:
    """Return the worker that stores `files`. It lists their checksums, so any change to them makes a new worker."""
    scripts = Scripts(root)
    checksums = {path: _integrity(files[path]) for path in sorted(files)}
    version = fingerprint({**files, "sw.js": scripts.bundle("offline/worker.js").encode()})
    return scripts.bundle("offline/worker.js", VERSION=version, FILES=checksums).encode()


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
