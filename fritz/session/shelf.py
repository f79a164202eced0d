"""The one game that an element keeps under its storage key."""

from fritz.session.library import Storage
from fritz.session.match import Match, replay
from fritz.session.record import Record
from fritz.session.saves import UnreadableError, read_save, save_of, write_save


class Shelf:
    def __init__(self, storage: Storage, key: str) -> None:
        self._storage, self._key = storage, key
        self._seen: str | None = None
        self.damage = ""
        """Why the stored text cannot be read. While this is set, it is not written over."""

    def news(self, like: Record) -> Match | None:
        """The stored game, if it has changed since we last looked, and was set up as `like` was."""
        text = self._storage.get(self._key)
        if text == self._seen:
            return None
        self._seen, self.damage = text, ""
        if text is None:
            return None
        try:
            match = replay(read_save(text).record._replace(names=like.names))
        except UnreadableError as error:
            self.damage = str(error)
            return None
        self.damage = match.fault.rstrip(".")
        return match if not match.fault and _set_up(match.record) == _set_up(like) else None

    def put(self, match: Match) -> None:
        """Raises `StorageError` if the browser refuses."""
        if not self.damage:
            self._storage.set(self._key, text := write_save(save_of(match)))
            self._seen = text


def _set_up(record: Record) -> object:
    return record.id.partition("-")[2], record.mode, record.start, record.fixed_dice, record.level, record.script
