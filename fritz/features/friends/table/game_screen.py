"""This screen plays one game at a table. After each round it shows what the others did with the same dice."""

from fritz.app.routes import OpenTable, OpenTableGame
from fritz.app.session import Session
from fritz.boards.common.actions import CloseReveal
from fritz.features.friends.table import views
from fritz.features.friends.table.levels import let_levels_play
from fritz.features.play.screen import Extras, PlayScreen
from fritz.gameplay.game_session import Change
from fritz.language import _, conventions
from fritz.match.events import PassOn
from fritz.match.match import Match
from fritz.shell.html import Html, classes, tag
from fritz.shell.widgets import icon_button
from fritz.shell.wording import called
from fritz.store.library import TABLE_KEY
from fritz.store.old_duels import take_in_saves
from fritz.store.tables import add_to_table, stored_table
from fritz.tables.rows import moves_of
from fritz.tables.standings import ranked
from fritz.tables.table import Table

PLACES_SPOKEN = 5


def open_table_game(session: Session, wanted: OpenTableGame) -> PlayScreen | OpenTable:
    table = stored_table(session.library, wanted.seed)
    if all(game.game_id != wanted.id for game in table.own):
        table = take_in_saves(session.library, wanted.seed, wanted.id)
    match = session.library.match(wanted.id)
    if not match or match.fault:
        return PlayScreen(session, wanted.id)  # It says what is damaged.
    if match.setup.is_alone:  # An import may have brought the game further than its row.
        table = _write_row(session, table, match)
    return OpenTable(table.seed) if match.outcome else TableGameScreen(session, wanted.id, table)


def _row_id(table: Table, game_id: str) -> str:
    return next(game.row_id for game in table.own if game.game_id == game_id)


def _write_row(session: Session, table: Table, match: Match) -> Table:
    row = table.row(_row_id(table, match.log.id))._replace(moves=moves_of(match))
    return add_to_table(session.library, table.with_rows(row))


class TableGameScreen(PlayScreen):
    def __init__(self, session: Session, game_id: str, table: Table) -> None:
        super().__init__(session, game_id)
        self.made_from = (*self.made_from, TABLE_KEY + table.seed)
        self._table, self._row_id = table, _row_id(table, game_id)

    def enter(self) -> None:
        super().enter()
        self._session.jobs.subscribe(self._session.library.changed, self._follow_library)
        self._game.subscribe_to_moves(self._follow_game)
        let_levels_play(self._session, self._table)

    def _follow_library(self, key: str | None) -> None:
        if key in (None, TABLE_KEY + self._table.seed):
            self._table = self._table.merged(stored_table(self._session.library, self._table.seed))

    def _follow_game(self, change: Change) -> None:
        if change.after.last_move != PassOn():
            return
        self._table = _write_row(self._session, self._table, change.after)
        if change.after.outcome:
            self._session.router.go(OpenTable(self._table.seed))
        number = change.after.turns
        if (places := ranked(views.players_at(self._table), number)[:PLACES_SPOKEN])[1:]:
            each = (_("{name} {n}", name=called(one.name), n=one.total(number)) for _place, one in places)
            self._session.host.announce(_("{scores}.", scores=conventions().listed(each)))

    def view(self) -> Html:
        return self.view_with(self.controller, self._extras(), charted=False)

    first_view = view

    def _extras(self) -> Extras:
        extras = Extras(badge=icon_button("people", _("Standings"), OpenTable(self._table.seed)))
        if not (scene := self.controller.scene()).shows_reveal:
            return extras
        close = tag("header", icon_button("close", _("Show the sheet"), CloseReveal()))
        everybody = views.round_view(views.players_at(self._table), self._game.match.turns, self._row_id)
        return extras._replace(sheet=tag("div", [close, everybody], classes("cover reveal many", fresh=scene.fresh)))
