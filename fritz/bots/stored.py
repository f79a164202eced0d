"""The data on disk, for scripts. A page fetches the same files instead."""

from pathlib import Path

from fritz.assets import source_root
from fritz.bots.datafile import DataError
from fritz.bots.knowledge import FILES, Knowledge


def data_folder() -> Path:
    return source_root() / "assets" / "data"


def read_file(name: str) -> bytes:
    try:
        return (data_folder() / name).read_bytes()
    except OSError as error:
        raise DataError(f"{error.filename} cannot be read: {error.strerror}") from None


def stored_knowledge() -> Knowledge:
    return Knowledge(read_file, files_kept=len(FILES))
