"""The settings hold a player's preferences, and the last choices on the start screen."""

from collections.abc import Mapping
from typing import NamedTuple

from fritz.games.registry import GAMBLER, LEVELS, game_choices
from fritz.match.seats import MAX_NAME, clean_name
from fritz.signals import Signal
from fritz.store.fields import UnreadableError, from_json, to_json
from fritz.store.library import Library

SETTINGS_KEY = "settings"
CHOICES: dict[str, tuple[str, ...]] = {
    "theme": ("auto", "light", "dark"),
    "pace": ("slow", "normal", "fast"),
    "sound": ("off", "on"),
    "sorting": ("off", "on"),
    "tutor": ("off", "on"),
    "opponent": ("computer", "friend", "elsewhere"),
    "level": (*LEVELS, GAMBLER),
}


class Settings(NamedTuple):
    language: str = "auto"
    """A language code that this site lacks counts as "auto"."""
    theme: str = "auto"
    pace: str = "normal"
    sound: str = "off"
    sorting: str = "off"
    tutor: str = "off"
    game: str = "fritz"
    opponent: str = "computer"
    level: str = "beginner"
    relay: str = ""
    """This is the relay that the player last chose for a live game."""
    own_name: str = ""
    """The device's owner has this name in games against the computer or a friend elsewhere."""
    name1: str = ""
    """A game on one screen uses `name1` and `name2`."""
    name2: str = ""

    def with_values(self, values: Mapping[str, object]) -> "Settings":
        """Return a copy with those values that are valid. A damaged preference is not worth a message."""
        allowed = CHOICES | {"game": tuple(game_choices())}
        sound = {
            name: value if name in allowed else clean_name(value)
            for name, value in values.items()
            if name in self._fields
            and isinstance(value, str)
            and (value in allowed[name] if name in allowed else len(clean_name(value)) <= MAX_NAME)
        }
        return self._replace(**sound)


def read_settings(text: str | None) -> Settings:
    try:
        values = from_json(text or "{}")
    except UnreadableError:
        return Settings()
    if not isinstance(values, dict):
        return Settings()
    # Format 2 had no `own_name`.
    return Settings().with_values({"own_name": values.get("name1") or values.get("link_name")} | values)


def write_settings(settings: Settings) -> str:
    return to_json(settings._asdict())


def merged_settings(ours: str, theirs: str) -> str:
    """Take each of their settings for which ours still has the default."""
    chosen = {
        name: value for name, value in read_settings(ours)._asdict().items() if value != getattr(Settings(), name)
    }
    return write_settings(read_settings(theirs)._replace(**chosen))


class Preferences:
    """A `Preferences` holds the present settings. It stores each change, and follows changes made in another tab."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self.settings = read_settings(library.get(SETTINGS_KEY))
        self.changed: Signal[Settings, Settings] = Signal()
        """This signal is sent with the earlier settings and the new ones."""
        library.changed.subscribe(self._follow_library)

    def change(self, **values: str) -> None:
        if (changed := self.settings.with_values(values)) != self.settings:
            self._library.put(SETTINGS_KEY, write_settings(changed))

    def _follow_library(self, key: str | None) -> None:
        if key in (None, SETTINGS_KEY) and (text := self._library.get(SETTINGS_KEY)):
            earlier, self.settings = self.settings, read_settings(text)
            self.changed.send(earlier, self.settings)
