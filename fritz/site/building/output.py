"""This module writes a site into a folder, and harms no file there that an earlier build did not write."""

import hashlib
import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from fritz.site import SiteError

RECORD = ".fritz-build.json"


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise SiteError(f"{folder} is a file. Name a folder, or use --single-file.")
    before = _read_record(folder)
    for path, content in files.items():
        target = folder / path
        if path not in before and target.exists() and not _holds(target, _checksum(content)):
            raise SiteError(f"{target} is in the way, and no build wrote it. Move it, or name another folder.")

    now = {path: _checksum(content) for path, content in files.items()}
    _write_record(folder, before | now)  # A build that is cut off must still know its own files.
    # The page and the worker go last: a server may be reading, and they name the other files.
    for path in sorted(files, key=lambda path: (path == "sw.js", path.endswith(".html"))):
        write_file(folder / path, files[path])
    for path in before.keys() - now.keys():
        _remove_if_unchanged(folder, path, before[path])
    _write_record(folder, now)


def write_file(target: Path, content: bytes) -> None:
    """Replace `target` in one step, so that a reader never sees half of it."""
    if target.is_dir():
        raise SiteError(f"{target} is a folder, where a file should go.")
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.getpid()}.draft")
    try:
        draft.write_bytes(content)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _remove_if_unchanged(folder: Path, path: str, checksum: str) -> None:
    target = folder / path
    if target.resolve().is_relative_to(folder.resolve()) and _holds(target, checksum):
        target.unlink(missing_ok=True)
        with suppress(OSError):  # Only a folder that is now empty goes.
            target.parent.rmdir()


def _read_record(folder: Path) -> dict[str, str]:
    """Return the checksums of the last build's files, by path. Without a readable record, no file counts as ours."""
    try:
        record = json.loads((folder / RECORD).read_bytes())
    except (FileNotFoundError, ValueError):
        return {}
    return record if isinstance(record, dict) else {}


def _write_record(folder: Path, checksums: dict[str, str]) -> None:
    write_file(folder / RECORD, json.dumps(checksums, indent=1, sort_keys=True).encode())


def _holds(file: Path, checksum: str) -> bool:
    return file.is_file() and _checksum(file.read_bytes()) == checksum


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
