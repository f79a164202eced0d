"""This module stores tables. Every row that it reads is replayed."""

from contextlib import suppress

from fritz.games.protocol import IllegalMoveError, NotationError
from fritz.language import _
from fritz.match.log import day_of_seed
from fritz.match.seats import clean_name, short_name
from fritz.store.fields import UnreadableError, damaged, to_json, versioned
from fritz.store.library import TABLE_KEY, Library
from fritz.store.saves import is_id
from fritz.store.tries import is_date
from fritz.tables.rows import Row, replayed
from fritz.tables.table import OwnGame, Table

VERSION = 1


def row_name(name: str) -> str:
    """Return a name as a row holds it, which is the same on the device and in a link."""
    return clean_name(short_name(clean_name(name)))


def is_seed(text: str) -> bool:
    return is_id(text) and (not day_of_seed(text) or is_date(day_of_seed(text)))


def stored_table(library: Library, seed: str) -> Table:
    """Return a table, which is empty if none is stored. A damaged one raises `UnreadableError`."""
    text = library.get(TABLE_KEY + seed)
    try:
        return Table(seed) if text is None else read_table(seed, text)
    except UnreadableError as error:
        raise UnreadableError(_("That table cannot be opened. {why} It is kept as it is.", why=str(error))) from None


def add_to_table(library: Library, more: Table) -> Table:
    """Merge a table into the stored one, and return the result."""
    held = stored_table(library, more.seed)
    if (merged := held.merged(more)) != held:
        library.put(TABLE_KEY + more.seed, write_table(merged))
    return merged


def write_table(table: Table) -> str:
    return to_json({"version": VERSION, "rows": [*map(row_fields, sorted(table.rows))], "own": table.own})


def read_table(seed: str, text: str) -> Table:
    fields = versioned(text, VERSION)
    rows = frozenset(read_row(seed, row) for row in fields.many("rows", list))
    ids = [row.id for row in rows]
    own = fields.many("own", list, lambda game: [*map(type, game)] == [str] * 3 and is_id(game[1]) and game[2] in ids)
    if not is_seed(seed):
        raise damaged("seed")
    return Table(seed, rows, tuple(sorted(OwnGame(*game) for game in own)))


def row_fields(row: Row) -> tuple[object, ...]:
    return row if row.is_hinted else row[:3]


def read_row(seed: str, fields: object) -> Row:
    match fields:
        case [str(row_id), str(name), str(moves), *hints] if hints in ([], [True]):
            row = Row(row_id, row_name(name), moves, bool(hints))
            with suppress(NotationError, IllegalMoveError):
                if is_id(row.id) or (row.name and row == Row("", row.name)):
                    replayed(seed, moves)
                    return row
    raise damaged("rows")
