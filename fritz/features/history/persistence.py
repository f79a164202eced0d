"""Ask the browser for persistent storage, advise the player once if it refuses, and warn if it fills up."""

from fritz.app.routes import BringGamesIn, Home, KeepGames, MakeRoom, ProtectStorage
from fritz.app.session import Session
from fritz.features.history.room import Tidier
from fritz.language import _
from fritz.record.archiving import is_nearly_full
from fritz.record.streak import days_played
from fritz.record.totals import record_of
from fritz.shell.device import Installing
from fritz.shell.overlay import Notice
from fritz.store.library import BROWSER_KEY, GAME_KEY, LAST_KEY, SEAT_KEY
from fritz.store.statistics import standings_of
from fritz.store.tips import Tips
from fritz.store.tries import TRIES_KEY

WORTH_KEEPING = (GAME_KEY, TRIES_KEY, "learn:")
DAYS_BEFORE_ADVICE = 3


def protect_storage(session: Session, _wanted: ProtectStorage) -> None:
    session.shared(Tidier)
    session.shared(StoragePersistence).check()


class StoragePersistence:
    def __init__(self, session: Session) -> None:
        self._session, self._device = session, session.host.device
        self._once = Tips(session.library, BROWSER_KEY)
        self._has_asked = self._is_refused = self._has_offered = self._has_warned = False
        session.router.changed.subscribe(self.check)

    def check(self) -> None:
        """Ask the browser, or advise the player, if this is a good moment for it."""
        session, is_installed = self._session, self._device.installing == Installing.DONE
        may_ask = not self._has_asked and (self._is_quiet or not self._device.prompts_to_persist)
        if may_ask and (is_installed or any(map(session.library.names, WORTH_KEEPING))):
            self._has_asked = True
            session.lasting_jobs.start("persist", self._ask)
        if not self._is_quiet:
            return
        if not self._has_warned and standings_of(session.library).finished:
            self._has_warned = is_nearly_full(session.library)
            if self._has_warned:
                session.overlay.tell(Notice(_("This browser’s storage is nearly full."), _("Make room"), MakeRoom()))
                return
        if is_installed:
            self._offer_to_bring_games_in()
        elif self._is_refused and self._is_time_for_advice and self._once.claim("advised"):
            session.overlay.tell(Notice(self._advice(), _("How?"), KeepGames()))

    @property
    def _is_quiet(self) -> bool:
        session = self._session
        is_busy = (
            session.overlay.dialog or session.overlay.notice or session.router.is_loading or session.is_reading_library
        )
        return session.router.route == Home() and not is_busy and session.host.site_news != "moved"

    @property
    def _is_time_for_advice(self) -> bool:
        """Tell whether this is the third day of play or a later one, and I do not come from my first win."""
        library = self._session.library
        if library.names(SEAT_KEY):  # A game with a friend gives the advice as it begins.
            return False
        return len(days_played(library)) >= DAYS_BEFORE_ADVICE and record_of(library).first_win != library.get(LAST_KEY)

    async def _ask(self) -> None:
        """Ask for persistence. A browser that decides by itself is asked at each visit, as it comes to trust a site."""
        if await self._device.is_persistent():
            return
        may_ask = not self._device.prompts_to_persist or self._once.claim("asked")
        self._is_refused = not (may_ask and await self._device.persist())
        while self._session.is_reading_library:
            await self._session.host.sleep(0.1)
        self.check()

    def _advice(self) -> str:
        if self._device.installing == Installing.IMPOSSIBLE:
            return _("This browser may clear your games. Export them to keep a copy.")
        return _("This browser may clear your games. Install or export to keep them.")

    def _offer_to_bring_games_in(self) -> None:
        if not (self._has_offered or self._session.library.names(GAME_KEY)):
            self._has_offered = True
            self._session.overlay.tell(
                Notice(_("Have you played in the browser?"), _("Bring in your games"), BringGamesIn())
            )
