"""This module exports all that is stored as one file, and imports such a file."""

import json
from collections import defaultdict
from collections.abc import Generator
from typing import NamedTuple

from fritz.language import _
from fritz.match.chance import Need, Shared
from fritz.match.log import Log
from fritz.match.merge import merge
from fritz.store.fields import LaterVersionError, UnreadableError, from_json
from fritz.store.library import (
    BROWSER_KEY,
    CURRENT_KEY,
    GAME_KEY,
    LAST_KEY,
    SCOREPAD_KEY,
    SEAT_KEY,
    TABLE_KEY,
    Library,
    as_copy,
    original_id,
    read_stored,
)
from fritz.store.restore import restore
from fritz.store.saves import Save, read_log, save_of, write_save
from fritz.store.scorepads import merged_pads
from fritz.store.tables import read_table, stored_table, write_table
from fritz.values import replace

FORMAT = "fritz-export"
VERSION = 2
MAX_BYTES = 10_000_000
NOT_EXPORTED = (BROWSER_KEY, CURRENT_KEY, LAST_KEY)


class Import(NamedTuple):
    """This is what importing a file would change. Nothing is stored until `Library.put_all(texts)` is called."""

    texts: dict[str, str]
    new_games: int
    known_games: int
    faults: list[str]
    """Each sentence names a game that cannot be read, and the reason."""


def export(library: Library) -> bytes:
    """Write the export file. Readable games go in as objects, and all else, damaged saves too, as its stored text."""
    games, other = [], {}
    for key, text in sorted(library.items().items()):
        if key.startswith(GAME_KEY) and isinstance(save := read_stored(key.removeprefix(GAME_KEY), text), Save):
            games.append(from_json(write_save(save._replace(log=_without_seat(save.log)))))
        elif _is_exported(key):
            other[key] = text
    lines = ",\n".join(json.dumps(game, separators=(",", ":")) for game in games)
    head = json.dumps({"format": FORMAT, "version": VERSION, "other": other}).removesuffix("}")
    return f'{head}, "games": [\n{lines}\n]}}\n'.encode()


def _is_exported(key: str) -> bool:
    return key not in NOT_EXPORTED and not key.startswith(SEAT_KEY)


def _without_seat(log: Log) -> Log:
    """Return a log as it stands in a browser that has no seat for it."""
    if not isinstance(dice := log.setup.dice, Shared):
        return log
    return log._replace(setup=replace(log.setup, dice=replace(dice, need=Need.INVITE)))


def count_games(data: bytes) -> int:
    """Count the games in an export without checking them. Any other file raises `UnreadableError`."""
    return len(_contents(data)[0])


def check_import(data: bytes, library: Library) -> Generator[float, None, Import]:
    """Check a whole file, replaying each game that is new here. Yield the share done, and return an `Import`."""
    games, other = _contents(data)
    library.refresh(None)  # Another tab may have played, and this one not heard of it yet.
    yield from (0.0 for _step in library.reading())
    copies: dict[str, dict[str, Log]] = defaultdict(dict)
    for save in library.saves():
        copies[original_id(save.log.id)][save.log.id] = save.log
    taken = set(library.games())
    texts = {key: text for key, text in other.items() if _is_exported(key) and library.get(key) is None}
    new_games, faults = 0, []
    for key in (key for key in other if key.startswith(TABLE_KEY) or key == SCOREPAD_KEY):
        try:
            texts[key] = _merged_text(library, key, texts.pop(key, other[key]))
        except UnreadableError as error:
            faults.append(_("A table or a scorepad in that file cannot be read. {why}", why=str(error)))
        yield 0.0
    other_faults = len(faults)
    for number, fields in enumerate(games, start=1):
        try:
            log = _without_seat(read_log(fields))
            here = copies[original_id(log.id)]
            log = _merged_or_copied(log, here, taken)
            if log != here.get(log.id):
                match = restore(log)
                if match.fault:
                    raise UnreadableError(match.fault)
                texts[GAME_KEY + log.id] = write_save(save_of(match))
                new_games += log.id not in here or log.events != here[log.id].events
                here[log.id] = log
                taken.add(log.id)
        except LaterVersionError:
            raise _later_file() from None
        except UnreadableError as error:
            faults.append(_("Game {number} in that file cannot be read. {why}", number=number, why=str(error)))
        yield number / len(games)
    return Import(texts, new_games, len(games) - new_games - len(faults) + other_faults, faults)


def _merged_text(library: Library, key: str, text: str) -> str:
    if key == SCOREPAD_KEY:
        return merged_pads(library.get(key), text)
    seed = key.removeprefix(TABLE_KEY)
    return write_table(stored_table(library, seed).merged(read_table(seed, text)))


def _merged_or_copied(log: Log, copies: dict[str, Log], taken: set[str]) -> Log:
    """Return an imported log as it will be stored: merged into a copy that agrees with it, or else under a free id."""
    merges = [(here, merged) for here in copies.values() if (merged := merge(here, log))]
    if merges:
        return min(merges, key=lambda pair: (pair[0].events != pair[1].events, pair[0].id != log.id))[1]
    while log.id in taken:
        log = as_copy(log)
    return log


def _contents(data: bytes) -> tuple[list[object], dict[str, str]]:
    if len(data) > MAX_BYTES:
        raise UnreadableError(_("That file is over 10 MB, so it is not a Fritz export."))
    try:
        file = from_json(data)
    except UnreadableError as error:
        raise UnreadableError(_("That file cannot be imported. {why}", why=str(error))) from None
    if isinstance(file, dict) and file.get("format") == FORMAT and type(file.get("version")) is int:
        if file["version"] > VERSION:
            raise _later_file()
        games, other = file.get("games"), file.get("other", {})
        if isinstance(games, list) and isinstance(other, dict) and all(type(text) is str for text in other.values()):
            return games, other
    raise UnreadableError(_("That file is not a Fritz export."))


def _later_file() -> LaterVersionError:
    return LaterVersionError(
        _("That file was exported by a later version of Fritz. Reload while online to update, then try again.")
    )
