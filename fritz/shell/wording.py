from collections.abc import Iterable

from fritz.games.protocol import Seat
from fritz.language import _, conventions, gettext_noop
from fritz.match.log import Log

NAME_IN_SENTENCE = 20

# These are stored as they stand here, and translated when they are shown.
# Translators: A name, which may stand anywhere in a sentence.
DEFAULT_NAMES = (gettext_noop("Player 1"), gettext_noop("Player 2"))
LEVEL_NAMES = {
    # Translators: Each level is also the computer player's name. Keep them short.
    "beginner": gettext_noop("Beginner"),
    "casual": gettext_noop("Casual"),
    "strong": gettext_noop("Strong"),
    "expert": gettext_noop("Expert"),
    "gambler": gettext_noop("Gambler"),
}
# Translators: Stands in for a name, anywhere in a sentence.
UNNAMED_FRIEND = gettext_noop("Your friend")
# Translators: Stands in for a name, anywhere in a sentence.
OPPONENT = gettext_noop("Opponent")
_OUR_NAMES = frozenset({*DEFAULT_NAMES, OPPONENT, UNNAMED_FRIEND, *LEVEL_NAMES.values()})


def shown_name(name: str) -> str:
    return _(name) if name in _OUR_NAMES else name


def are_alike(name: str, other: str) -> bool:
    """Tell whether two names are the same, either as they are stored for a tally or as they are shown."""
    return name.casefold() == other.casefold() or shown_name(name).casefold() == shown_name(other).casefold()


def name_in(log: Log, seat: Seat) -> str:
    """Return a seat's name for use in a sentence."""
    return called(shown_name(log.names[seat]))


def called(name: str) -> str:
    """Shorten a name to fit in a sentence, and keep it from changing the direction of the text around it."""
    short = name if len(name) <= NAME_IN_SENTENCE else name[: NAME_IN_SENTENCE - 1].rstrip() + "…"
    return short if max(name, default="") < "\u0590" else f"\u2068{short}\u2069"


def faces(dice: Iterable[int]) -> str:
    return " ".join(map(str, dice))


def day(date: str) -> str:
    return conventions().day(date)


def day_of_year(date: str) -> str:
    return conventions().day(date, with_year=False).replace(" ", "\N{NO-BREAK SPACE}")


def moment(date: str, now: str) -> str:
    """Write a day and a time. The year is left out if it is this year, and today is called "Today"."""
    time = conventions().time(date)
    if date[:10] == now[:10]:
        return _("Today, {time}", time=time)
    return _("{day}, {time}", day=day_of_year(date) if date[:4] == now[:4] else day(date), time=time)
