"""This module imports from the two packs of bytecode, straight from memory.

`zipimport` opens its file and decodes a module twice for each import, which took a third of the time to load the game.
This runs before Pyodide loads its own modules, so it imports as little as it can.
"""

from __future__ import annotations

import gc
import marshal
import sys
import zlib
from importlib.machinery import ModuleSpec, PathFinder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import ModuleType

_ENTRY = b"PK\x03\x04"
_ENTRY_BYTES, _PYC_HEADER_BYTES = 30, 16
LATER = "/later.zip"

installed: dict[str, Pack] = {}


class Pack:
    """A pack finds and loads the modules in a zip file that the build has written."""

    def __init__(self, path: str, data: bytes) -> None:
        self._path = path
        self.files: dict[str, tuple[memoryview, bool]] = {}
        """This holds each file's bytes, and whether they are compressed, by path."""
        view, at = memoryview(data), 0
        while data.startswith(_ENTRY, at):
            size, name_size = int.from_bytes(data[at + 18 : at + 22], "little"), data[at + 26]
            start = at + _ENTRY_BYTES + name_size
            self.files[data[start - name_size : start].decode()] = view[start : start + size], data[at + 8] > 0
            at = start + size

    def _file_of(self, name: str) -> str:
        stem = name.replace(".", "/")
        return next((file for file in (f"{stem}.pyc", f"{stem}/__init__.pyc") if file in self.files), "")

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if not (file := self._file_of(name)):
            return None
        origin, is_package = f"{self._path}/{file}", file.endswith("/__init__.pyc")
        spec = ModuleSpec(name, self, origin=origin, is_package=is_package)  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        data, is_compressed = self.files[self._file_of(module.__name__)]
        bytecode = zlib.decompress(data, -zlib.MAX_WBITS) if is_compressed else data
        exec(marshal.loads(bytecode[_PYC_HEADER_BYTES:]), vars(module))


def install(path: str, data: bytes) -> None:
    if path not in installed:
        installed[path] = Pack(path, data)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), installed[path])


def install_first() -> None:
    """Install the pack that Python was started with. The build makes this call the pack's `sitecustomize`."""
    path = next(entry for entry in sys.path if entry.endswith(".zip"))
    with open(path, "rb") as file:  # noqa: PTH123
        install(path, file.read())


def finish_starting() -> None:
    """Spare the garbage collector from ever scanning the modules that have been imported so far."""
    if not gc.get_freeze_count():
        gc.freeze()
