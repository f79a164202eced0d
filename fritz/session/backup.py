"""Export and import of everything as one file."""

import codecs
import encodings.cp1252 as windows_text
import json
from collections.abc import Generator
from hashlib import sha256
from typing import NamedTuple

from fritz.session.library import CURRENT_KEY, GAME_KEY, Library, read_stored
from fritz.session.match import replay
from fritz.session.record import Record
from fritz.session.saves import (
    LaterVersionError,
    Save,
    UnreadableError,
    from_json,
    read_record,
    save_of,
    write_save,
)
from fritz.words import reading

FORMAT = "fritz-export"
VERSION = 1
MAX_BYTES = 10_000_000


class Import(NamedTuple):
    """What a file would change. Nothing is stored until `Library.put_all(texts)`."""

    texts: dict[str, str]
    new_games: int
    known_games: int
    faults: list[str]
    """The games that cannot be read, each with its reason."""


def export(library: Library) -> bytes:
    """Readable games go out as objects. All else, damaged saves too, goes out as the text that it is."""
    games, other = [], {}
    for key, text in sorted(library.items().items()):
        if key.startswith(GAME_KEY) and isinstance(read_stored(key.removeprefix(GAME_KEY), text), Save):
            games.append(json.loads(text))
        elif key != CURRENT_KEY:
            other[key] = text
    lines = ",\n".join(json.dumps(game, separators=(",", ":")) for game in games)
    head = json.dumps({"format": FORMAT, "version": VERSION, "other": other}).removesuffix("}")
    return f'{head}, "games": [\n{lines}\n]}}\n'.encode()


def check_import(data: bytes, library: Library) -> Generator[float, None, Import]:
    """Check a file whole, replaying each game that is new here. Yields the share done."""
    games, other = _contents(data)
    known = {save.record.id: save.record for save in library.saves()}
    taken = set(library.games())
    texts = {key: text for key, text in other.items() if key != CURRENT_KEY and library.get(key) is None}
    new_games, faults = 0, []
    for number, fields in enumerate(games, start=1):
        try:
            record = _merged(read_record(fields), known, taken)
            if record:
                match = replay(record)
                if match.fault:
                    raise UnreadableError(match.fault)
                texts[GAME_KEY + record.id] = write_save(save_of(match))
                known[record.id] = record
                new_games += 1
        except LaterVersionError:
            raise LaterVersionError(reading.FILE_LATER) from None
        except UnreadableError as error:
            faults.append(reading.FILE_BAD_GAME.format(number=number, why=str(error).rstrip(".")))
        yield number / len(games)
    return Import(texts, new_games, len(games) - new_games - len(faults), faults)


def _merged(record: Record, known: dict[str, Record], taken: set[str]) -> Record | None:
    """The record to store, or None if all of it is here already. A game played on in two ways is kept twice."""
    here = known.get(record.id)
    if here is None and record.id not in taken:
        return record
    if here and _continues(here, record):
        return None
    if here and _continues(record, here):
        return record
    branch = sha256(f"{record.id} {record.events}".encode()).hexdigest()[:8]
    return _merged(record._replace(id=f"{record.id[:55]}-{branch}"), known, taken)


def _continues(longer: Record, shorter: Record) -> bool:
    same_game = (longer.seed, longer.start, longer.names) == (shorter.seed, shorter.start, shorter.names)
    return same_game and (not shorter.events or f"{longer.events};".startswith(f"{shorter.events};"))


def _contents(data: bytes) -> tuple[list[object], dict[str, str]]:
    if len(data) > MAX_BYTES:
        raise UnreadableError(reading.FILE_TOO_LARGE)
    try:
        file = from_json(_decoded(data))
    except UnreadableError as error:
        raise UnreadableError(reading.FILE_UNREADABLE.format(why=error)) from None
    if not isinstance(file, dict) or file.get("format") != FORMAT or type(file.get("version")) is not int:
        raise UnreadableError(reading.FILE_FOREIGN)
    if file["version"] > VERSION:
        raise LaterVersionError(reading.FILE_LATER)
    games, other = file.get("games"), file.get("other", {})
    if not (isinstance(games, list) and isinstance(other, dict) and all(type(text) is str for text in other.values())):
        raise UnreadableError(reading.FILE_FOREIGN)
    return games, other


def _decoded(data: bytes) -> str:
    """Text as an editor may have saved it: any Unicode encoding, or Windows' own."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text, _ = windows_text.Codec().decode(data.removeprefix(codecs.BOM_UTF8), "replace")
    return text.strip("\ufeff\x1a\x00 \t\r\n")
