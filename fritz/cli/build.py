"""`fritz build` writes the static site, the game as one file, or the element as an npm package."""

import argparse
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from fritz.cli.options import add_relay_option, read_by
from fritz.site import SiteError
from fritz.site.building.build import ONE_FILE
from fritz.site.building.npm import npm_package
from fritz.site.building.one_file import is_one_file
from fritz.site.building.output import write_file, write_site
from fritz.site.own_site import own_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("folder", metavar="DIR", nargs="?", type=Path, help="the folder to write the site into")
    target.add_argument("--single-file", metavar="FILE", type=Path, help="write one file that plays from file://")
    target.add_argument("--npm", metavar="DIR", type=Path, help="write the element as an npm package")
    parser.add_argument("--base-url", metavar="URL", type=read_by(_base_url), default="", help="the public address")
    add_relay_option(parser)


def _base_url(text: str) -> str:
    if not text:
        return ""
    parts = urlsplit("")
    with suppress(ValueError):
        parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or any(sign in text for sign in "?# "):
        raise ValueError(f"{text!r} is not the address of a folder, like https://example.org/fritz/")
    return parts._replace(path=parts.path.removesuffix("index.html").rstrip("/") + "/").geturl()


def run(arguments: argparse.Namespace) -> None:
    file = arguments.single_file
    if file and file.is_file() and (present := file.read_bytes()) and not is_one_file(present):
        raise SiteError(f"{file} is in the way, and no build wrote it. Move it, or name another file.")
    if arguments.npm and (arguments.base_url or arguments.relay):
        raise SiteError("the package works at any address and has no live games, so leave out --base-url and --relay.")
    site = npm_package() if arguments.npm else own_site(arguments.base_url, arguments.relay)
    if file:
        write_file(file, site[ONE_FILE])
        print(f"Wrote {file} ({len(site[ONE_FILE]) / 1e6:.1f} MB).")
    else:
        write_site(site, folder := arguments.npm or arguments.folder)
        print(f"Wrote {len(site)} files to {folder}.")
