"""Scripts read the computer's data from disk with these functions. The page fetches the same files instead."""

import sys
from pathlib import Path

from fritz.assets import source_root
from fritz.bots.computer import BotCache
from fritz.bots.datafile import DataError


def data_folder() -> Path:
    return source_root() / "assets" / "data"


def read_file(name: str) -> bytes:
    try:
        return (data_folder() / name).read_bytes()
    except OSError as error:
        raise DataError(f"{error.filename} cannot be read: {error.strerror}") from None


def disk_cache() -> BotCache:
    """Return a cache that reads each data file from disk when it is first needed, and keeps them all."""
    return BotCache(read_file, files_kept=sys.maxsize)
