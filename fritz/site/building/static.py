"""This module makes the files under static/. A name holds a hash of the content, so two versions can never be mixed."""

import json
import re
from pathlib import Path, PurePosixPath

from fritz.site.building.libraries import libraries
from fritz.site.building.packs import python_packs
from fritz.site.building.scripts import Json, Scripts
from fritz.site.catalogues import language_files
from fritz.site.fetching.cache import fingerprint
from fritz.site.fetching.packages import PYODIDE
from fritz.site.fonts import font_files
from fritz.site.styles import element_styles, lowered

FOLDER = "static"
ON_DEMAND = ("dom/dom.js", "dom/sound.js", "remote/relay.js", "remote/ciphers.js")
ONLINE_ONLY = "mqtt.js"
"""This file is large, and of no use without a network and a relay, so it is not stored for offline play."""


class Static:
    """This class holds the files under static/, and finds each by its plain name, such as "dom.js"."""

    def __init__(self, root: Path, without: tuple[str, ...] = ()) -> None:
        """Make the files, except those whose plain names start with one of `without`."""
        self.scripts = Scripts(root)
        self.files: dict[str, bytes] = {}
        """This holds each file's content by its plain name."""
        self._hashed_names: dict[str, str] = {}
        ours = {PurePosixPath(entry).name: self.scripts.bundle(entry).encode() for entry in ON_DEMAND}
        loadable = ours | font_files() | libraries() | python_packs() | _game_files(root) | language_files()
        self._loadable = [name for name in loadable if not name.startswith(without)]
        for name in self._loadable:
            self._add(name, loadable[name])
        self._add("snapshot-worker.js", self.with_runtime("offline/snapshot-worker.js", "./").encode())
        self._add("boot.js", self.with_runtime("start/boot.js", "./").encode())
        self._add_bundle("offline.js", "offline/follow-updates.js", BOOT_SCRIPT=f"./{self.hashed_name('boot.js')}")
        self._add_bundle("interpreter.js", "start/interpreter.js", PYODIDE_VERSION=PYODIDE.version)

    def hashed_name(self, name: str) -> str:
        return self._hashed_names[name]

    def path(self, name: str) -> str:
        """Return a file's address from the site's root."""
        return f"{FOLDER}/{self.hashed_name(name)}"

    def with_runtime(self, entry: str, folder: str, **constants: Json) -> str:
        """Return a bundle that starts Python. `folder` is the address of static/, as that bundle sees it."""
        files: dict[str, Json] = {
            name: {"path": folder + self.hashed_name(name), "size": len(self.files[name])} for name in self._loadable
        }
        lock = {"info": json.loads(PYODIDE.read("pyodide-lock.json"))["info"], "packages": {}}
        return self.scripts.bundle(entry, STATIC_FILES=files, PYODIDE_LOCK=lock, **constants)

    def _add_bundle(self, name: str, entry: str, **constants: Json) -> None:
        self._add(name, self.scripts.bundle(entry, **constants).encode())

    def _add(self, name: str, content: bytes) -> None:
        path = PurePosixPath(re.sub(r"[^\w./-]", "_", name))
        self._hashed_names[name] = f"{path.stem}.{fingerprint({name: content})}{path.suffix}"
        self.files[name] = content


def _game_files(root: Path) -> dict[str, bytes]:
    assets = root / "assets"
    data = sorted(path for path in (assets / "data").rglob("[!.]*") if path.is_file())
    return {"element.css": lowered(element_styles()).encode()} | {
        path.relative_to(assets).as_posix(): path.read_bytes() for path in data
    }
