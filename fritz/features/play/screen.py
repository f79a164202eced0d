from collections.abc import Sequence
from typing import NamedTuple

from fritz.app.route import ScreenRoute
from fritz.app.routes import Home, OpenGame, OpenRemoteGame, OpenTableGame
from fritz.app.screen import PageScreen, back_button
from fritz.app.session import Session
from fritz.boards.common.scene import AnyScene
from fritz.dice import new_seed
from fritz.features.common.grading import Grader
from fritz.features.common.labels import tally_line, title_of
from fritz.features.common.new_games import begin_game, names_against, new_log
from fritz.features.play import ending, views
from fritz.features.play.actions import AskResign, GiveUp, MoveUp, Rematch, Rename, ToggleSound
from fritz.features.play.renaming import NamesDialog, seats_to_rename
from fritz.features.play.saving import SavedGame
from fritz.gameplay.actions import ShowRules
from fritz.gameplay.controller import GameController
from fritz.gameplay.turn_list import recent_turns
from fritz.gameplay.views import dock, game_view, hint_button, result, undo_button
from fritz.games import format_position
from fritz.language import _
from fritz.match.chance import Seeded, Shared
from fritz.match.events import Resign
from fritz.match.seats import Computer, Here
from fritz.match.setup import Setup, next_start, start_of
from fritz.record.totals import record_of
from fritz.shell.actions import Action, Menu, OpenDialog
from fritz.shell.html import Content, Html, html, tag
from fritz.shell.overlay import Notice
from fritz.shell.screen import Dialog
from fritz.shell.widgets import icon_button, top_bar
from fritz.store.library import GAME_KEY
from fritz.store.saves import Save
from fritz.store.settings import SETTINGS_KEY
from fritz.store.statistics import counts
from fritz.values import replace


def open_game(session: Session, route: OpenGame) -> "PlayScreen | OpenRemoteGame | OpenTableGame":
    stored = session.library.game(route.id)
    if isinstance(stored, Save) and isinstance(stored.log.setup.dice, Shared):
        return OpenRemoteGame(route.id)
    if isinstance(stored, Save) and stored.log.setup.table:
        return OpenTableGame(route.id, stored.log.setup.table)
    return PlayScreen(session, route.id)


class Extras(NamedTuple):
    """A screen that builds on this one, such as that of a game with a friend elsewhere, may add these parts."""

    subtitle: Content = None
    badge: Content = None
    """The badge stands in the top bar."""
    sheet: Html | None = None
    """This takes the place of the sheet."""
    dock: Html | None = None
    """The dock takes the place of the dice and their buttons."""
    remarks: Sequence[str] = ()
    """The remarks stand under the result of a finished game."""
    next_step: Html | None = None
    """This button comes before the others of a finished game."""


class PlayScreen(PageScreen):
    def __init__(self, session: Session, game_id: str) -> None:
        self._session, self.game_id, self.name = session, game_id, f"game-{game_id}"
        self.saved = SavedGame(session, game_id)
        self.controller = self.saved.controller
        self._game = self.controller.game
        self.made_from = ("",) if self._game.match.outcome else (GAME_KEY + game_id, SETTINGS_KEY)

    def enter(self) -> None:
        self._session.host.keep_awake(True)
        self.saved.start()
        self.controller.opponent.start()
        if why := self._game.match.fault:
            words = _("This save is damaged. {why} It is shown as far as it goes, and kept as it is.", why=why)
            self._session.overlay.tell(Notice(words))

    def leave(self) -> None:
        self._session.host.keep_awake(False)

    def move_to(self, route: ScreenRoute) -> bool:
        self.saved.catch_up()
        return route == OpenGame(self.game_id)

    def position_text(self) -> str:
        return format_position(self._game.match.seen)

    def view(self) -> Html:
        return self.view_with(self.controller, Extras(), charted=True)

    def first_view(self) -> Html:
        return self.view_with(self.controller, Extras(), charted=False)

    def view_with(self, controller: GameController, extras: Extras, *, charted: bool) -> Html:
        """Draw a controller's game. With `charted`, a finished game shows as much of its chart as is ready."""
        session, board, scene, log = self._session, self._game.board, controller.scene(), self._game.match.log
        tools = [
            extras.badge,
            hint_button(controller, scene),
            undo_button(enabled=controller.undoing.can_undo),
            views.sound_button(is_on=session.settings.sound == "on"),
            icon_button("rules", _("Rules"), ShowRules()),
            icon_button("menu", _("Menu"), Menu()),
        ]
        if scene.outcome:
            below = self._result(scene, extras, charted=charted)
        else:
            below = extras.dock or dock(controller, scene)
        top = top_bar(
            html("{title} {subtitle}", title=title_of(log), subtitle=extras.subtitle), back_button(Home()), tools
        )
        side = recent_turns(self._game.match.game, scene)
        return tag("main", game_view(board, scene, below, top=top, side=side, sheet=extras.sheet))

    def _result(self, scene: AnyScene, extras: Extras, *, charted: bool) -> Html:
        session, match, log = self._session, self._game.match, self._game.match.log
        grader, record = session.shared(Grader), record_of(session.library)
        analysis = grader.finished_analysis(log) if charted else None
        tally = tally_line(session.library, log) if counts(log) else ""
        asides = tally, views.hints_line(log), self._game.board.closing_remark(scene)
        lines = [tag("span", line) for line in (*asides, *extras.remarks) if line]
        report = [
            tag("div", grader.result_chart(log) if charted else None, "result-chart"),
            ending.deciding_moment(match, scene, analysis),
            ending.rewards(log, record),
        ]
        first = extras.next_step or ending.next_step(match, record, analysis)
        return result(scene, tag("p", lines, "asides") if lines else None, views.after_game_buttons(log, first), report)

    def action_for_key(self, key: str) -> Action | None:
        return self.controller.action_for_key(key)

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        match wanted:
            case Menu():
                return views.game_menu(self._game.match)
            case AskResign() if views.can_resign(self._game.match):
                return views.resign_dialog(self._game.scene())
            case Rename() if seats_to_rename(self._game.match.log):
                return NamesDialog(self._session, self.saved)
        return self.controller.dialog(wanted)

    def handle(self, action: Action) -> bool:
        session, log, outcome = self._session, self._game.match.log, self._game.match.outcome
        match action:
            case GiveUp(seat):
                session.overlay.close()
                if not self._game.match.outcome:
                    self._game.play(Resign(seat))
            case ToggleSound():
                session.preferences.change(sound="off" if session.settings.sound == "on" else "on")
                self.controller.commentary.sound("hold")
            case MoveUp(level):
                session.preferences.change(game=log.setup.choice, opponent="computer", level=level)
                setup = Setup(**start_of(log.setup.choice), players=(Here(), Computer(level)), dice=Seeded(new_seed()))
                begin_game(session, new_log(session, setup, names_against(session.settings, level)))
            case Rematch():
                start = next_start(log.setup, outcome.winner if outcome else None)
                setup = replace(log.setup, start=start, dice=log.setup.dice.renewed())
                begin_game(session, new_log(session, setup, log.names))
            case _:
                return self.controller.handle(action)
        return True
