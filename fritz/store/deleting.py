"""This module deletes a game, together with all that is listed as part of it."""

from fritz.match.log import day_of_seed
from fritz.store.library import GAME_KEY, SEAT_KEY, TABLE_KEY, Library
from fritz.store.saves import Save


def delete_game(library: Library, game_id: str) -> dict[str, str]:
    """Delete a game, and return the removed texts by their keys, so that the deletion can be undone."""
    stored, keys = library.game(game_id), [GAME_KEY + game_id, *library.names(f"{SEAT_KEY}{game_id}:")]
    # A table goes with its last game. A day's table stays, or that day would have a second first try.
    seed = stored.log.setup.table if isinstance(stored, Save) else ""
    if seed and not day_of_seed(seed) and sum(save.log.setup.table == seed for save in library.saves()) == 1:
        keys.append(TABLE_KEY + seed)
    removed = {key: text for key in keys if (text := library.get(key)) is not None}
    for key in removed:
        library.remove(key)
    return removed
