"""The start screen: a game to continue, a new one to choose, and today's duel."""

from fritz.boards.registry import BOARDS
from fritz.features.common.game_list import GameList
from fritz.features.common.labels import tally_line
from fritz.features.common.page import Page, PageScreen
from fritz.features.common.routes import Invite, NewChallenge, OpenGame
from fritz.features.home import views
from fritz.features.home.actions import ChoosePlayers, DownloadOneFile, Play, SetUpScorepad, Update
from fritz.features.home.daily import todays_duel
from fritz.features.home.new_game import NewGame
from fritz.features.home.players import PlayersDialog, ScorepadDialog
from fritz.features.home.puzzles import puzzle_tile
from fritz.features.home.resume import by_urgency, continue_card
from fritz.gameplay.actions import ShowKeys, ShowRules
from fritz.gameplay.dialogs import keys_dialog, rules_dialog
from fritz.games import GAME_CHOICES
from fritz.games.protocol import Seat
from fritz.language import _
from fritz.shell.actions import Action, Menu, OpenDialog
from fritz.shell.frame import Notice
from fritz.shell.html import Content, Html, markup
from fritz.shell.screen import Dialog
from fritz.store.library import LAST_KEY
from fritz.store.settings import Settings

ONE_FILE = "fritz.html"


class HomeScreen(PageScreen):
    name = "start"
    made_from = ("",)

    def __init__(self, page: Page) -> None:
        self._page = page
        self._games = GameList(page, _("Continue"), OpenGame)
        self._starter: Seat | None = None
        """None until somebody picks. Then the last loser is offered (F9)."""
        self._lists_are_of: tuple[int, int, str] | None = None
        self._lists: tuple[Content, Content] = None, None
        self._puzzle: Content = None

    def _new_game(self, chosen: Settings) -> NewGame:
        if self._starter is not None:
            return NewGame(chosen, self._starter)
        return NewGame(chosen, self._page.standings.tally(NewGame(chosen).log(self._page)).last_loser or 0)

    def view(self) -> Html:
        return self._view(self._page.site_news)

    def first_view(self) -> Html:
        return self._view("")

    def _view(self, site_news: str) -> Html:
        page, host = self._page, self._page.host
        shown = views.Shown(
            new_game=NewGame(page.settings),
            daily=todays_duel(page),
            site_news=site_news,
            new_home=host.new_home() if site_news == "moved" else None,
            has_tutorial=not host.single_file,
            site_name=host.site_name,
        )
        return views.start_screen(shown if page.is_reading else self._with_stored_games(shown))

    def _with_stored_games(self, shown: views.Shown) -> views.Shown:
        page, log = self._page, shown.new_game.log(self._page)
        # They are not drawn anew for each key that is typed.
        if (state := (page.library.revision, self._games.shown, page.host.now()[:10])) != self._lists_are_of:
            self._lists_are_of, self._lists = state, self._drawn_lists()
            self._puzzle = puzzle_tile(page.library, page.host.now()[:10])
        tally = "" if page.settings.opponent == "elsewhere" else tally_line(page.standings.tally(log), log)
        return shown._replace(tally=tally, puzzle=self._puzzle, to_continue=self._lists[0], other_games=self._lists[1])

    def _drawn_lists(self) -> tuple[Content, Content]:
        damaged = self._page.standings.damaged
        first, others = by_urgency(self._page.standings.unfinished, self._page.library.get(LAST_KEY) or "")
        listed = markup(self._games.view(others, damaged)) if others or damaged else None
        return continue_card(first, others) if first else None, listed

    def storage_changed(self) -> None:
        self._puzzle = puzzle_tile(self._page.library, self._page.host.now()[:10])

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        page = self._page
        match wanted:
            case Menu():
                return views.main_menu(single_file=page.host.single_file)
            case ChoosePlayers():
                title = _("Against the computer") if page.settings.opponent == "computer" else _("Who is playing?")
                return PlayersDialog(page, title, self._new_game)
            case SetUpScorepad():
                return ScorepadDialog(page, self._new_game)
            case ShowRules():
                return rules_dialog(BOARDS[GAME_CHOICES[page.settings.game].name])
            case ShowKeys():
                return keys_dialog()
        return None

    def action_for_key(self, key: str) -> Action | None:
        return ShowKeys() if key == "?" else None

    def fill(self, name: str, value: str) -> bool:
        if name == "starter":
            self._starter = int(value == "1")
        else:
            self._page.change_settings(**{name: value})
        return True

    def handle(self, action: Action) -> bool:
        match action:
            case Play():
                self._play()
            case Update():
                self._page.host.apply_update()
            case DownloadOneFile():
                self._page.show(None)
                self._page.lasting_jobs.start("download", self._download)
            case _:
                return self._games.handle(action)
        return True

    def _play(self) -> None:
        page = self._page
        if page.settings.opponent == "elsewhere":
            # Where both get the same dice, each can play the whole game alone.
            shares_dice = GAME_CHOICES[page.settings.game].turns_per_round > 1
            page.open_dialog(NewChallenge() if shares_dice else Invite())
        elif NewGame(page.settings).needs_names:
            page.open_dialog(ChoosePlayers())
        else:
            page.begin(self._new_game(page.settings).log(page))

    async def _download(self) -> None:
        page = self._page
        page.tell(fetching := Notice(_("Fetching the file…")))
        page.draw()
        if not await page.host.download_from_site(ONE_FILE):
            page.tell(Notice(_("The one file is not kept for offline use. Try again when you are online.")))
        elif page.notice is fetching:
            page.notice = None
