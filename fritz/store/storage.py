"""This module wraps the browser's storage, and holds in memory whatever that refuses to store."""

from collections.abc import Callable
from typing import NamedTuple, Protocol


class StorageError(Exception):
    """The browser would not store something, because its storage is full or blocked."""


class Storage(Protocol):
    """This is the site's own part of localStorage. When the browser blocks that, it reads as empty."""

    def names(self, prefix: str) -> list[str]: ...
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...


class Unsaved(NamedTuple):
    """This is a text that the browser refused to store."""

    text: str
    replaces: str | None
    """This text was stored under the key when the write failed."""


Reconcile = Callable[[str, str, str], dict[str, str]]
"""This takes a key, our unsaved text and the text that another tab has stored since, and returns what to store."""


class RetryingStorage:
    """This storage holds in memory what the browser refuses, and tries it again with every later write."""

    def __init__(self, storage: Storage, reconcile: Reconcile) -> None:
        self._storage, self._reconcile = storage, reconcile
        self.unsaved: dict[str, Unsaved] = {}

    def names(self, prefix: str) -> list[str]:
        return [
            *dict.fromkeys([*self._storage.names(prefix), *(key for key in self.unsaved if key.startswith(prefix))])
        ]

    def get(self, key: str) -> str | None:
        self._reconcile_unsaved(key)
        return self.unsaved[key].text if key in self.unsaved else self._storage.get(key)

    def _reconcile_unsaved(self, key: str) -> None:
        """Reconcile an unsaved text with what another tab has stored meanwhile, so as not to overwrite that."""
        if key in self.unsaved and (stored := self._storage.get(key)) not in (None, self.unsaved[key].replaces):
            texts = self._reconcile(key, self.unsaved.pop(key).text, stored or "")
            for name, text in texts.items():
                self._write(name, text)

    def put(self, key: str, text: str) -> None:
        self._write(key, text)
        self.write_unsaved(but=key)

    def _write(self, key: str, text: str) -> None:
        try:
            self._storage.set(key, text)
        except StorageError:
            self.unsaved[key] = Unsaved(text, self._storage.get(key))
        else:
            self.unsaved.pop(key, None)

    def write_unsaved(self, but: str = "") -> None:
        for key in self.unsaved.keys() - {but}:
            self._reconcile_unsaved(key)
            if key in self.unsaved:
                self._write(key, self.unsaved[key].text)

    def remove(self, key: str) -> None:
        self.unsaved.pop(key, None)
        self._storage.remove(key)
        self.write_unsaved()
