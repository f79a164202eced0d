"""The page remembers which game was last on the screen, so that the site's bare address opens it again."""

from contextlib import suppress

from fritz.app.routes import OpenGame
from fritz.app.session import Session
from fritz.store.library import CURRENT_KEY, LAST_KEY
from fritz.store.storage import StorageError


def game_to_resume(session: Session) -> OpenGame | None:
    """Return the route to this tab's own game, or in a new tab to the game that any tab showed last."""
    own = session.host.tab_storage.get(CURRENT_KEY)
    game_id = (session.host.storage.get(CURRENT_KEY) or "") if own is None else own
    return OpenGame(game_id) if session.library.game(game_id) else None


def remember_game(session: Session) -> None:
    """Store the id of the game on the screen. A game that has just been left is noted for the start screen."""
    host, game_id = session.host, session.router.screen.game_id
    if not game_id and (left := host.tab_storage.get(CURRENT_KEY)):
        session.library.put(LAST_KEY, left)
    for storage in (host.tab_storage, host.storage):
        with suppress(StorageError):
            storage.set(CURRENT_KEY, game_id)
