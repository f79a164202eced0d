"""This module keeps the user's cache. An entry appears whole or not at all, so builds can run side by side."""

import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path


def cache_root() -> Path:
    if chosen := os.environ.get("FRITZ_CACHE"):
        return Path(chosen).resolve()
    if shared := os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA"):
        return Path(shared) / "fritz"
    return Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache") / "fritz"


def cached(name: str, fill: Callable[[Path], None]) -> Path:
    """Return the cache's folder `name`. The first time, `fill` is given an empty folder to put its files in."""
    entry = cache_root() / name
    if entry.is_dir():
        return entry
    entry.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(prefix=".draft-", dir=entry.parent))
    try:
        fill(draft)
        try:
            draft.rename(entry)
        except OSError:
            if not entry.is_dir():  # Otherwise another build got there first, with the same files.
                raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return entry


def fingerprint(files: Mapping[str, bytes]) -> str:
    """Return a short name that changes when any file's name or content does."""
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + b"\0" + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:12]
