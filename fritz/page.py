"""The page with its features: which screen each route shows, and which feature each dialog belongs to.

An import inside a function keeps that feature out of the first download.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from fritz.features.common import routes
from fritz.features.common.companion import Companion
from fritz.features.common.page import Page, PageScreen
from fritz.features.home.daily import play_daily
from fritz.features.home.new_game import play_the_beginner
from fritz.features.home.screen import HomeScreen
from fritz.features.play.positions import open_position
from fritz.features.play.screen import PlayScreen
from fritz.features.settings.dialog import SettingsDialog
from fritz.match.joint import Joint
from fritz.match.log import Log
from fritz.shell.actions import Action, OpenDialog
from fritz.shell.host import LoadError
from fritz.shell.html import Content
from fritz.shell.screen import Screen
from fritz.store.saves import Save

if TYPE_CHECKING:
    from fritz.features.editor.drafts import Drafts
    from fritz.features.history.keeper import Keeper
    from fritz.features.history.transfer import Transfer
    from fritz.features.review.analysis import Analysis
    from fritz.match.match import Match

GRADING_DELAY_SECONDS = 1
"""So that the flourish of the win begins with the processor to itself."""


class FritzPage(Page):
    _analysis: "Analysis | None" = None
    _drafts: "Drafts | None" = None
    _keeper: "Keeper | None" = None
    _transfer: "Transfer | None" = None

    def take_over(self, fields: Mapping[str, str], code: str) -> None:
        """Carry out what was chosen and tapped on the start screen before Python had started."""
        if self.route == routes.Home() and not self.dialog:
            for name, value in fields.items():
                self.screen.fill(name, value)
            if code:
                self.draw()
                self.tap(code)

    def loads_late(self, route: routes.Route) -> bool:
        return self._has_a_friend(route.id) if isinstance(route, routes.OpenGame) else route != routes.Home()

    def _has_a_friend(self, game_id: str) -> bool:
        stored = self.library.game(game_id)
        return isinstance(stored, Save) and isinstance(stored.log.setup.dice, Joint)

    def screen_for(self, route: routes.Route) -> PageScreen:
        match route:
            case routes.OpenGame(game_id) if self._has_a_friend(game_id):
                from fritz.features.friends.by_turns.companion import FriendCompanion

                return PlayScreen(self, game_id, FriendCompanion(self))
            case routes.OpenGame(game_id):
                return PlayScreen(self, game_id, Companion())
            case routes.History():
                from fritz.features.history.screen import HistoryScreen

                return HistoryScreen(self, self._transfer_of_page())
            case routes.Progress():
                from fritz.features.progress.screen import ProgressScreen

                return ProgressScreen(self)
            case routes.Review(source):
                from fritz.features.review.screen import ReviewScreen
                from fritz.features.review.source import match_at

                return ReviewScreen(self, self._analysis_of(match_at(self, source)), route)
            case routes.Editor():
                from fritz.features.editor.screen import EditorScreen
                from fritz.features.embed.findings import finding

                return EditorScreen(self, self._drafts_of_editor(), finding)
            case routes.Recorder():
                from fritz.features.editor.recorder import RecorderScreen

                return RecorderScreen(self, self._drafts_of_editor())
            case routes.Home():
                return HomeScreen(self)
        return self._puzzle_screen(route)

    def _puzzle_screen(self, route: routes.Route) -> PageScreen:
        from fritz.features.puzzles import by_theme, daily, overview, own_mistakes
        from fritz.features.review.source import match_at

        match route:
            case routes.DailyPuzzle():
                return daily.DailyScreen(self)
            case routes.Puzzles():
                return by_theme.ThemeScreen(self, route)
            case routes.Mistakes():
                return own_mistakes.MistakesScreen(self, route)
            case routes.TryAgain(source):
                return own_mistakes.TryAgainScreen(self, route, match_at(self, source))
            case routes.AllPuzzles():
                return overview.OverviewScreen(self)
        raise LookupError(f"no screen shows {route!r}")

    def _drafts_of_editor(self) -> "Drafts":
        """They are kept, so that a recording can be undone."""
        from fritz.features.editor.drafts import Drafts

        self._drafts = self._drafts or Drafts(self.library)
        return self._drafts

    def _transfer_of_page(self) -> "Transfer":
        from fritz.features.history.transfer import Transfer

        self._transfer = self._transfer or Transfer(self)
        return self._transfer

    def look_after_games(self) -> None:
        """Once the late code is there, and from then on at each new screen."""
        from fritz.features.history.keeper import Keeper

        self._keeper = self._keeper or Keeper(self)
        self._keeper.look()

    def set_screen(self, screen: Screen) -> None:
        super().set_screen(screen)
        if self._keeper:
            self._keeper.look()

    def make_screen_anew(self) -> None:
        self._analysis = None
        super().make_screen_anew()

    def dialog_for(self, wanted: OpenDialog) -> None:
        match wanted:
            case routes.ShowSettings():
                self.show(SettingsDialog(self), wanted)
            case routes.OpenPosition(address):
                open_position(self, address)
            case routes.PlayTheBeginner():
                play_the_beginner(self, wanted.choice)
            case routes.KeepGames() | routes.BringGamesIn() | routes.Arrive():
                self.with_late_code("dialog", lambda: self._carrying_dialog_for(wanted))
            case _:
                self.with_late_code("dialog", lambda: self._late_dialog_for(wanted))

    def _carrying_dialog_for(self, wanted: OpenDialog) -> None:
        from fritz.features.history import carrying

        self.notice = None  # It has led here.
        match wanted:
            case routes.Arrive():
                carrying.ArrivalDialog(self, self._transfer_of_page()).open(wanted)
            case routes.BringGamesIn():
                self.show(carrying.BringInDialog(self._transfer_of_page()), wanted)
            case _:
                self.show(carrying.KeepDialog(self), wanted)

    def _late_dialog_for(self, wanted: OpenDialog) -> None:
        from fritz.features.friends import challenges, receiving, results
        from fritz.features.friends.by_turns.dialogs import InviteDialog

        match wanted:
            case routes.Invite():
                self.show(InviteDialog(self), wanted)
            case routes.OpenLink(text):
                receiving.open_link(self, text)
            case routes.PasteCode():
                self.show(receiving.PasteDialog(self), wanted)
            case routes.NewChallenge():
                self.show(challenges.NewChallengeDialog(self), wanted)
            case routes.SendGame(game_id):
                self.show(results.send_game(self, game_id), wanted)
            case routes.SendResult(game_id):
                self.show(results.send_result(self, game_id), wanted)
            case _:
                self.show(None)

    def handle(self, action: Action) -> bool:
        def export() -> None:
            from fritz.features.history.transfer import export

            export(self)

        def take_games_along() -> None:
            from fritz.features.history.carrying import take_games_along

            take_games_along(self)

        match action:
            case routes.Export():
                self.with_late_code("export", export)
            case routes.TakeGamesAlong():
                self.with_late_code("export", take_games_along)
            case routes.PlayDaily():
                play_daily(self)
            case _:
                return bool(self._transfer and self._transfer.handle(action)) or super().handle(action)
        return True

    def _analysis_of(self, match: "Match") -> "Analysis":
        """The latest is kept, so that a review goes on from where the grading of its game has got."""
        from fritz.features.review.analysis import Analysis

        if not (self._analysis and self._analysis.is_of(match.log)):
            self._analysis = Analysis(match)
        return self._analysis

    def swing(self, log: Log) -> Content:
        if not (self._analysis and self._analysis.is_of(log)):
            return None
        from fritz.features.review.cards import swing

        return swing(self._analysis)

    def grade(self, game_id: str) -> None:
        async def soon() -> None:
            await self.host.sleep(GRADING_DELAY_SECONDS)
            match = self.library.match(game_id)
            if not (match and match.outcome) or self.jobs.is_running("analysis"):
                return
            if self.screen.game_id == game_id or not match.log.accuracy:
                with suppress(LoadError):  # Nobody asked for it, and a review will work it out.
                    await self.host.load_code()
                    await self._analysis_of(match).work(self, self.draw)

        self.lasting_jobs.start(f"grade {game_id}", soon)
