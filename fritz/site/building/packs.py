"""This module packs the page's Python as bytecode: `first.pack` starts the game, and `later.zip` holds the rest."""

import pickle
from collections.abc import Iterable
from pathlib import Path

import fritz
from fritz.app.screens import FIRST_DOWNLOAD
from fritz.games.registry import SPECS
from fritz.site.fetching.cache import cache_root, cached, fingerprint
from fritz.site.fetching.node import find_node, run
from fritz.site.fetching.packages import PYODIDE, PYSCRIPT

# The first is a gzipped zip. Named .gz, some servers would have the browser inflate it on the way.
PACKS = ("first.pack", "later.zip")
NEVER_IN_THE_BROWSER = frozenset({"__main__.py", "_sources", "api", "cli", "site", "training"})
PACKAGE = Path(fritz.__file__).parent
PACKER = Path(__file__).with_name("packer")


def python_packs() -> dict[str, bytes]:
    """Return both packs by name. They are made anew only when a source has changed, and only that one is compiled."""
    ours = (path for path in PACKAGE.rglob("*.py") if path.relative_to(PACKAGE).parts[0] not in NEVER_IN_THE_BROWSER)
    pyscript = PYSCRIPT.folder() / "src" / "stdlib"
    sources = _read(ours, PACKAGE.parent) | _read(pyscript.glob("pyscript/*.py"), pyscript)
    sources["first_download.py"] = "".join(f"import {module}\n" for module in sorted(named_by_path())).encode()
    home = f"bytecode/{PYODIDE.folder().name}-{fingerprint(_read(PACKER.glob('*.*'), PACKER))}"

    def pack(job: Path) -> None:
        (job / "sources.pickle").write_bytes(pickle.dumps(sources))
        modules = cache_root() / home / "modules"
        modules.mkdir(exist_ok=True)
        command: list[str | Path] = [*find_node().node, PACKER / "run.mjs", PYODIDE.folder(), job, modules]
        run(command, "Pyodide could not compile the game:")
        (job / "sources.pickle").unlink()

    folder = cached(f"{home}/{fingerprint(sources)}", pack, "Compiling Python for the browser")
    return {name: (folder / name).read_bytes() for name in PACKS}


def named_by_path() -> set[str]:
    """Return the modules that the page needs at once, although no import statement leads to them."""
    boards = (path for spec in SPECS.values() for path in (spec.board, spec.scorepad_board) if path)
    return {*FIRST_DOWNLOAD, *(path.partition(":")[0] for path in boards)}


def _read(paths: Iterable[Path], root: Path) -> dict[str, bytes]:
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}
