"""`fritz build` writes the static site, or the game as one file."""

import argparse
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

from fritz.cli.relay import add_relay_option
from fritz.site import SiteError


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("build", help="write the static site, or the game as one HTML file")
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("folder", metavar="DIR", nargs="?", type=Path, help="the folder to write the site into")
    target.add_argument("--single-file", metavar="FILE", type=Path, help="write one file that plays from file://")
    parser.add_argument("--base-url", metavar="URL", type=_base_url, default="", help="the site's public address")
    add_relay_option(parser)
    parser.set_defaults(run=_build)


def _base_url(text: str) -> str:
    if not (text := text.strip()):
        return ""
    try:
        parts = urlsplit(text)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or any(sign in text for sign in "?# "):
        raise argparse.ArgumentTypeError(f"{text!r} is not the address of a folder, like https://example.org/fritz/")
    return parts._replace(path=parts.path.removesuffix("index.html").rstrip("/") + "/").geturl()


def _build(arguments: argparse.Namespace) -> None:
    # Imported late, so that the other commands start quickly.
    from fritz.site.building.build import ONE_FILE
    from fritz.site.building.one_file import is_one_file
    from fritz.site.building.output import write_file, write_site
    from fritz.site.own_site import own_site

    file = arguments.single_file
    if file and file.is_file() and (present := file.read_bytes()) and not is_one_file(present):
        raise SiteError(f"{file} is in the way, and no build wrote it. Move it, or name another file.")
    site = own_site(arguments.base_url, arguments.relay)
    if file:
        write_file(file, site[ONE_FILE])
        print(f"Wrote {file} ({len(site[ONE_FILE]) / 1e6:.1f} MB).")
    else:
        write_site(site, arguments.folder)
        print(f"Wrote {len(site)} files to {arguments.folder}.")
