"""An export is one file with all that is stored. This module writes one, and finds the parts of one."""

import json

from fritz.language import _
from fritz.match.chance import Need, Shared
from fritz.match.log import Log
from fritz.store.archive import GAME_KEY, OLD_KEY
from fritz.store.fields import LaterVersionError, UnreadableError, from_json
from fritz.store.library import LOCAL_KEYS, SEAT_KEY, Library, read_stored
from fritz.store.saves import Save, save_fields
from fritz.values import replace

FORMAT = "fritz-export"
VERSION = 2
MAX_BYTES = 100_000_000
"""A storage that is full of packed games makes a file of about 30 MB."""


def export(library: Library) -> bytes:
    """Write the export file. Readable games go in as objects, and all else, damaged saves too, as its stored text."""
    games, other = [], {}
    for key, text in sorted(library.items().items()):
        if key.startswith(GAME_KEY) and isinstance(save := read_stored(key.removeprefix(GAME_KEY), text), Save):
            games.append(json.dumps(save_fields(save._replace(log=without_seat(save.log))), separators=(",", ":")))
        elif is_exported(key):
            other[key] = text
    lines = ",\n".join(games)
    head = json.dumps({"format": FORMAT, "version": VERSION, "other": other}).removesuffix("}")
    return f'{head}, "games": [\n{lines}\n]}}\n'.encode()


def is_exported(key: str) -> bool:
    return key not in LOCAL_KEYS and not key.startswith((SEAT_KEY, OLD_KEY))


def without_seat(log: Log) -> Log:
    """Return a log as it stands in a browser that has no seat for it."""
    if not isinstance(dice := log.setup.dice, Shared):
        return log
    return log._replace(setup=replace(log.setup, dice=replace(dice, need=Need.INVITE)))


def contents(data: bytes) -> tuple[list[object], dict[str, str]]:
    """Return an export's games and its other texts, unchecked. Any other file raises `UnreadableError`."""
    if len(data) > MAX_BYTES:
        raise UnreadableError(_("That file is over 100 MB, so it is not a Fritz export."))
    try:
        file = from_json(data)
    except UnreadableError as error:
        raise UnreadableError(_("That file cannot be imported. {why}", why=str(error))) from None
    if isinstance(file, dict) and file.get("format") == FORMAT and type(file.get("version")) is int:
        if file["version"] > VERSION:
            raise later_file()
        games, other = file.get("games"), file.get("other", {})
        if isinstance(games, list) and isinstance(other, dict) and all(type(text) is str for text in other.values()):
            return games, other
    raise UnreadableError(_("That file is not a Fritz export."))


def later_file() -> LaterVersionError:
    return LaterVersionError(
        _("That file was exported by a later version of Fritz. Reload while online to update, then try again.")
    )
