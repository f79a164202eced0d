"""A slot is the key under which a screen keeps its game. Another tab may write there too."""

from fritz.match.match import Match
from fritz.store.fields import UnreadableError
from fritz.store.library import Library
from fritz.store.restore import restore
from fritz.store.saves import Save, read_save, save_of, write_save


class Slot:
    def __init__(self, library: Library, key: str) -> None:
        self._library, self.key = library, key
        self._seen: str | None = None
        """This screen last wrote or read this text."""
        self._saved: Save | None = None
        self.damage = ""
        """The damage says why the stored text cannot be played on. While it is set, the text is not overwritten."""

    def read_if_changed(self, shown: Match | None = None) -> Match | None:
        """Return the stored game if it has changed since the last look. `shown` spares a replay if no move was made."""
        text = self._library.get(self.key)
        if text == self._seen:
            return None
        self._seen, self.damage = text, ""
        if text is None:
            return None
        try:
            match = self._read(text, shown)
        except UnreadableError as error:
            self.damage = str(error)
            return None
        self._library.last_played, self.damage = (text, match), match.fault
        return match

    def _read(self, text: str, shown: Match | None) -> Match:
        if (last := self._library.last_played) and last[0] == text:
            return last[1]
        log = read_save(text).log
        unmoved = shown and (shown.log.setup, shown.log.events) == (log.setup, log.events)
        return shown.with_log(log) if shown and unmoved else restore(log)

    def put(self, match: Match) -> None:
        if not self.damage:
            # Most taps hold a die or pencil in a mark, and change nothing that the summary counts.
            known = self._saved and self._saved.log.events is match.log.events and self._saved.log.setup is match.setup
            self._saved = Save(match.log, self._saved.summary) if self._saved and known else save_of(match)
            self._seen = write_save(self._saved)
            self._library.last_played = self._seen, match
            self._library.put(self.key, self._seen)
