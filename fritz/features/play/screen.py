"""The screen of a stored game. It saves every change, and gives way to another tab that moved first."""

from fritz.features.common.companion import Companion, Rematch
from fritz.features.common.labels import tally_line, title_of
from fritz.features.common.page import Page, PageScreen, back_button
from fritz.features.common.routes import Home, OpenGame, Route
from fritz.features.play import views
from fritz.features.play.actions import AskResign, GiveUp, Rename, SameDiceAgain
from fritz.features.play.renaming import NamesDialog, seats_to_rename
from fritz.gameplay.actions import ShowRules
from fritz.gameplay.controller import GameController
from fritz.gameplay.views import dock, game_view, hint_button, result, side_column, undo_button
from fritz.games import format_position
from fritz.language import _
from fritz.match.events import Resign
from fritz.match.log import new_id
from fritz.match.match import Match
from fritz.match.scripts import up_to_a_choice
from fritz.match.setup import Purpose, next_start
from fritz.shell.actions import Action, Menu, OpenDialog
from fritz.shell.frame import Notice
from fritz.shell.html import Content, Html, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import icon_button, top_bar
from fritz.store import statistics
from fritz.store.days import note_day
from fritz.store.fields import UnreadableError
from fritz.store.library import GAME_KEY, Damaged
from fritz.store.settings import SETTINGS_KEY
from fritz.store.slot import Slot
from fritz.values import replace


class PlayScreen(PageScreen):
    def __init__(self, page: Page, game_id: str, companion: Companion) -> None:
        self._companion = companion
        self._page, self.game_id, self.name = page, game_id, f"game-{game_id}"
        self._slot = Slot(page.library, GAME_KEY + game_id)
        if isinstance(stored := page.library.game(game_id), Damaged):
            raise UnreadableError(_("That game cannot be opened. {why} It is kept as it is.", why=stored.why))
        if not (match := self._slot.news()):
            raise UnreadableError(_("That game is not stored in this browser."))
        self.controller = GameController(page, match, self._keep)
        self._game = self.controller.game
        self.made_from = ("",) if match.outcome else (self._slot.key, SETTINGS_KEY)
        companion.attach(self.controller)

    def enter(self) -> None:
        self._page.host.keep_awake(True)
        self.controller.wake()
        if self._game.match.outcome:
            self._page.grade(self.game_id)
        self._companion.enter()
        if why := self._game.match.fault:
            words = _("This save is damaged. {why} It is shown as far as it goes, and kept as it is.", why=why)
            self._page.tell(Notice(words))

    def leave(self) -> None:
        self._page.host.keep_awake(False)
        self._companion.leave()

    def follow(self, route: Route) -> bool:
        self.storage_changed()
        return route == OpenGame(self.game_id)

    def _keep(self, match: Match) -> Match:
        elsewhere = self._slot.news(self._game.match)
        self._companion.changed()
        if elsewhere and not self._slot.damage:
            return elsewhere
        match = self._companion.settled(match)
        if self._slot.damage:
            # Something that we cannot read has taken the game's place. It stays, and play goes on beside it.
            self.game_id = new_id()
            self._slot = Slot(self._page.library, GAME_KEY + self.game_id)
            self._page.go(OpenGame(self.game_id))
        self._slot.put(match.with_log(match.log._replace(id=self.game_id)))
        if match.turns > self._game.match.turns:
            note_day(self._page.library, self._page.host.now(), self._page.host.zone())
        if match.outcome:
            self._page.grade(self.game_id)
        return match

    def storage_changed(self) -> None:
        if (elsewhere := self._slot.news(self._game.match)) and not self._slot.damage:
            self._companion.changed()
            self._game.follow(elsewhere)

    def position_text(self) -> str:
        return format_position(self._game.match.seen)

    def _match(self) -> Match:
        match = self._game.match
        return match.with_log(match.log._replace(id=self.game_id))

    def view(self) -> Html:
        return self._view(self._page.swing(self._match().log) if self._game.match.outcome else None)

    def first_view(self) -> Html:
        return self._view(None)

    def _view(self, swing: Content) -> Html:
        controller, board, scene, log = self.controller, self._game.board, self._game.scene(), self._match().log
        companion = self._companion
        tools = [
            companion.badge(),
            hint_button(controller, scene),
            undo_button(enabled=controller.undoing.can_undo),
            icon_button("rules", _("Rules"), ShowRules()),
            icon_button("menu", _("Menu"), Menu()),
        ]
        if scene.outcome:
            counts = statistics.counts(log) and not log.setup.is_alone
            tally = tally_line(self._page.standings.tally(log), log) if counts else ""
            later = _("A later try, which does not count.") if log.is_later_try else ""
            now = self._page.host.now()
            asides = views.date_line(log, now), tally, later, views.hints_line(log), board.closing_remark(scene)
            lines = [tag("span", line) for line in (*asides, *companion.remarks(scene)) if line]
            buttons = views.afterwards(log, now, companion.next_step())
            below = result(scene, tag("p", lines, "asides") if lines else None, buttons, tag("div", swing, "swing"))
        else:
            below = companion.dock(scene) or dock(controller, scene)
        top = top_bar(title_of(log), back_button(Home()), tools)
        return tag("main", game_view(board, scene, below, top=top, side=side_column(controller, scene)))

    def action_for_key(self, key: str) -> Action | None:
        return self._companion.action_for_key(key) or self.controller.action_for_key(key)

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        match wanted:
            case Menu():
                return views.game_menu(self._match(), self._page.host.now())
            case AskResign() if views.can_resign(self._game.match):
                return views.resign_dialog(self._game.scene())
            case Rename() if seats_to_rename(self._game.match.log):
                return NamesDialog(self._page, self._game.match.log, self._rename)
        return self._companion.dialog(wanted) or self.controller.dialog(wanted)

    def _rename(self, names: tuple[str, ...]) -> None:
        self.storage_changed()
        match = self._game.match
        self._game.commit(match.with_log(match.log._replace(names=names)))

    def handle(self, action: Action) -> bool:
        if self._companion.handle(action):
            return True
        page, log, outcome = self._page, self._game.match.log, self._game.match.outcome
        match action:
            case GiveUp(seat):
                page.show(None)
                if log.setup.purpose == Purpose.CHALLENGE:  # Its link can tell of a resignation only at a choice.
                    self._game.take(up_to_a_choice(self._game.match))
                if not self._game.match.outcome:
                    self._game.play(Resign(seat))
            case SameDiceAgain():
                page.begin(page.new_log(log.setup, log.names)._replace(date=log.date))
            case Rematch():
                start = next_start(log.setup, outcome.winner if outcome else None)
                setup = replace(log.setup, start=start, dice=log.setup.dice.renewed())
                page.begin(page.new_log(setup, log.names))
            case _:
                return self.controller.handle(action)
        return True
