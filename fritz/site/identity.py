"""This module reads site.toml, in which a fork sets its name, colours, icon, language and relay."""

import os
import re
import tomllib
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple, TypeAlias

from fritz.assets import source_root
from fritz.remote.relay_address import relay_address
from fritz.site import SiteError
from fritz.site.catalogues import language_named
from fritz.site.decoding import decode
from fritz.site.media import data_url, media_type

LONGEST_TEXTS = {
    "name": 40,
    "short-name": 40,
    "description": 200,
    "icon": 1000,
    "language": 20,
    "relay": 1000,
    "suggested-relay": 1000,
}
COLOURS = ("table", "paper", "ink", "player-1", "player-2", "highlight")
"""Each of these settings is the default of the custom property --fritz-NAME."""
LARGEST_ICON = 200_000
ICON_SIGNS = {".svg": b"<svg", ".png": b"\x89PNG", ".jpg": b"\xff\xd8\xff", ".jpeg": b"\xff\xd8\xff"}

Toml: TypeAlias = str | int | list["Toml"] | dict[str, "Toml"]


class Identity(NamedTuple):
    name: str = ""
    short_name: str = ""
    description: str = ""
    picture: str = ""
    """This is the icon, as a data: URL."""
    colours: Mapping[str, tuple[str, str]] = {}
    """Each name has one colour for the light theme and one for the dark."""
    language: str = ""
    """A visitor gets this language if their browser asks for none of ours."""
    relay: str = ""
    suggested_relay: str = ""
    """A player may choose this public broker, on a site that has no relay of its own."""

    @property
    def signature(self) -> str:
        """This is the name that ends the title of a page."""
        return self.name or "Fritz"


def identity() -> Identity:
    """Read the file that FRITZ_SITE names, or else the sources' own site.toml. A setting that is left out is empty."""
    named = os.environ.get("FRITZ_SITE")
    file = Path(named) if named else source_root() / "site.toml"
    if not named and not file.exists():
        return Identity()
    try:
        return _read(tomllib.loads(decode(file.read_bytes())), file.parent)
    except ValueError as error:
        raise SiteError(f"{file}: {error}") from None


def site_icon(root: Path) -> str:
    """Return the site's icon as SVG, with the parts #tile and #motif from which the PNG icons are cut."""
    own = identity()
    if not own.picture:
        return (root / "assets" / "icon.svg").read_text("utf-8")
    tile, _ = own.colours.get("paper", ("#fff", ""))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">'
        f'<rect id="tile" width="512" height="512" rx="112" fill="{tile}"/>'
        f'<image id="motif" x="64" y="64" width="384" height="384" href="{own.picture}"/></svg>\n'
    )


def _read(given: dict[str, Toml], folder: Path) -> Identity:
    settings = _known(given, [*LONGEST_TEXTS, "colours"])
    colours = settings.pop("colours", {})
    if not isinstance(colours, dict):
        raise ValueError("colours must be a table, which starts with the line [colours].")
    texts = {key: _text(key, settings.get(key, "")) for key in LONGEST_TEXTS}
    return Identity(
        name=texts["name"],
        short_name=texts["short-name"] or texts["name"],
        description=texts["description"],
        picture=_picture(folder / texts["icon"]) if texts["icon"] else "",
        colours={key: _colour_pair(key, value) for key, value in _known(colours, COLOURS).items()},
        language=language_named(texts["language"]).code if texts["language"] else "",
        relay=relay_address(texts["relay"]),
        suggested_relay=relay_address(texts["suggested-relay"]),
    )


def _known(table: dict[str, Toml], keys: Collection[str]) -> dict[str, Toml]:
    tidy = {key.lower().replace("_", "-").replace("colors", "colours"): value for key, value in table.items()}
    for key in tidy:
        if key in COLOURS and key not in keys:
            raise ValueError(f"{key} belongs under [colours].")
        if key in LONGEST_TEXTS and key not in keys:
            raise ValueError(f"{key} belongs above [colours].")
        if key not in keys:
            near = get_close_matches(key, keys, 1)
            hint = f"Did you mean {near[0]}?" if near else f"There are {', '.join(keys)}."
            raise ValueError(f"there is no setting {key!r}. {hint}")
    return tidy


def _text(key: str, value: Toml) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{key} must be text, in quotes.")
    if len(text := " ".join(value.split())) > LONGEST_TEXTS[key]:
        raise ValueError(f"{key} can have {LONGEST_TEXTS[key]} characters, and has {len(text)}.")
    return text


def _colour_pair(key: str, value: Toml) -> tuple[str, str]:
    match value:
        case [str(light), str(dark)]:
            pair = light.strip().lower(), dark.strip().lower()
            if all(re.fullmatch("#([0-9a-f]{3}){1,2}", colour) for colour in pair):
                return pair
    raise ValueError(f'{key} must be a light and a dark theme\'s colour, like ["#e9dcc3", "#171a1f"].')


def _picture(file: Path) -> str:
    if not file.is_file():
        raise ValueError(f"there is no icon at {file}.")
    if file.stat().st_size > LARGEST_ICON:
        raise ValueError(f"the icon can have {LARGEST_ICON // 1000} kB, and {file.name} is larger.")
    content, sign = file.read_bytes(), ICON_SIGNS.get(file.suffix.lower())
    if not sign or sign not in content:
        raise ValueError(f"the icon must be SVG, PNG or JPEG, and named so. {file.name} is not.")
    return data_url(media_type(file.name.lower()), content)
