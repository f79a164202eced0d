"""The library is all that is stored on this device. Each game has its own key, so none can damage another."""

import re
from collections.abc import Generator
from hashlib import sha256
from typing import NamedTuple

from fritz.language import _
from fritz.match.log import Log
from fritz.match.match import Match, replay
from fritz.match.merge import merge
from fritz.signals import Signal
from fritz.store.archive import GAME_KEY as GAME_KEY
from fritz.store.archive import OLD_KEY, Archive, id_of
from fritz.store.fields import UnreadableError
from fritz.store.restore import restore
from fritz.store.saves import Save, read_save, save_of, write_save
from fritz.store.storage import RetryingStorage, Storage

TABLE_KEY = "table:"
SCOREPAD_KEY = "scorepad"
SEAT_KEY = "seat:"
"""This starts the keys with the secrets of a game with a friend, which never leave the browser."""
CURRENT_KEY = "current"
"""This key holds the id of the game on the screen."""
LAST_KEY = "last"
"""This key holds the id of the game that was left last, which the start screen offers to continue."""
BROWSER_KEY = "browser"
"""This key records the one-time questions and advice about this browser's storage."""
TOTALS_KEY = "totals"
"""This key caches what the archived games add up to."""
LOCAL_KEYS = (BROWSER_KEY, CURRENT_KEY, LAST_KEY, TOTALS_KEY)
"""These keys hold nothing that a player would miss, and no export has them."""
RECENT_GAMES = 20
"""This many finished games stay out of the archive."""


class Damaged(NamedTuple):
    """A damaged save cannot be read, but is kept as it is."""

    id: str
    why: str


def read_stored(game_id: str, text: str) -> Save | Damaged:
    try:
        save = read_save(text)
    except UnreadableError as error:
        return Damaged(game_id, str(error))
    return save if save.log.id == game_id else Damaged(game_id, _("It is stored under another game’s name."))


def original_id(game_id: str) -> str:
    return re.sub(r"(-[0-9a-f]{8})+$", "", game_id)[:55]


def as_copy(log: Log) -> Log:
    """Give a log an id of its own, so that a game that was played on in two ways can be kept twice."""
    return log._replace(id=f"{original_id(log.id)}-{sha256(f'{log.id} {log.events}'.encode()).hexdigest()[:8]}")


class Library:
    def __init__(self, storage: Storage) -> None:
        self.archive = Archive(storage)
        """What is written through the archive is not retried, and nobody hears of it before a `refresh`."""
        self._storage = RetryingStorage(self.archive, self._reconciled)
        self._games: dict[str, Save | Damaged] = {}
        self._unread: list[str] | None = None
        """These keys belong to games that are not yet in `_games`. The list is None until storage has been listed."""
        self.revision = 0
        """The revision goes up whenever a game changes, so that what is derived from the games can be cached."""
        self.changed: Signal[str | None] = Signal()
        """This signal is sent after a key has changed, here or in another tab. None means that any key may have."""
        self.last_played: tuple[str, Match] | None = None
        """The latest save's text is kept with its match, so that opening it again needs no replay."""

    def _reconciled(self, key: str, ours: str, stored: str) -> dict[str, str]:
        try:
            log = read_save(ours).log
        except UnreadableError:
            return {key: ours}  # It is no game, and the later choice stands.
        try:
            merged = merge(read_save(stored).log, log)
        except UnreadableError:
            merged = None
        log = merged or as_copy(log)
        key = key if merged else GAME_KEY + log.id
        self._mark_unread(key)
        return {key: write_save(save_of(replay(log)))}

    @property
    def has_unsaved_work(self) -> bool:
        return any(key not in LOCAL_KEYS for key in self._storage.unsaved)

    @property
    def is_all_saved(self) -> bool:
        return not self._storage.unsaved

    def save_the_unsaved(self) -> None:
        """Try again to store what the browser has refused, since room may have been made outside this tab."""
        if unsaved := [*self._storage.unsaved]:
            self._storage.write_unsaved()
            for key in unsaved:
                self.refresh(key)

    def is_unsaved(self, key: str) -> bool:
        return key in self._storage.unsaved

    def get(self, key: str) -> str | None:
        return self._storage.get(key)

    def names(self, prefix: str) -> list[str]:
        return self._storage.names(prefix)

    def ids(self) -> set[str]:
        """Return the ids of all games, the archived ones too."""
        return {*self.archive.entries, *(key.removeprefix(GAME_KEY) for key in self.names(GAME_KEY))}

    def items(self) -> dict[str, str]:
        """Return all that is stored, with each archived game under its usual key."""
        keys = (GAME_KEY + id_of(key) if key.startswith(OLD_KEY) else key for key in self.names(""))
        return {key: text for key in keys if (text := self.get(key)) is not None}

    def put(self, key: str, text: str) -> None:
        self._storage.put(key, text)
        self.refresh(key)

    def remove(self, key: str) -> None:
        self._storage.remove(key)
        self.refresh(key)

    def refresh(self, key: str | None) -> None:
        """Take note that a key has changed, here or in another tab. None means any of them."""
        self.archive.refresh(key)
        if key is None:
            self._games, self._unread = {}, None
            self.revision += 1
        else:
            self._mark_unread(key)
        self.changed.send(key)

    def _mark_unread(self, key: str) -> None:
        self.revision += key.startswith((GAME_KEY, TOTALS_KEY))
        if key.startswith(GAME_KEY) and self._unread is not None and self._unread[-1:] != [key]:
            self._unread.append(key)

    def save(self, match: Match) -> None:
        self.put(GAME_KEY + match.log.id, write_save(save_of(match)))

    def game(self, game_id: str) -> Save | Damaged | None:
        text = self.get(GAME_KEY + game_id)
        return None if text is None else read_stored(game_id, text)

    def match(self, game_id: str) -> Match | None:
        """Return a game's match, or None if it is missing or damaged."""
        stored = self.game(game_id)
        return restore(stored.log) if isinstance(stored, Save) else None

    def reading(self) -> Generator[None, None, None]:
        """Read the games that are still unread, one at each step."""
        while True:
            if self._unread is None:
                self._unread = sorted(self.names(GAME_KEY), reverse=True)
            if not self._unread:
                return
            game_id = self._unread.pop().removeprefix(GAME_KEY)
            if (game := self.game(game_id)) and not self.archive.holds(game_id):
                self._games[game_id] = game
            else:
                self._games.pop(game_id, None)
            yield

    def games(self) -> dict[str, Save | Damaged]:
        for _step in self.reading():
            pass
        return self._games

    def saves(self) -> list[Save]:
        """Return the readable games that are not archived, newest first."""
        readable = (game for game in self.games().values() if isinstance(game, Save))
        return sorted(readable, key=lambda save: save.log.date, reverse=True)

    def damaged(self) -> list[Damaged]:
        return [game for game in self.games().values() if isinstance(game, Damaged)]
