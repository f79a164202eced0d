"""The screen of a stored game. It saves every change, and gives way to another tab that moved first."""

from typing import TYPE_CHECKING

from fritz.app.screen import Screen
from fritz.app.table import Table
from fritz.app.tables import table_for
from fritz.games import parse_position
from fritz.session import statistics
from fritz.session.library import Damaged, read_stored
from fritz.session.match import Match, replay
from fritz.session.record import Mode, new_id
from fritz.ui import menus
from fritz.ui.game_screen import game_screen
from fritz.ui.html import Html

if TYPE_CHECKING:
    from fritz.app.page import Page


class Playing(Screen):
    table: Table

    def __init__(self, page: "Page", match: Match) -> None:
        super().__init__(page)
        self.name, self.game_id = f"game-{match.record.id}", match.record.id
        self.table = table_for(page, match, self._keep)
        self._seen = page.library.game_text(self.game_id)
        """The stored text as this tab last wrote or read it."""

    def _keep(self, match: Match) -> Match:
        if elsewhere := self._moved_elsewhere():
            return elsewhere
        if self._seen != self.page.library.game_text(self.game_id) and self._is_unreadable():
            # Something that we cannot read has taken the game's place. It stays, and play goes on beside it.
            self.game_id = new_id()
            self.page.host.set_current_game(self.game_id)
        self._seen = self.page.library.save(match.with_record(id=self.game_id))
        if match.outcome and statistics.counts(match.record) and match.record.mode != Mode.SCOREPAD:
            self.page.dispatch(f"reviewing.grade {self.game_id}")
        return match

    def _is_unreadable(self) -> bool:
        return isinstance(self.page.library.game(self.game_id), Damaged)

    def _moved_elsewhere(self) -> Match | None:
        text = self.page.library.game_text(self.game_id)
        if text is None or text == self._seen or isinstance(stored := read_stored(self.game_id, text), Damaged):
            return None
        self._seen = text
        if stored.record.events == self.table.match.record.events:
            return self.table.match._replace(record=stored.record)
        return replay(stored.record)

    def storage_changed(self) -> None:
        if elsewhere := self._moved_elsewhere():
            self.table.follow(elsewhere)

    def view(self) -> Html:
        table, record = self.table, self.table.match.record
        counts = table.match.outcome and statistics.counts(record)
        tally = self.page.standings.tally(record) if counts else None
        return game_screen(table.scene(), tally, table.advice, can_undo=table.can_undo, with_hints=record.hints)

    def on_menu(self, _: str) -> None:
        self.page.show(menus.game_menu(self.table.scene()))

    def on_ask_resign(self, _: str) -> None:
        self.page.show(menus.resign_dialog(self.table.scene()))

    def on_review(self, _: str) -> None:
        self.page.dispatch(f"reviewing.open {self.game_id}")

    def on_daily_again(self, _: str) -> None:
        first = self.table.match
        again = self.page.new_record(Mode.DAILY, first.record.names, first.first, level=first.record.level)
        self.page.begin(again._replace(seed=first.record.seed, date=first.record.date))

    def on_rematch(self, _: str) -> None:
        match = self.table.match
        record, outcome = match.record, match.outcome
        if not outcome:
            return
        start = match.game.start(1 - (match.first.mover if outcome.winner is None else outcome.winner))
        if record.mode == Mode.PRACTICE:
            start = parse_position(record.start)
        elif record.game == "yatzy" and record.has_opponent_away:
            start = match.game.start(0)
        self.page.begin(self.page.new_record(record.mode, record.names, start, level=record.level))
