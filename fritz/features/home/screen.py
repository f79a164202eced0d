"""The start screen: its form, and the games that can be resumed."""

from collections.abc import Callable

from fritz.boards.registry import BOARDS
from fritz.dice import new_seed
from fritz.features.common.game_list import GameList
from fritz.features.common.labels import tally_line
from fritz.features.common.page import Page, PageScreen
from fritz.features.common.routes import OpenGame
from fritz.features.home import views
from fritz.features.home.actions import MoreWays, Play, PlayDaily, SetUpScorepad, StartScorepad, Update
from fritz.features.home.daily import play_daily
from fritz.features.home.views import Form
from fritz.gameplay.actions import ShowKeys, ShowRules
from fritz.gameplay.dialogs import keys_dialog, rules_dialog
from fritz.games import GAME_CHOICES, WITH_REAL_DICE
from fritz.games.protocol import Seat
from fritz.language import _
from fritz.match.chance import Real, Seeded
from fritz.match.log import Log
from fritz.match.seats import Computer, Here
from fritz.match.setup import Setup, start_of
from fritz.shell.actions import Action, Menu, OpenDialog
from fritz.shell.html import Content, Html
from fritz.shell.screen import Dialog
from fritz.store.settings import Settings


class HomeScreen(PageScreen):
    name = "start"

    def __init__(self, page: Page) -> None:
        self._page = page
        self._games = GameList(page, _("Resume"), OpenGame)
        self._starter: Seat | None = None
        """None until somebody picks. Then the last loser is offered (F9)."""
        self._problem = ""

    def _settings(self, real_dice: bool) -> Settings:
        chosen = self._page.settings
        return chosen._replace(game=next(iter(WITH_REAL_DICE)), opponent="friend") if real_dice else chosen

    def _log(self, form: Form, real_dice: bool) -> Log:
        """Of the game that the form would begin."""
        chosen = form.settings
        start = start_of(chosen.game, form.starter if form.asks_who_starts else 0)
        players = Here(), Computer(chosen.level) if chosen.opponent == "computer" else Here()
        dice = Real() if real_dice else Seeded(new_seed())
        return self._page.new_log(Setup(**start, players=players, dice=dice), form.names)

    def _form(self, real_dice: bool = False) -> Form:
        form = Form(self._settings(real_dice))
        log = self._log(form, real_dice)
        tally = self._page.standings.tally(log)
        starter = (tally.last_loser or 0) if self._starter is None else self._starter
        return Form(form.settings, starter, self._problem or tally_line(tally, log))

    def view(self) -> Html:
        page = self._page
        news, learn = page.site_news, not page.host.single_file
        if page.is_reading:
            return views.start_screen(Form(page.settings, self._starter or 0, self._problem), None, news, learn)
        games, damaged = page.standings.unfinished, page.standings.damaged
        listed = self._games.view(games, damaged) if games or damaged else None
        return views.start_screen(self._form(), listed, news, learn)

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        match wanted:
            case Menu():
                return views.main_menu(single_file=self._page.host.single_file)
            case MoreWays():
                return views.more_ways()
            case SetUpScorepad():
                return _ScorepadDialog(lambda: self._form(real_dice=True))
            case ShowRules():
                return rules_dialog(BOARDS[GAME_CHOICES[self._page.settings.game].name])
            case ShowKeys():
                return keys_dialog()
        return None

    def action_for_key(self, key: str) -> Action | None:
        return ShowKeys() if key == "?" else None

    def fill(self, name: str, value: str) -> bool:
        self._problem = ""
        if name == "starter":
            self._starter = int(value == "1")
        else:
            self._page.change_settings(**{name: value})
        return True

    def handle(self, action: Action) -> bool:
        match action:
            case Play() | StartScorepad():
                self._begin(real_dice=action == StartScorepad())
            case PlayDaily():
                play_daily(self._page)
            case Update():
                self._page.host.apply_update()
            case _:
                return self._games.handle(action)
        return True

    def _begin(self, *, real_dice: bool) -> None:
        log = self._log(self._form(real_dice), real_dice)
        if log.setup.is_all_here and log.names[0].casefold() == log.names[1].casefold():
            self._problem = _("Give the two players different names.")
            self._page.host.announce(self._problem)
        else:
            self._page.begin(log)


class _ScorepadDialog(Dialog):
    def __init__(self, form: Callable[[], Form]) -> None:
        super().__init__(_("Scorepad"))
        self._form = form

    def body(self) -> Content:
        return views.scorepad_form(self._form())
