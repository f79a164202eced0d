"""This module makes the npm package, which holds the element and only the files that the element loads."""

import re

from fritz.assets import source_root
from fritz.site.building.element import element_files
from fritz.site.building.licences import licences_page
from fritz.site.building.static import Static

ONLY_FOR_THE_PAGE = ("pyscript.js", "mqtt.js", "relay.js", "ciphers.js", "qr.js", "data/puzzles-")


def npm_package() -> dict[str, bytes]:
    root = source_root()
    static = Static(root, without=ONLY_FOR_THE_PAGE)
    script = element_files(root, static)["embed.js"].decode()
    files = {}
    for name, content in static.files.items():
        if (path := static.path(name)) in script:
            # Vite's server would turn a style sheet into a script, and seek a package that Pyodide uses in Node.js.
            safe_path = path.replace(".css", ".txt")
            script, files[safe_path] = script.replace(path, safe_path), content.replace(b'import("ws")', b"null")
    # A bundler takes along the files that a module names in this form.
    script = re.sub(r'"path": ("[^"]+")', r'"path": new URL(\1, import.meta.url).href', script)
    own = {path.name: path.read_bytes() for path in [root / "LICENSE", *(root / "assets" / "npm").glob("[!.]*")]}
    return files | own | {"embed.js": script.encode(), "licences.html": licences_page(root).encode()}
