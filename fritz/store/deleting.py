"""This module deletes a game, together with all that is listed as part of it."""

from fritz.match.log import daily_id
from fritz.store.library import GAME_KEY, SEAT_KEY, Library
from fritz.store.saves import Save
from fritz.store.statistics import is_returned_result

TRIED_KEY = "tried:"
"""This prefix and a daily duel's id make the key that records that its first try was begun and deleted."""


def delete_game(library: Library, game_id: str) -> dict[str, str]:
    """Delete a game, and return the removed texts by their keys, so that the deletion can be undone."""
    stored, ids = library.game(game_id), [game_id]
    if isinstance(stored, Save) and is_returned_result(stored.log):
        same_dice = [save.log for save in library.saves() if save.log.setup.dice == stored.log.setup.dice]
        if sum(map(is_returned_result, same_dice)) == 1:
            ids += [log.id for log in same_dice if log.setup.is_alone]
    removed = {key: text for one in ids if (text := library.get(key := GAME_KEY + one)) is not None}
    removed |= {key: library.get(key) or "" for key in library.names(f"{SEAT_KEY}{game_id}:")}
    for key in removed:
        library.remove(key)
    is_untouched = isinstance(stored, Save) and not stored.log.events
    if stored and game_id.startswith(daily_id("")) and not is_untouched:
        library.put(TRIED_KEY + game_id, "1")
    return removed
