from collections.abc import Iterable
from functools import lru_cache

from fritz.games.protocol import Seat
from fritz.language import _, conventions, gettext_noop
from fritz.match.log import Log
from fritz.match.seats import Computer
from fritz.shell.second_person import You

NAME_IN_SENTENCE, NAME_BY_SCORE, SHARED_LETTERS = 20, 9, 5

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


def your_name(name: str) -> str:
    # Translators: The name of the one person at the screen, above their score.
    return _("You") if name in DEFAULT_NAMES else shown_name(name)


def names_in(log: Log) -> tuple[str, ...]:
    """Return each seat's name as it is shown. The one person at the screen is a `You`, with or without a name."""
    names, me = [*map(shown_name, log.names)], log.setup.me
    if log.setup.has_one_person and not log.is_anothers:
        names[me] = You(names[me] if your_name(log.names[me]) in names else your_name(log.names[me]))
    return tuple(names)


def level_in(log: Log) -> str:
    """Return the level of my opponent, or "" unless that is the computer and goes by its level's name."""
    other = log.setup.sides[-1]
    player = log.setup.players[other]
    return player.level if isinstance(player, Computer) and log.names[other] == LEVEL_NAMES.get(player.level) else ""


def are_alike(name: str, other: str) -> bool:
    """Tell whether two names are the same, either as they are stored for a tally or as they are shown."""
    return name.casefold() == other.casefold() or shown_name(name).casefold() == shown_name(other).casefold()


@lru_cache(maxsize=4)
def told_apart(names: tuple[str, ...]) -> tuple[str, ...]:
    """Shorten the start that two long names share, so that they still differ where only a few letters fit."""
    shared = next((at for at, letters in enumerate(zip(*names, strict=False)) if len(set(letters)) > 1), 0)
    if shared < SHARED_LETTERS or max(map(len, names)) <= NAME_BY_SCORE:
        return names
    return tuple(f"{name[:2]}…{name[shared:]}" for name in names)


def name_in(log: Log, seat: Seat) -> str:
    """Return a seat's name for use in a sentence."""
    return called(names_in(log)[seat])


def called(name: str) -> str:
    """Shorten a name to fit in a sentence, and keep it from changing the direction of the text around it."""
    short = name if len(name) <= NAME_IN_SENTENCE else name[: NAME_IN_SENTENCE - 1].rstrip() + "…"
    isolated = short if max(name, default="") < "\u0590" else f"\u2068{short}\u2069"
    return You(isolated) if isinstance(name, You) else isolated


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
