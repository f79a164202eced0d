"""Makes the modules that are not in the first download importable."""

import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

PACK = Path("/tmp/fritz-later.zip")


class _LateFinder:
    """Finds modules in the late pack, also those whose package came in the first."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return zipimporter(str(PACK.joinpath(*name.split(".")[:-1]))).find_spec(name)


def is_installed() -> bool:
    return any(isinstance(finder, _LateFinder) for finder in sys.meta_path)


def install(pack: bytes) -> None:
    if not is_installed():
        PACK.write_bytes(pack)
        sys.meta_path.append(_LateFinder())
