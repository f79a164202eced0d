"""This module translates messages. A message is a whole sentence or label, with named places such as `{name}`."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar, Token
from functools import cache, lru_cache
from typing import TypeVar, TypeVarTuple

from fritz.conventions import Conventions

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

CONTEXT_END = "\x04"
"""This character stands between a context and its message, as in gettext."""
PLURAL_RULE_LENGTH = 200
_ONE_AND_OTHER = "10".ljust(PLURAL_RULE_LENGTH, "1")


class Language:
    """A language holds its translations. A message that it lacks is shown in English."""

    def __init__(
        self,
        code: str,
        messages: Mapping[str, str],
        plurals: Mapping[str, Sequence[str]],
        plural_rule: str = _ONE_AND_OTHER,
    ) -> None:
        self.code = code
        """This is the language's tag, as HTML's `lang` attribute takes it."""
        self.messages = messages
        self.plurals = plurals
        """This gives the translated plural forms for each English singular."""
        self.plural_rule = plural_rule
        """Digit n is the index of the plural form for the number n. Larger numbers repeat the last hundred."""

    def __repr__(self) -> str:
        return f"<Language {self.code}>"

    @property
    def name(self) -> str:
        """This is the language's name for itself, such as "Deutsch"."""
        with speaking(self):
            # Translators: The name of your own language, such as Deutsch. It stands in the list of languages.
            return pgettext("this language", "English")

    def to_bytes(self) -> bytes:
        parts = [self.code, self.messages, self.plurals, self.plural_rule]
        return json.dumps(parts, ensure_ascii=False, separators=(",", ":")).encode()

    @staticmethod
    def from_bytes(data: bytes) -> "Language":
        """Read a language from the content of the site's file `language/CODE.json`."""
        return Language(*json.loads(data))


ENGLISH = Language("en", {}, {})


class LanguageContext:
    """A context sets the language inside its `with` blocks, and in the async jobs that start there."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._entered: list[Token[LanguageContext]] = []

    def __enter__(self) -> None:
        self._entered.append(_context.set(self))

    def __exit__(self, *error: object) -> None:
        _context.reset(self._entered.pop())


# The page has the default context. Each element has its own, since they all share one runtime.
_context = ContextVar("language", default=LanguageContext(ENGLISH))  # noqa: B039


def speaking(language: Language) -> LanguageContext:
    """Return a context manager inside which messages are translated into this language."""
    return LanguageContext(language)


def use_language(language: Language) -> None:
    """Change the language of the current `LanguageContext`, for all code that shares it, even from inside a job."""
    _context.get().language = language


def current_language() -> Language:
    return _context.get().language


def cached_per_language(most: int) -> Callable[[Callable[[*Arguments], T]], Callable[[*Arguments], T]]:
    """Cache a function like `lru_cache`, apart for each language. The function takes no keyword arguments."""

    def decorate(function: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
        cached = lru_cache(most)(lambda _language, *arguments: function(*arguments))
        return lambda *arguments: cached(_context.get().language, *arguments)

    return decorate


_conventions_of: Callable[[str], Conventions] = cache(Conventions)


def use_conventions(kind: type[Conventions]) -> None:
    """Choose the class that writes numbers, dates and lists in every language."""
    global _conventions_of
    _conventions_of = cache(kind)


def conventions() -> Conventions:
    """Return the object that writes numbers, dates and lists in the current language."""
    return _conventions_of(_context.get().language.code)


class Addressee(str):
    """This is the name of the person who reads. A message about them gives way to its form in the second person."""

    def form_of(self, message: str, place: str) -> str:
        """Return the English message that says "you" where this one has the place, or "" if there is none."""
        raise NotImplementedError


def _second_person(message: str, places: Mapping[str, str | int]) -> str:
    for place, value in places.items():
        if isinstance(value, Addressee):
            return value.form_of(message, place)
    return ""


def _(message: str, /, **places: str | int) -> str:
    """Translate a message into the current language, and fill its named places."""
    message = _second_person(message, places) or message
    translated = _context.get().language.messages.get(message, message)
    return translated.format_map(places) if places else translated


def pgettext(context: str, message: str, /, **places: str | int) -> str:
    """Translate a message whose English has another meaning elsewhere. `context` tells the meanings apart."""
    translated = _context.get().language.messages.get(context + CONTEXT_END + message, message)
    return translated.format_map(places) if places else translated


def ngettext(singular: str, plural: str, n: int, /, **places: str | int) -> str:
    """Translate a message in the plural form for `n`. The number also fills the place `{n}`."""
    language, count = _context.get().language, abs(n)
    if addressed := _second_person(singular, places):
        form = _(addressed)
    elif forms := language.plurals.get(singular):
        form = forms[int(language.plural_rule[count if count < 100 else 100 + count % 100])]
    else:
        form = singular if n == 1 else plural
    return form.format(n=n if count < 1000 else conventions().number(n), **places)


def gettext_noop(message: str) -> str:
    """Mark a message in a constant for translation. Pass it through `_` where it is shown."""
    return message


def sentences(*whole: str) -> str:
    """Join whole sentences with spaces, and leave out the empty ones."""
    return " ".join(filter(None, whole))
