"""After a first game, the start screen shows where I stand in the place of its slogan."""

from fritz.app.routes import History
from fritz.app.session import Session
from fritz.boards.registry import labels_for
from fritz.features.common.ratings import rating_figure
from fritz.language import _, ngettext
from fritz.record.milestones import MILESTONES
from fritz.record.streak import days_played, streak
from fritz.record.totals import record_of
from fritz.shell.graphics.art import icon
from fritz.shell.html import Html, tag
from fritz.shell.widgets import button


def standing(session: Session) -> Html | None:
    """Draw my ratings, my streak and my milestones, as one button that leads to the record."""
    record = record_of(session.library)
    if not (record.rivalries or record.ratings):
        return None
    ratings = [
        rating_figure(game, record.ratings[game][-1].errors, labels_for(game).game) for game in sorted(record.ratings)
    ]
    unrated = tag("span", _("Play on your own, without hints, to get a rating."), "quiet")
    run = streak(days_played(session.library), session.calendar.today, session.host.zone())
    days = ngettext("{n} day in a row", "{n} days in a row", run) if run else _("Start a streak today")
    reached = _("{n} of {all} milestones", n=len(record.milestones), all=len(MILESTONES))
    content = [
        tag("span", [_("Your record"), icon("forward")], "heading"),
        tag("span", ratings or unrated, "ratings"),
        tag("span", [tag("span", [icon("calendar"), days]), " ", tag("span", [icon("medal"), reached])], "facts"),
    ]
    return button(content, History(), "standing")
