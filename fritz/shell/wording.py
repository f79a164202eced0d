"""Names, dice and dates, as they fill the places of a message."""

from collections.abc import Iterable

from fritz.games.protocol import Seat
from fritz.language import _, gettext_noop
from fritz.match.log import Log

NAME_IN_SENTENCE = 20

# These are stored as they stand here, and translated when they are shown.
DEFAULT_NAMES = (gettext_noop("Player 1"), gettext_noop("Player 2"))
LEVEL_NAMES = {
    "beginner": gettext_noop("Beginner"),
    "casual": gettext_noop("Casual"),
    "strong": gettext_noop("Strong"),
    "expert": gettext_noop("Expert"),
    "gambler": gettext_noop("Gambler"),
}
UNNAMED_FRIEND = gettext_noop("Your friend")
OPPONENT = gettext_noop("Opponent")
_OUR_NAMES = frozenset({*DEFAULT_NAMES, OPPONENT, UNNAMED_FRIEND, *LEVEL_NAMES.values()})


def shown_name(name: str) -> str:
    return _(name) if name in _OUR_NAMES else name


def name_in(log: Log, seat: Seat) -> str:
    """For a sentence."""
    return called(shown_name(log.names[seat]))


def called(name: str) -> str:
    """A name that fits in a sentence, and cannot turn the sentence's direction."""
    short = name if len(name) <= NAME_IN_SENTENCE else name[: NAME_IN_SENTENCE - 1].rstrip() + "…"
    return short if max(name, default="") < "\u0590" else f"\u2068{short}\u2069"


def faces(dice: Iterable[int]) -> str:
    return " ".join(map(str, dice))


def day(date: str) -> str:
    return _("{day} {month} {year}", day=int(date[8:10]), month=_month(date), year=date[:4])


def day_of_year(date: str) -> str:
    return _("{day} {month}", day=int(date[8:10]), month=_month(date))


def moment(date: str, now: str) -> str:
    """A day and a time, as briefly as the present allows."""
    if date[:10] == now[:10]:
        return _("Today, {time}", time=date[11:16])
    return _("{day}, {time}", day=day_of_year(date) if date[:4] == now[:4] else day(date), time=date[11:16])


def _month(date: str) -> str:
    months = (
        *(_("Jan"), _("Feb"), _("Mar"), _("Apr"), _("May"), _("Jun")),
        *(_("Jul"), _("Aug"), _("Sep"), _("Oct"), _("Nov"), _("Dec")),
    )
    return months[int(date[5:7]) - 1]
