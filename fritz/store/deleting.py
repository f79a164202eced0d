"""This module deletes a game, together with all that is listed as part of it."""

from contextlib import suppress

from fritz.match.log import day_of_seed
from fritz.store.fields import UnreadableError
from fritz.store.library import GAME_KEY, SEAT_KEY, TABLE_KEY, Library
from fritz.store.saves import Save
from fritz.store.tables import stored_table


def delete_game(library: Library, game_id: str) -> dict[str, str]:
    """Delete a game, and return the removed texts by their keys, so that the deletion can be undone."""
    stored, keys = library.game(game_id), [GAME_KEY + game_id, *library.names(f"{SEAT_KEY}{game_id}:")]
    # A table goes with its last game. A day's table stays, or that day would have a second first try.
    seed = stored.log.setup.table if isinstance(stored, Save) else ""
    with suppress(UnreadableError):  # A damaged table is kept as it is.
        others = {game.game_id for game in stored_table(library, seed).own} - {game_id}
        if seed and not day_of_seed(seed) and not any(map(library.game, others)):
            keys.append(TABLE_KEY + seed)
    removed = {key: text for key in keys if (text := library.get(key)) is not None}
    for key in removed:
        library.remove(key)
    return removed
