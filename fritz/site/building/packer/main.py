"""This module compiles the sources in /job, and the standard library that they need, into two zip files."""

import _imp
import ast
import gzip
import hashlib
import io
import marshal
import os
import pickle
import sys
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from fritz.site.building.packer.graph import LOOKED_UP, Imports, is_ours, reach, read_imports
from fritz.site.building.packer.stand_ins import STAND_INS

JOB = Path("/job")
CACHE = Path("/cache")
ENTRIES = ("sitecustomize", "pathlib", "pyscript", "first_download", "fritz.browser.tab", "fritz.browser.element")
"""The first pack holds these modules and all that they import. PyScript's JavaScript imports pathlib."""
FROZEN_AS = {"importlib._bootstrap", "importlib._bootstrap_external"}
"""Python has these modules built in, under other names."""
# Flag 1 marks bytecode that is never compared with a source file, so it needs no date.
PYC_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def main() -> None:
    sources = _sources()
    paths = {path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path for path in sources}

    @cache
    def compiled(module: str) -> tuple[bytes, Imports]:
        return _compile_once(module, paths[module], sources[paths[module]])

    def needed(roots: Iterable[str]) -> set[str]:
        return reach(roots, paths, lambda module: compiled(module)[1])

    def zipped(modules: set[str], method: int) -> bytes:
        with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            for module in sorted(modules - FROZEN_AS, key=paths.__getitem__):
                if not _imp.is_frozen(module):
                    archive.writestr(zipfile.ZipInfo(f"{paths[module]}c"), compiled(module)[0], method)
        return file.getvalue()

    first = needed([*LOOKED_UP, *ENTRIES])
    later = needed(filter(is_ours, paths)) - first
    # The first is compressed as a whole: that is smaller, and the browser inflates faster than Python.
    (JOB / "first.pack").write_bytes(gzip.compress(zipped(first, zipfile.ZIP_STORED), mtime=0))
    (JOB / "later.zip").write_bytes(zipped(later, zipfile.ZIP_DEFLATED))


def _sources() -> dict[str, bytes]:
    with zipfile.ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as library:
        sources = {name: library.read(name) for name in library.namelist() if name.endswith(".py")}
    sources |= pickle.loads((JOB / "sources.pickle").read_bytes())
    sources["sitecustomize.py"] = b"from fritz.browser.packs import install_first; install_first()"
    return sources | {path: source.encode() for path, source in STAND_INS.items()}


def _compile_once(module: str, path: str, source: bytes) -> tuple[bytes, Imports]:
    entry = CACHE / hashlib.sha256(path.encode() + b"\0" + source).hexdigest()
    if not entry.exists():
        draft = CACHE / f".draft-{os.urandom(8).hex()}"
        bytecode, imports = _compile(module, path, source)
        draft.write_bytes(marshal.dumps((bytecode, *imports)))
        with suppress(FileExistsError):  # Another build has just stored the same bytes.
            draft.replace(entry)
        draft.unlink(missing_ok=True)
    bytecode, at_once, in_functions = marshal.loads(entry.read_bytes())
    return bytecode, Imports(at_once, in_functions)


def _compile(module: str, path: str, source: bytes) -> tuple[bytes, Imports]:
    tree = ast.parse(source, path)
    if is_ours(module):
        _strip(tree)
    # The library loses its docstrings and its assertions. Our code keeps its assertions.
    code = compile(tree, path, "exec", dont_inherit=True, optimize=0 if is_ours(module) else 2)
    return PYC_HEADER + marshal.dumps(code), read_imports(tree, path.rpartition("/")[0].replace("/", "."))


def _strip(tree: ast.Module) -> None:
    """Empty the docstrings, and remove the annotations of functions. They are large, and no code reads them."""
    for node in ast.walk(tree):
        match node:
            case ast.arg():
                node.annotation = None
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                node.returns = None
            case ast.Expr(ast.Constant(str()) as text):
                text.value = ""
