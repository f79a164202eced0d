"""All that is stored on this device. Each game has its own key, so that no game's fate depends on another's."""

from collections.abc import Generator, Mapping
from typing import NamedTuple, Protocol

from fritz.session.match import Match
from fritz.session.saves import Save, UnreadableError, read_save, save_of, write_save
from fritz.words import reading

GAME_KEY = "game:"
CURRENT_KEY = "current"
"""The id of the game on the screen."""


class StorageError(Exception):
    """The browser would not store something: its storage is full or blocked."""


class Storage(Protocol):
    """Our own keys in localStorage. When that is blocked it reads as empty."""

    def names(self) -> list[str]: ...
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...


class Damaged(NamedTuple):
    """A save that cannot be read. It is kept as it is."""

    id: str
    why: str


def read_stored(game_id: str, text: str) -> Save | Damaged:
    try:
        save = read_save(text)
    except UnreadableError as error:
        return Damaged(game_id, str(error))
    return save if save.record.id == game_id else Damaged(game_id, reading.WRONG_ID)


class Library:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str] = {}
        self._games: dict[str, Save | Damaged] = {}
        self._unread: list[str] | None = None
        """The keys of the games that are not yet in `_games`. None until they have been listed."""
        self.revision = 0
        """Goes up whenever a game changes, so that what is derived from the games can be kept until then."""

    @property
    def has_unsaved_games(self) -> bool:
        return any(key.startswith(GAME_KEY) for key in self._unsaved)

    def get(self, key: str) -> str | None:
        return self._unsaved.get(key) or self._storage.get(key)

    def items(self) -> dict[str, str]:
        return {key: text for key in self._keys() if (text := self.get(key)) is not None}

    def _keys(self) -> set[str]:
        return {*self._storage.names(), *self._unsaved}

    def put(self, key: str, text: str) -> None:
        """Store a text. What the browser refuses is held in memory, and offered again with every later write."""
        self._unsaved[key] = text
        self._write_unsaved()
        self.refresh(key)

    def put_all(self, texts: Mapping[str, str]) -> None:
        """Store all of these, or raise `StorageError` and leave everything as it was."""
        earlier: dict[str, str | None] = {}
        try:
            for key, text in texts.items():
                old = self._storage.get(key)
                self._storage.set(key, text)
                earlier[key] = old
        except StorageError:
            # In reverse, so that storage passes only through states that have already fitted.
            for key, old in reversed(earlier.items()):
                if old is None:
                    self._storage.remove(key)
                else:
                    self._storage.set(key, old)
            raise
        self._unsaved = {key: text for key, text in self._unsaved.items() if key not in texts}
        self.refresh(None)

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._storage.remove(key)
        self._write_unsaved()
        self.refresh(key)

    def _write_unsaved(self) -> None:
        for key, text in list(self._unsaved.items()):
            try:
                self._storage.set(key, text)
            except StorageError:
                continue
            del self._unsaved[key]

    def refresh(self, key: str | None) -> None:
        """Take note that a key has changed, here or in another tab. None means any of them."""
        if key is not None and not key.startswith(GAME_KEY):
            return
        self.revision += 1
        if key is None:
            self._games, self._unread = {}, None
        elif self._unread is not None:
            self._read(key)

    def _read(self, key: str) -> None:
        if game := self.game(game_id := key.removeprefix(GAME_KEY)):
            self._games[game_id] = game
        else:
            self._games.pop(game_id, None)

    def save(self, match: Match) -> str:
        """Store a game, and return the text stored."""
        text = write_save(save_of(match))
        self.put(GAME_KEY + match.record.id, text)
        return text

    def game_text(self, game_id: str) -> str | None:
        return self.get(GAME_KEY + game_id)

    def game(self, game_id: str) -> Save | Damaged | None:
        text = self.game_text(game_id)
        return None if text is None else read_stored(game_id, text)

    def reading(self) -> Generator[None, None, None]:
        """Read the games that are still unread, one at each step."""
        while True:
            if self._unread is None:
                self._unread = sorted((key for key in self._keys() if key.startswith(GAME_KEY)), reverse=True)
            if not self._unread:
                return
            self._read(self._unread.pop())
            yield

    def games(self) -> dict[str, Save | Damaged]:
        """Every stored game by its id."""
        for _ in self.reading():
            pass
        return self._games

    def saves(self) -> list[Save]:
        """The readable games, newest first."""
        readable = (game for game in self.games().values() if isinstance(game, Save))
        return sorted(readable, key=lambda save: save.record.date, reverse=True)

    def damaged(self) -> list[Damaged]:
        return [game for game in self.games().values() if isinstance(game, Damaged)]
