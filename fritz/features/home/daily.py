"""The daily duel is Yatzy Duel against the expert, with dice that follow from the local date."""

from fritz.app.routes import OpenGame, PlayDaily
from fritz.app.session import Session
from fritz.features.common.labels import tile
from fritz.features.common.new_games import begin_game, names_against, new_log
from fritz.language import _
from fritz.match.chance import Seeded
from fritz.match.log import daily_id
from fritz.match.seats import Computer, Here
from fritz.match.setup import Purpose, Setup, opening
from fritz.shell.html import Html
from fritz.store.deleting import TRIED_KEY
from fritz.store.saves import Save


def todays_duel(session: Session) -> Save | None:
    first_try = session.library.game(daily_id(session.host.now()))
    return first_try if isinstance(first_try, Save) else None


def daily_tile(today: Save | None) -> Html:
    return tile("tick" if today and today.summary.over else "calendar", _("Daily duel"), _standing(today), PlayDaily())


def _standing(today: Save | None) -> str:
    if not today or not today.log.events:
        return _("Today’s dice, against the expert")
    summary, (mine, theirs) = today.summary, today.summary.scores
    if not summary.over:
        return _("Under way, at {mine}–{theirs}", mine=mine, theirs=theirs)
    if summary.resigned:
        return _("You resigned today’s duel")
    if summary.winner is None:
        return _("You drew {mine}–{theirs} today", mine=mine, theirs=theirs)
    if summary.winner == today.log.setup.me:
        return _("You won {mine}–{theirs} today", mine=mine, theirs=theirs)
    return _("You lost {mine}–{theirs} today", mine=mine, theirs=theirs)


def play_daily(session: Session, _wanted: PlayDaily) -> None:
    now = session.host.now()
    today, library = daily_id(now), session.library
    setup = Setup(opening("yatzy"), (Here(), Computer("expert")), Seeded(today), Purpose.DAILY)
    log = new_log(session, setup, names_against(session.settings, "expert"))._replace(date=now)
    first = library.game(today)
    if isinstance(first, Save):
        session.router.go(OpenGame(today))
    elif later := next((save.log for save in library.saves() if save.log.setup == setup), None):
        session.router.go(OpenGame(later.id))
    else:
        # A first try that is damaged or deleted keeps its place, so this one is a later try.
        begin_game(session, log if first or library.get(TRIED_KEY + today) else log._replace(id=today))
