"""What makes the site an app: its manifest and its service worker."""

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from fritz.site.building.page import table_colour, title_and_description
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
    """The worker that keeps `files`. It lists their checksums, so any change to them is a new worker."""
    script = (root / "assets" / "js" / "offline" / "worker.js").read_text("utf-8")
    checksums = {path: _integrity(files[path]) for path in sorted(files)}
    version = fingerprint({**files, "worker.js": script.encode()})
    return f'const VERSION = "{version}";\nconst FILES = {json.dumps(checksums, indent=2)};\n\n{script}'.encode()


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
