"""These cards of the record show the milestones, the days played and what to practise."""

from collections import Counter
from datetime import date, timedelta

from fritz.app.routes import Puzzles
from fritz.coach.themes import Theme, theme_name
from fritz.features.common.ratings import milestone
from fritz.language import _, conventions, ngettext
from fritz.record.milestones import MILESTONES
from fritz.record.streak import Days, streak
from fritz.record.totals import Record
from fritz.shell.html import Html, classes, tag
from fritz.shell.widgets import button, button_row, card, unseen
from fritz.shell.wording import day, day_of_year
from fritz.store.saves import Save
from fritz.store.statistics import counts

WEEKS = 5
THEMED_GAMES = 20


def milestones_card(record: Record) -> Html:
    cells = []
    for name in MILESTONES:
        when = tag("small", day(reached.date)) if (reached := record.milestones.get(name)) else unseen(_("Not yet"))
        cells.append(tag("li", [milestone(name), " ", when], classes(reached=bool(reached))))
    heading = _("{n} of {all} milestones", n=len(record.milestones), all=len(MILESTONES))
    return card(heading, tag("ul", cells, "milestones"))


def calendar_card(days: Days, today: str, zone: int) -> Html:
    last = date.fromisoformat(today)
    first = last - timedelta(days=last.weekday() + 7 * (WEEKS - 1))
    cells = []
    for one in ((first + timedelta(days=ahead)).isoformat() for ahead in range(7 * WEEKS)):
        played = unseen(_("{day}: played", day=day(one))) if one in days else None
        style = classes(played=one in days, today=one == today, ahead=one > today and one not in days)
        cells.append(tag("li", [tag("span", int(one[-2:]), aria_hidden="true"), played], style))
    run = streak(days, today, zone)
    heading = ngettext("{n} day in a row", "{n} days in a row", run) if run > 1 else _("Days played")
    heads = tag("p", (tag("span", conventions().weekday(at)) for at in range(7)), "weekdays", aria_hidden="true")
    since = tag("p", _("{first} to today", first=day_of_year(first.isoformat())), "quiet")
    return card(heading, [since, heads, tag("ol", cells, "calendar")])


def theme_card(finished: list[Save]) -> Html | None:
    """Name the theme on which I lost most in my latest graded games, if the coach found any fault."""
    graded = [log for log, _summary in finished if log.accuracy and counts(log) and log.setup.has_one_person]
    slips = sum((Counter(dict(log.slips)) for log in graded[:THEMED_GAMES]), Counter[str]())
    if (name := max(slips, key=slips.__getitem__, default="")) not in [*Theme]:
        return None
    about = tag("p", _("In your latest games, your choices lost most here."), "quiet")
    return card(
        _("To practise: {theme}", theme=theme_name(Theme(name))),
        [about, button_row(button(_("Practise with puzzles"), Puzzles(name)))],
    )
