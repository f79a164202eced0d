"""Messages for players, marked for gettext. Each is a whole sentence or label, with named places like `{name}`."""

from gettext import NullTranslations

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(message: str, /, **places: str | int) -> str:
    translated = _catalogue.gettext(message)
    return translated.format_map(places) if places else translated


def ngettext(singular: str, plural: str, n: int, /, **places: str | int) -> str:
    """The form for this number, which also fills the place `{n}`."""
    return _catalogue.ngettext(singular, plural, n).format(n=f"{n:,}", **places)


def gettext_noop(message: str) -> str:
    """Marks a message in a constant. It goes through `_` where it is shown."""
    return message


def sentences(*whole: str) -> str:
    """Whole sentences, one after the other. Empty ones are left out."""
    return " ".join(filter(None, whole))
