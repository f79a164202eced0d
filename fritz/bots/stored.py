"""Scripts read the computer's data from disk with these functions. The page fetches the same files instead."""

from pathlib import Path

from fritz.assets import source_root
from fritz.bots.computer import BotCache, computer_for
from fritz.bots.datafile import DataError
from fritz.games.registry import SPECS


def data_folder() -> Path:
    return source_root() / "assets" / "data"


def read_file(name: str) -> bytes:
    try:
        return (data_folder() / name).read_bytes()
    except OSError as error:
        raise DataError(f"{error.filename} cannot be read: {error.strerror}") from None


def data_file_names() -> list[str]:
    return [name for game, spec in SPECS.items() if spec.computer for name in computer_for(game).data_files]


def disk_cache() -> BotCache:
    """Return a cache that reads each data file from disk when it is first needed, and keeps them all."""
    return BotCache(read_file, files_kept=len(data_file_names()))
