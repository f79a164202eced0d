"""These words and pictures for ratings, levels and milestones are shared by several screens."""

from fritz.language import _, gettext_noop
from fritz.record.milestones import MILESTONES
from fritz.record.rating import SCALES, Errors
from fritz.shell.graphics.art import icon
from fritz.shell.graphics.portraits import portrait
from fritz.shell.html import Content, Html, tag
from fritz.shell.wording import LEVEL_NAMES

_LEVEL_NOTES = {
    "beginner": gettext_noop("The rabbit grabs what it sees."),
    "casual": gettext_noop("The bear thinks one throw ahead."),
    "strong": gettext_noop("The fox plans, and seldom slips."),
    "expert": gettext_noop("The owl misses nothing."),
    "gambler": gettext_noop("The raccoon risks points to win."),
}
_SIGNS = {"unicorn": "unicorn", "friend": "people", "yatzy": "joker", "total": "chart", "close": "flag", "run": "again"}


def level_card(game: str, level: str) -> Content:
    """Draw a level's portrait, name and rating, and a line on how it plays."""
    rating = tag("span", SCALES[game].levels[level], "level-rating") if game in SCALES else None
    name = tag("b", [_(LEVEL_NAMES[level]), " ", rating])
    return [portrait(level), tag("span", [name, " ", tag("small", _(_LEVEL_NOTES[level]))], "words")]


def rating_figure(game: str, errors: Errors, heading: str, change: Content = None) -> Html:
    """Draw my rating in a game, under a heading."""
    note = tag("small", _("provisional")) if errors.is_provisional else None
    return tag("span", [tag("small", heading), " ", tag("b", [errors.rating(game), change]), " ", note], "rating")


def milestone(name: str) -> Content:
    sign = portrait(name) if name in LEVEL_NAMES else icon(_SIGNS.get(name, "medal"))
    return [sign, tag("b", _(MILESTONES[name]))]
