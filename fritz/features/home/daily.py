"""The daily duel: Yatzy Duel against the expert, with dice that follow from the local date."""

from fritz.features.common.page import Page
from fritz.features.common.routes import OpenGame
from fritz.match.chance import Seeded
from fritz.match.log import daily_id
from fritz.match.seats import Computer, Here
from fritz.match.setup import Purpose, Setup, opening
from fritz.shell.wording import DEFAULT_NAMES, LEVEL_NAMES
from fritz.store.deleting import TRIED_KEY
from fritz.store.saves import Save


def play_daily(page: Page) -> None:
    now = page.host.now()
    today, library = daily_id(now), page.library
    setup = Setup(opening("yatzy"), (Here(), Computer("expert")), Seeded(today), Purpose.DAILY)
    log = page.new_log(setup, (page.settings.own_name or DEFAULT_NAMES[0], LEVEL_NAMES["expert"]))._replace(date=now)
    first = library.game(today)
    if isinstance(first, Save):
        page.go(OpenGame(today))
    elif later := next((save.log for save in library.saves() if save.log.setup == setup), None):
        page.go(OpenGame(later.id))
    else:
        # A first try that is damaged or deleted keeps its place, so this one is a later try.
        page.begin(log if first or library.get(TRIED_KEY + today) else log._replace(id=today))
