"""The archive holds the older finished games, packed, under keys that sort by date. A visit never has to read it."""

from fritz.store.packing import packed, unpacked
from fritz.store.storage import Storage

GAME_KEY = "game:"
OLD_KEY = "old:"
"""This prefix and a game's entry make the key of an archived game. An entry is the game's date, a space and its id."""
RESULT_KEY = "result:"
"""This takes the place of `OLD_KEY` when the game is deleted to make room. Its save is kept without the moves."""


class Archive:
    """This storage finds an archived game under its usual key. A game that is changed leaves the archive again.

    Every step writes before it removes, so nothing is lost if it is cut off.
    """

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._entries: dict[str, str] | None = None

    @property
    def entries(self) -> dict[str, str]:
        """This holds each archived game's entry, by its id."""
        if self._entries is None:
            self._entries = {id_of(key): key.removeprefix(OLD_KEY) for key in self._storage.names(OLD_KEY)}
        return self._entries

    def refresh(self, key: str | None) -> None:
        """Take note that another tab has changed a key. None means any of them."""
        if key is None:
            self._entries = None
        elif key.startswith(OLD_KEY) and self._storage.get(key):
            self.entries[id_of(key)] = key.removeprefix(OLD_KEY)
        elif key.startswith(OLD_KEY):
            self.entries.pop(id_of(key), None)

    def _old_key(self, key: str) -> str | None:
        entry = key.startswith(GAME_KEY) and self.entries.get(key.removeprefix(GAME_KEY))
        return OLD_KEY + entry if entry else None

    def holds(self, game_id: str) -> bool:
        """Tell whether a game is here alone. After a move that was cut off, it is also under its usual key."""
        return self._storage.get(GAME_KEY + game_id) is None and game_id in self.entries

    def names(self, prefix: str) -> list[str]:
        return self._storage.names(prefix)

    def get(self, key: str) -> str | None:
        if (text := self._storage.get(key)) is None and (old := self._old_key(key)):
            text = self._storage.get(old)
        return text and unpacked(text)

    def set(self, key: str, text: str) -> None:
        self._storage.set(key, text)
        self._remove_old(key)

    def remove(self, key: str) -> None:
        self._remove_old(key)
        self._storage.remove(key)

    def _remove_old(self, key: str) -> None:
        if old := self._old_key(key):
            self._storage.remove(old)
            del self.entries[id_of(old)]

    def pack(self, key: str) -> None:
        """Pack a text where it is. That needs no room, so it works in a full storage."""
        if (text := self._storage.get(key)) and len(shorter := packed(unpacked(text))) < len(text):
            self._storage.set(key, shorter)

    def add(self, entry: str, text: str) -> None:
        """Store a finished game here, in place of any other copy. This raises `StorageError` if there is no room."""
        self.pack(GAME_KEY + id_of(entry))
        self._storage.set(OLD_KEY + entry, packed(text))
        self.entries[id_of(entry)] = entry
        self._storage.remove(GAME_KEY + id_of(entry))


def id_of(entry: str) -> str:
    return entry.rpartition(" ")[2]
