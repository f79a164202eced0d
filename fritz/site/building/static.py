"""Everything under static/. A file's name holds a hash of its content, so two versions can never be mixed."""

import json
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from fritz.site.building.libraries import libraries, pyscript_chunk
from fritz.site.building.packs import python_packs
from fritz.site.building.words import language_files, with_words
from fritz.site.css.lowering import lowered
from fritz.site.fetching.cache import fingerprint
from fritz.site.fetching.packages import PYODIDE
from fritz.site.fonts import font_files
from fritz.site.styles import element_styles

FOLDER = "static"
NEIGHBOUR = re.compile(r"""(["'])\.\.?/(?:\w+/)?([\w.-]+\.js)\1""")
IMPORT = re.compile(r'^import \{[^}]*\} from "\.\.?/(?:\w+/)?([\w.-]+\.js)";\n', re.MULTILINE)
EXPORT = re.compile(r"^export (?=async|class|const|function|var)", re.MULTILINE)
ON_DEMAND = ("pyodide.js", "pyodide.asm.js", "dom.js", "qr.js", "sound.js", "gunzip.js", "relay.js", "mqtt.js")
ONLINE_ONLY = "mqtt.js"
"""Large, and of no use without a network and a relay, so it is not stored for offline play."""


class Static:
    """Gives files their hashed names, and points the imports of our modules at those names."""

    def __init__(self, modules: Mapping[str, str]) -> None:
        self.files: dict[str, bytes] = {}
        """Content by hashed name."""
        self.names: dict[str, str] = {}
        """Hashed name by plain name."""
        self._modules = modules

    def add(self, name: str, content: bytes) -> None:
        path = PurePosixPath(re.sub(r"[^\w./-]", "_", name))
        self.names[name] = f"{path.stem}.{fingerprint({name: content})}{path.suffix}"
        self.files[self.names[name]] = content

    def name(self, name: str) -> str:
        """The hashed name. One of our modules is added when it is first asked for, after those that it imports."""
        if name not in self.names:
            self.add(name, self.link(self._modules[name]).encode())
        return self.names[name]

    def path(self, name: str) -> str:
        """The address from the site's root."""
        return f"{FOLDER}/{self.name(name)}"

    def read(self, name: str) -> bytes:
        return self.files[self.name(name)]

    def link(self, script: str, folder: str = ".") -> str:
        """`script`, with each "./module.js" changed to that module's hashed name in `folder`."""
        return NEIGHBOUR.sub(lambda found: f'"{folder}/{self.name(found[2])}"', script)

    def inline(self, name: str, folder: str = f"./{FOLDER}") -> str:
        """A module with the text of each that it imports in place of the import. They then share one scope."""
        return self._inline(name, folder, set())

    def _inline(self, name: str, folder: str, done: set[str]) -> str:
        if name in done:
            return ""
        done.add(name)
        if name not in self._modules:
            return self.read(name).decode().replace('"./', f'"{folder}/')
        parts = enumerate(IMPORT.split(self._modules[name]))
        return "".join(
            EXPORT.sub("", self._inline(part, folder, done)) if index % 2 else self.link(part, folder)
            for index, part in parts
        )


def static_files(assets: Path) -> Static:
    modules = {path.name: path.read_text("utf-8") for path in (assets / "js").rglob("*.js")}
    static = Static(modules | {"words.js": with_words(modules["words.js"])})
    for name, content in (font_files() | libraries() | python_packs() | _game_files(assets) | language_files()).items():
        static.add(name, content)
    listed = [name for name in static.names if not name.endswith(".js")]
    static.add("catalog.js", _catalog(static, [*listed, *ON_DEMAND]).encode())
    for stem in ("core", "error"):
        name, content = pyscript_chunk(stem)
        static.names[f"pyscript-{stem}.js"], static.files[name] = name, content
    return static


def _game_files(assets: Path) -> dict[str, bytes]:
    data = sorted(path for path in (assets / "data").rglob("[!.]*") if path.is_file())
    return {"element.css": lowered(element_styles()).encode()} | {
        path.relative_to(assets).as_posix(): path.read_bytes() for path in data
    }


def _catalog(static: Static, names: list[str]) -> str:
    """The module through which scripts find a file by its plain name."""
    row = '  {}: {{ url: import.meta.resolve("./{}"), size: {} }},'
    rows = (row.format(json.dumps(name), static.name(name), len(static.read(name))) for name in names)
    lock = {"info": json.loads(PYODIDE.read("pyodide-lock.json"))["info"], "packages": {}}
    return "\n".join(["export const files = {", *rows, "};", f"export const lockFile = {json.dumps(lock)};", ""])
