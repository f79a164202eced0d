"""This module puts games into the fragment of a link: one to look through, or all those of a table."""

from contextlib import suppress

from fritz.language import _
from fritz.match.layout import Layout
from fritz.match.match import Match, replay
from fritz.match.seats import Elsewhere, Recorded
from fritz.match.turns import revealed
from fritz.store.fields import LaterVersionError, UnreadableError
from fritz.store.links.codes import Code, damaged_link, later_link, write_code
from fritz.store.saves import log_fields, read_log
from fritz.store.tables import is_seed, read_row, row_fields
from fritz.tables.table import MAX_PLAYERS, Table
from fritz.values import replace

MAX_LINK_EVENTS = 20_000
"""A linked game's events can have this many characters, which is six times those of a long game."""
MAX_LINK_ROWS = 3 * MAX_PLAYERS
"""A link with more rows than this is refused before any is replayed."""


def game_link(match: Match) -> str:
    """Write the fragment for a game to look through. It tells nothing of dice or turns to come, or of a hidden turn."""
    log = revealed(match).log
    players = tuple(Elsewhere() if isinstance(player, Recorded | Elsewhere) else player for player in log.setup.players)
    setup = replace(log.setup, players=players, dice=log.setup.dice.without_secrets())
    return write_code("game", log_fields(log._replace(setup=setup, layout=Layout(), slips=())))


def linked_match(code: Code) -> Match:
    """Return the game in a link, with every move checked."""
    try:
        if len((log := read_log(code.payload)).events) > MAX_LINK_EVENTS:
            raise UnreadableError
        match = replay(log)
    except LaterVersionError:
        raise later_link() from None
    except UnreadableError:
        raise damaged_link() from None
    if match.fault:
        raise damaged_link()
    return match


def table_link(table: Table) -> str:
    """Write the fragment with everybody's rows. The levels' rows stay out, since each device works those out."""
    return write_code("table", [table.seed, [*map(row_fields, table.people)]])


def linked_table(code: Code) -> Table:
    match code.payload:
        case [_, [*listed]] if len(listed) > MAX_LINK_ROWS:
            raise UnreadableError(_("A table holds {n} players, and that link has more.", n=MAX_PLAYERS))
        case [str(seed), [*listed]] if is_seed(seed):
            with suppress(UnreadableError):
                rows = frozenset(read_row(seed, row) for row in listed)
                if not any(row.is_level for row in rows):
                    return Table(seed, rows)
    raise damaged_link()
