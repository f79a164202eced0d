import os

from hypothesis import settings

from fritz.assets import source_root
from fritz.site.fetching.cache import cache_root, fingerprint

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def compiled_sources():
    """The trainer, and all that it can take tables from. Numba bakes those into the code that it keeps."""
    package = source_root() / "fritz"
    paths = [path for part in ("training", "bots", "games") for path in (package / part).rglob("*.py")]
    return {path.relative_to(package).as_posix(): path.read_bytes() for path in [*paths, package / "dice.py"]}


os.environ["NUMBA_CACHE_DIR"] = str(cache_root() / "numba" / fingerprint(compiled_sources()))
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Its idle threads spin, on the cores that other tests need.
