"""`WebStorage` reads and writes the keys with our prefix in `localStorage` or `sessionStorage`."""

from typing import Any

import js
from pyodide.ffi import JsException

from fritz.store.storage import StorageError

KEPT_SCREENS = "fritz-screen:"
"""The saved copies of screens have keys with this prefix. They are removed first when storage is full."""


class WebStorage:
    def __init__(self, area: str, prefix: str) -> None:
        self.prefix = prefix
        try:
            self._area: Any = getattr(js, area) or None
        except JsException:
            self._area = None  # The browser blocks it.

    def names(self, prefix: str) -> list[str]:
        # There may be ten thousand keys, so they cross into Python as one text.
        keys: str = js.Object.keys(self._area).join("\0") if self._area else ""
        return [prefix + rest.partition("\0")[0] for rest in f"\0{keys}".split(f"\0{self.prefix}{prefix}")[1:]]

    def get(self, key: str) -> str | None:
        try:
            text = self._area.getItem(self.prefix + key) if self._area else None
        except JsException:
            return None
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        if self._area is None:
            raise StorageError
        try:
            self._area.setItem(self.prefix + key, text)
        except JsException as error:
            kept_screens = [name for name in js.Object.keys(self._area).to_py() if name.startswith(KEPT_SCREENS)]
            if not kept_screens:
                raise StorageError from error
            for name in kept_screens:
                self._area.removeItem(name)
            self.set(key, text)

    def remove(self, key: str) -> None:
        if self.get(key) is not None:
            self._area.removeItem(self.prefix + key)
