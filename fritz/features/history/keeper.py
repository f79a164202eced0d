"""Sees to it that games last: asks for persistent storage, and speaks up once where that is refused."""

from fritz.features.common.page import Page
from fritz.features.common.routes import BringGamesIn, Home, KeepGames
from fritz.language import _
from fritz.shell.device import Installing
from fritz.shell.frame import Notice
from fritz.store.library import BROWSER_KEY, GAME_KEY
from fritz.store.tips import Tips
from fritz.store.tries import TRIES_KEY

WORTH_KEEPING = (GAME_KEY, TRIES_KEY, "learn:")


class Keeper:
    def __init__(self, page: Page) -> None:
        self._page, self._device = page, page.host.device
        self._once = Tips(page.library, BROWSER_KEY)
        self._has_asked = self._is_refused = self._has_offered = False

    def look(self) -> None:
        """At each new screen."""
        page, is_installed = self._page, self._device.installing == Installing.DONE
        may_ask = not self._has_asked and (self._is_quiet or not self._device.prompts_to_persist)
        if may_ask and (is_installed or any(map(page.library.names, WORTH_KEEPING))):
            self._has_asked = True
            page.lasting_jobs.start("persist", self._ask)
        if not self._is_quiet:
            return
        if is_installed:
            self._offer_to_bring_games_in()
        elif self._is_refused and page.standings.finished and self._once.claim("advised"):
            page.tell(Notice(self._advice(), _("How?"), KeepGames()))

    @property
    def _is_quiet(self) -> bool:
        page = self._page
        is_busy = page.dialog or page.notice or page.is_loading or page.is_reading
        return page.route == Home() and not is_busy and page.site_news != "moved"

    async def _ask(self) -> None:
        """A browser that decides by itself is asked at each visit, since it comes to trust a site that is used."""
        if await self._device.is_persistent():
            return
        may_ask = not self._device.prompts_to_persist or self._once.claim("asked")
        self._is_refused = not (may_ask and await self._device.persist())
        while self._page.is_reading:
            await self._page.host.sleep(0.1)
        self.look()

    def _advice(self) -> str:
        if self._device.installing == Installing.IMPOSSIBLE:
            return _("This browser may clear your games. Export them to keep a copy.")
        return _("This browser may clear your games. Install or export to keep them.")

    def _offer_to_bring_games_in(self) -> None:
        if not (self._has_offered or self._page.library.names(GAME_KEY)):
            self._has_offered = True
            self._page.tell(Notice(_("Have you played in the browser?"), _("Bring in your games"), BringGamesIn()))
