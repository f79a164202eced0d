"""This module builds the site for the commands, and has a browser draw a fork's own pictures and PDFs."""

import sys
from importlib.util import find_spec
from pathlib import Path

from fritz.assets import source_root
from fritz.remote.relay_address import is_reachable
from fritz.site import NoBrowserError, SiteError
from fritz.site.building.build import build_site
from fritz.site.catalogues import catalogue_folder
from fritz.site.fetching.cache import cached, fingerprint
from fritz.site.identity import Identity, identity

WITHOUT_A_BROWSER = (
    "fritz: the PNG icons, the link preview and the PDFs do not follow site.toml, as there is no browser to draw them. "
    "Run `pip install playwright` and `playwright install chromium`, and build again."
)


def own_site(base_url: str = "", relay: str = "") -> dict[str, bytes]:
    own = identity()
    relay = relay or own.relay
    _check_reachable(relay, base_url)
    return build_site(base_url, _own_artwork(own._replace(relay="", suggested_relay="", language="")), relay)


def _own_artwork(own: Identity) -> Path | None:
    if own == Identity():
        return None
    # The stock artwork changes whenever what it is drawn from does. A language may have none.
    sources = [*(source_root() / "assets" / "artwork").iterdir(), *catalogue_folder().glob("*.po")]
    stock = {path.name: path.read_bytes() for path in sources}
    try:
        return cached(f"artwork/{fingerprint(stock | {'identity': repr(own).encode()})}", _draw)
    except NoBrowserError:
        print(WITHOUT_A_BROWSER, file=sys.stderr)
        return None


def _draw(folder: Path) -> None:
    if not find_spec("playwright"):
        raise NoBrowserError
    from fritz.site.artwork import draw_artwork

    draw_artwork(folder)


def _check_reachable(relay: str, base_url: str) -> None:
    """Refuse, or warn of, a ws:// relay on another machine, since browsers do not let a page on https reach one."""
    if not relay or is_reachable(relay):
        return
    if base_url.startswith("https:"):
        raise SiteError(f"Browsers do not let {base_url} connect to {relay}. The relay needs a wss:// address.")
    print(f"fritz: only a page on loopback or in a file can use {relay}. A hosted one needs wss://.", file=sys.stderr)
