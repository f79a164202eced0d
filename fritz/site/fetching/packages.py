"""This module pins the npm packages that the site is made of by checksum, and has npm fetch them."""

import base64
import hashlib
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from fritz.site import SiteError
from fritz.site.fetching.cache import cached
from fritz.site.fetching.node import find_node, run


class Package(NamedTuple):
    name: str
    version: str
    sha512: str
    """This is the checksum in base 64, as `npm view NAME@VERSION dist.integrity` prints it."""

    def folder(self) -> Path:
        """Return the folder of the package's files, which are fetched the first time that they are asked for."""
        checksum = base64.b64decode(self.sha512).hex()[:8]
        entry = f"npm/{self.name.lstrip('@').replace('/', '-')}-{self.version}-{checksum}"
        return cached(entry, self._fetch, f"Fetching {self.name}@{self.version}")

    def read(self, path: str) -> bytes:
        return (self.folder() / path).read_bytes()

    def _fetch(self, folder: Path) -> None:
        npm, wanted = find_node().npm, f"{self.name}@{self.version}"
        options = ["--ignore-scripts", "--fetch-retries=1", "--fetch-retry-mintimeout=1000", "--loglevel=error"]
        failure = f"npm could not fetch {wanted}. The first run needs a network: check it, and try again."
        with tempfile.TemporaryDirectory() as scratch:
            # These two override the user's own settings, with which the archive would land elsewhere, or nowhere.
            here = [f"--pack-destination={scratch}", "--dry-run=false"]
            run([*npm, "pack", wanted, *options, *here], failure, cwd=Path(scratch))
            archive = next(Path(scratch).glob("*.tgz"), None)
            if not archive:
                raise SiteError(f"npm fetched {wanted}, but left no archive. Look at what `npm config list` sets.")
            if base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode() != self.sha512:
                raise SiteError(
                    f"The download of {wanted} does not match its checksum, and was thrown away. "
                    "Try again; if it stays so, check npm's mirror or proxy."
                )
            shutil.unpack_archive(archive, scratch)
            shutil.copytree(Path(scratch, "package"), folder, dirs_exist_ok=True)


PYODIDE = Package(
    "pyodide",
    "314.0.7",
    "0YvXxEhfEdpLfb/XkM2BFAeMROq0iMUX2bzzH9pOttyMcWkwq+HbE5uyuGD82LN7y2q+SNvi/6V5JEsOlD2R1A==",
)
PYSCRIPT = Package(
    "@pyscript/core",
    "0.7.31",
    "GqM1aonc1N4RTkNZ1zJ8jJk8+i2cqeztZslPsAiQtn+wHHkUX9Z1FgIg4HjCvhBylB68UKmbTVTzOobpgPIMVQ==",
)
IDIOMORPH = Package(
    "idiomorph",
    "0.8.0",
    "R47JBL+6jHDQvcnbppIUtXXcxi5h6+wuCEEZXnRhUltsgzPFKzThL5PuHppP9ypJuy+7WawcY1TsSBD/iQbMhw==",
)
UQR = Package(
    "uqr",
    "0.1.3",
    "0rjE8iEJe4YmT9TOhwsZtqCMRLc5DXZUI2UEYUUg63ikBkqqE5EYWaI0etFe/5KUcmcYwLih2RND1kq+hrUJXA==",
)
MQTT = Package(
    "mqtt",
    "5.17.0",
    "ZW1PXUkJ6EwnLHy68r6r9eHpmaSB1HEE1vA+w3PgKrto2xV/iB1eNAoaTxpgopovYlAnokkvO3b9S5NgCLGb+Q==",
)
TYPEFACE = Package(
    "@fontsource-variable/bricolage-grotesque",
    "5.3.2",
    "Q4zdPkiFwxUc4xSvYU5fUrmBErcyiB/Il1ovE91Esz5GG/IzVHRK5GJsYmc/TINqlWnoM8UVqJkpjP7x2awYIQ==",
)
# The site's typeface in fixed weights. A PDF can embed these, and resvg cannot vary a weight.
PRINT_TYPEFACE = Package(
    "@fontsource/bricolage-grotesque",
    "5.3.0",
    "MdOVb/5in11IfN/IQJOExMuu6AroCIQbirl0yX7NUvKk+h0HYIKfGaVAXRS/gCPil4aFxWhjZnOw28tUwv7tFw==",
)
