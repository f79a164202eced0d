"""Takes the place of `pyodide._package_loader`, which installs wheels.

The game installs none, and the real module imports shutil, tempfile and zipfile at every start.
These are the names that Pyodide reads while it starts.
"""

import site
from pathlib import Path

SITE_PACKAGES = Path(site.getsitepackages()[0])
DSO_DIR = Path("/usr/lib")


def init_loaded_packages() -> None:
    """There are no packages to list."""
