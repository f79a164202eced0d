"""The start screen offers a game to continue, a new one to choose, and today's duel."""

from itertools import filterfalse

from fritz.app.routes import Home, Invite, OpenGame
from fritz.app.screen import PageScreen
from fritz.app.session import Session
from fritz.boards.registry import BOARDS
from fritz.features.common.game_list import GameList
from fritz.features.common.grading import Grader
from fritz.features.common.labels import sheet_links, tally_line, waits_for_me
from fritz.features.common.new_games import begin_game
from fritz.features.home import views
from fritz.features.home.actions import ChoosePlayers, DownloadOneFile, Play, SetUpScorepad, ShowSheets, Update
from fritz.features.home.daily import daily_result
from fritz.features.home.new_game import NewGame
from fritz.features.home.players import PlayersDialog, ScorepadDialog
from fritz.features.home.puzzles import puzzle_tile
from fritz.features.home.resume import by_urgency, continue_card
from fritz.features.home.standing import standing
from fritz.gameplay.actions import ShowKeys, ShowRules
from fritz.gameplay.dialogs import keys_dialog, rules_dialog
from fritz.games.protocol import Seat
from fritz.games.registry import spec_for
from fritz.language import _
from fritz.match.setup import start_of
from fritz.record.totals import record_of
from fritz.shell.actions import Action, Menu, OpenDialog
from fritz.shell.html import Html, markup
from fritz.shell.overlay import Notice
from fritz.shell.screen import Dialog
from fritz.store.library import LAST_KEY
from fritz.store.settings import SETTINGS_KEY, Settings
from fritz.store.statistics import standings_of

ONE_FILE = "fritz.html"


class HomeScreen(PageScreen):
    name = "start"
    made_from = ("",)

    def __init__(self, session: Session, _route: Home) -> None:
        self._session = session
        self._games = GameList(session, _("Continue"), OpenGame)
        self._starter: Seat | None = None
        """The starter is None until somebody picks one. Until then, the last loser starts (ruling F9)."""
        self._stored_parts: views.StoredParts | None = None
        """These parts are cached, so that they are not drawn anew for each letter of a name."""

    def enter(self) -> None:
        session = self._session
        session.jobs.subscribe(session.library.changed, self._forget_stored_parts)
        session.jobs.subscribe(session.calendar.changed, self._forget_stored_parts)
        session.shared(Grader).catch_up()

    def _forget_stored_parts(self, changed_key: str | None = None) -> None:
        if changed_key != SETTINGS_KEY:
            self._stored_parts = None

    def _new_game(self, chosen: Settings) -> NewGame:
        if self._starter is not None:
            return NewGame(chosen, self._starter)
        tally = record_of(self._session.library).tally(NewGame(chosen).log(self._session))
        return NewGame(chosen, tally.last_loser or 0)

    def view(self) -> Html:
        return self._view(self._session.host.site_news)

    def first_view(self) -> Html:
        return self._view("")

    def _view(self, site_news: str) -> Html:
        session, host = self._session, self._session.host
        shown = views.StartScreenContent(
            new_game=NewGame(session.settings),
            daily=daily_result(session.library, session.calendar.today),
            site_news=site_news,
            new_home=host.new_home() if site_news == "moved" else None,
            has_tutorial=not host.single_file,
            site_name=host.site_name,
        )
        return views.start_screen(shown if session.is_reading_library else self._with_stored_games(shown))

    def _with_stored_games(self, shown: views.StartScreenContent) -> views.StartScreenContent:
        session, log = self._session, shown.new_game.log(self._session)
        self._stored_parts = self._stored_parts or self._draw_stored_parts()
        is_elsewhere = shown.new_game.opponent == "elsewhere"
        tally = "" if is_elsewhere else tally_line(session.library, log)
        return shown._replace(tally=tally, stored=self._stored_parts)

    def _draw_stored_parts(self) -> views.StoredParts:
        library, standings = self._session.library, standings_of(self._session.library)
        first, others = by_urgency(standings.unfinished, library.get(LAST_KEY) or "")
        waiting, others = [*filter(waits_for_me, others)], [*filterfalse(waits_for_me, others)]
        return views.StoredParts(
            to_continue=markup([continue_card(first), self._games.view(waiting) if waiting else None])
            if first
            else None,
            other_games=markup(self._games.view(others, standings.damaged)) if others or standings.damaged else None,
            puzzle=puzzle_tile(library, self._session.calendar.today),
            standing=standing(self._session),
        )

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        session, choice = self._session, self._session.settings.game
        match wanted:
            case Menu():
                return views.main_menu(single_file=session.host.single_file)
            case ChoosePlayers():
                title = (
                    _("Against the computer") if NewGame(session.settings).is_against_computer else _("Who is playing?")
                )
                return PlayersDialog(session, title, self._new_game)
            case SetUpScorepad():
                return ScorepadDialog(session, self._new_game)
            case ShowRules():
                return rules_dialog(BOARDS[spec_for(choice).name], start_of(choice)["variant"])
            case ShowSheets():
                return Dialog(_("Sheets to print"), sheet_links())
            case ShowKeys():
                return keys_dialog()
        return None

    def action_for_key(self, key: str) -> Action | None:
        return ShowKeys() if key == "?" else None

    def fill(self, name: str, value: str) -> bool:
        if name == "starter":
            self._starter = int(value == "1")
        else:
            self._session.preferences.change(**{name: value})
        return True

    def handle(self, action: Action) -> bool:
        match action:
            case Play():
                self._play()
            case Update():
                self._session.host.apply_update()
            case DownloadOneFile():
                self._session.overlay.close()
                self._session.lasting_jobs.start("download", self._download)
            case _:
                self._forget_stored_parts()
                return self._games.handle(action)
        return True

    def _play(self) -> None:
        session = self._session
        game = NewGame(session.settings)
        if game.opponent == "elsewhere":
            session.router.go(Invite(session.settings.game))
        elif game.needs_names:
            session.router.dispatch(ChoosePlayers())
        else:
            begin_game(session, self._new_game(session.settings).log(session))

    async def _download(self) -> None:
        session = self._session
        session.overlay.tell(fetching := Notice(_("Fetching the file…")))
        session.jobs.show_progress()
        if not await session.host.download_from_site(ONE_FILE):
            session.overlay.tell(Notice(_("The one file is not kept for offline use. Try again when you are online.")))
        elif session.overlay.notice is fetching:
            session.overlay.notice = None
