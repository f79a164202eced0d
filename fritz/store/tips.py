"""Record which tips a player has seen, and whether they want any, as words with spaces between them."""

from fritz.store.library import Library

TIPS_KEY = "tips"
_OFF = "off"


class Tips:
    def __init__(self, library: Library | None = None, key: str = TIPS_KEY) -> None:
        """Keep the record in `library`, or only in memory if there is none."""
        self._library, self._key = library, key
        self._unstored: set[str] = set()

    def _read(self) -> set[str]:
        return set((self._library.get(self._key) or "").split()) if self._library else self._unstored

    def _write(self, words: set[str]) -> None:
        if self._library:
            self._library.put(self._key, " ".join(sorted(words)))
        else:
            self._unstored = words

    @property
    def are_on(self) -> bool:
        return _OFF not in self._read()

    def switch(self, *, on: bool) -> None:
        self._write(self._read() - {_OFF} if on else self._read() | {_OFF})

    def claim(self, name: str) -> bool:
        """Tell whether this tip is to be shown. From then on it counts as seen."""
        words = self._read()
        is_due = words.isdisjoint((name, _OFF))
        if is_due:
            self._write(words | {name})
        return is_due
