"""This module keeps the user's cache. An entry appears whole or not at all, so builds can run side by side."""

import hashlib
import os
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


def cached(name: str, fill: Callable[[Path], None], doing: str = "") -> Path:
    """Return the cache's folder `name`. The first time, `doing` is printed, and `fill` gets an empty folder to fill."""
    entry = cache_root() / name
    if entry.is_dir():
        return entry
    if doing:
        print(f"{doing} ...", file=sys.stderr, flush=True)
    entry.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=entry.parent, ignore_cleanup_errors=True) as draft:
        fill(Path(draft))
        try:
            Path(draft).rename(entry)
        except OSError:
            if not entry.is_dir():  # Otherwise another build got there first, with the same files.
                raise
    return entry


def fingerprint(files: Mapping[str, bytes]) -> str:
    """Return a short name that changes when any file's name or content does."""
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + b"\0" + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:12]
