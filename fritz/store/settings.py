"""A player's preferences, and the last choices on the start screen."""

from collections.abc import Mapping
from typing import NamedTuple

from fritz.games import GAME_CHOICES
from fritz.match.seats import GAMBLER, LEVELS, MAX_NAME, clean_name
from fritz.store.fields import UnreadableError, from_json, to_json

SETTINGS_KEY = "settings"
CHOICES: dict[str, tuple[str, ...]] = {
    "theme": ("auto", "light", "dark"),
    "pace": ("slow", "normal", "fast"),
    "sound": ("off", "on"),
    "sorting": ("off", "on"),
    "tutor": ("off", "on"),
    "game": tuple(GAME_CHOICES),
    "opponent": ("computer", "friend", "elsewhere"),
    "level": (*LEVELS, GAMBLER),
}


class Settings(NamedTuple):
    language: str = "auto"
    """A code that this site lacks counts as "auto"."""
    theme: str = "auto"
    pace: str = "normal"
    sound: str = "off"
    sorting: str = "off"
    tutor: str = "off"
    game: str = "fritz"
    opponent: str = "computer"
    level: str = "beginner"
    name1: str = ""
    name2: str = ""
    link_name: str = ""
    """The name last given to a friend elsewhere. It stands in for `name1`, which a link never changes."""

    @property
    def own_name(self) -> str:
        return self.name1 or self.link_name

    def with_values(self, values: Mapping[str, object]) -> "Settings":
        """With those of the values that are sound. A damaged preference is not worth a message."""
        sound = {
            name: value if name in CHOICES else clean_name(value)
            for name, value in values.items()
            if name in self._fields
            and isinstance(value, str)
            and (value in CHOICES[name] if name in CHOICES else len(clean_name(value)) <= MAX_NAME)
        }
        return self._replace(**sound)


def read_settings(text: str | None) -> Settings:
    try:
        values = from_json(text or "{}")
    except UnreadableError:
        return Settings()
    return Settings().with_values(values) if isinstance(values, dict) else Settings()


def write_settings(settings: Settings) -> str:
    return to_json(settings._asdict())
