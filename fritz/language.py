"""The language that is being spoken. A message is a whole sentence or label, with named places like `{name}`."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar, Token
from functools import cache, lru_cache
from typing import TypeVar, TypeVarTuple

from fritz.conventions import Conventions

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

CONTEXT_END = "\x04"
"""Stands between a context and its message, as in gettext."""
PLURAL_RULE_LENGTH = 200
_ONE_AND_OTHER = "10".ljust(PLURAL_RULE_LENGTH, "1")


class Language:
    """What it has no words for is said in English."""

    def __init__(
        self,
        code: str,
        messages: Mapping[str, str],
        plurals: Mapping[str, Sequence[str]],
        plural_rule: str = _ONE_AND_OTHER,
    ) -> None:
        self.code = code
        """A tag, as HTML's `lang` takes it."""
        self.messages = messages
        self.plurals = plurals
        """The forms, by the English singular."""
        self.plural_rule = plural_rule
        """A digit for each number from 0, which names its form. Beyond, the last hundred repeat."""

    def __repr__(self) -> str:
        return f"<Language {self.code}>"

    @property
    def name(self) -> str:
        """What it calls itself."""
        with speaking(self):
            # Translators: The name of your own language, such as Deutsch. It stands in the list of languages.
            return pgettext("this language", "English")

    def to_bytes(self) -> bytes:
        parts = [self.code, self.messages, self.plurals, self.plural_rule]
        return json.dumps(parts, ensure_ascii=False, separators=(",", ":")).encode()

    @staticmethod
    def from_bytes(data: bytes) -> "Language":
        """From the site's file `language/CODE.json`."""
        return Language(*json.loads(data))


ENGLISH = Language("en", {}, {})


class Voice:
    """Speaks within each of its `with` blocks, and in the async jobs that they start."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._entered: list[Token[Voice]] = []

    def __enter__(self) -> None:
        self._entered.append(_voice.set(self))

    def __exit__(self, *error: object) -> None:
        _voice.reset(self._entered.pop())


# The page has the default voice. Each element has its own, since they all share one runtime.
_voice = ContextVar("voice", default=Voice(ENGLISH))  # noqa: B039


def speaking(language: Language) -> Voice:
    return Voice(language)


def use_language(language: Language) -> None:
    """From now on, in all that shares the present voice, even when this is called from a job."""
    _voice.get().language = language


def current_language() -> Language:
    return _voice.get().language


def cached_per_language(most: int) -> Callable[[Callable[[*Arguments], T]], Callable[[*Arguments], T]]:
    """An `lru_cache` for a function whose result holds words. It takes no keyword arguments."""

    def decorate(function: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
        cached = lru_cache(most)(lambda _language, *arguments: function(*arguments))
        return lambda *arguments: cached(_voice.get().language, *arguments)

    return decorate


_conventions_of: Callable[[str], Conventions] = cache(Conventions)


def use_conventions(kind: type[Conventions]) -> None:
    """For all languages."""
    global _conventions_of
    _conventions_of = cache(kind)


def conventions() -> Conventions:
    return _conventions_of(_voice.get().language.code)


def _(message: str, /, **places: str | int) -> str:
    translated = _voice.get().language.messages.get(message, message)
    return translated.format_map(places) if places else translated


def pgettext(context: str, message: str, /, **places: str | int) -> str:
    """For English words that have another meaning elsewhere."""
    translated = _voice.get().language.messages.get(context + CONTEXT_END + message, message)
    return translated.format_map(places) if places else translated


def ngettext(singular: str, plural: str, n: int, /, **places: str | int) -> str:
    """The form for this number, which also fills the place `{n}`."""
    language, count = _voice.get().language, abs(n)
    if forms := language.plurals.get(singular):
        form = forms[int(language.plural_rule[count if count < 100 else 100 + count % 100])]
    else:
        form = singular if n == 1 else plural
    return form.format(n=n if count < 1000 else conventions().number(n), **places)


def gettext_noop(message: str) -> str:
    """Marks a message in a constant. It goes through `_` where it is shown."""
    return message


def sentences(*whole: str) -> str:
    """Whole sentences, one after the other. Empty ones are left out."""
    return " ".join(filter(None, whole))
