"""This screen shows a table's standings, and leads to all that can be done with the table."""

import json
from datetime import date

from fritz.app.routes import Home, OpenTable, PasteCode, PlayDaily, Review
from fritz.app.screen import PageScreen, back_button
from fritz.app.session import Session
from fritz.features.common.labels import table_title
from fritz.features.common.new_games import begin_game, names_against, new_log
from fritz.features.common.sending import link_to
from fritz.features.friends.table import seating, views
from fritz.features.friends.table.levels import let_levels_play, rounds_to_play
from fritz.features.friends.table.sharing import SendTableDialog
from fritz.features.friends.table.views import ShowGame, ShowRound
from fritz.games.yatzy.rules import ROUNDS
from fritz.language import _
from fritz.match.log import DAILY_SEED, day_of_seed
from fritz.match.seats import Computer, Here
from fritz.match.setup import Purpose
from fritz.shell.actions import Action, OpenDialog
from fritz.shell.html import Content, Html, classes, html, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, icon_button, menu_item, progress, top_bar
from fritz.shell.wording import called
from fritz.store.fields import UnreadableError
from fritz.store.library import TABLE_KEY
from fritz.store.links.games import game_link, table_link
from fritz.store.tables import add_to_table, is_seed, row_name, stored_table
from fritz.tables.rows import Row, setup_for
from fritz.tables.standings import Standing, ranked
from fritz.tables.table import OwnGame, Table
from fritz.values import replace


class TakeSeat(OpenDialog):
    pass


class SendTable(OpenDialog):
    pass


class PlayOn(Action):
    game: OwnGame

    def subject(self) -> str:
        return self.game.game_id


class SamePeople(Action):
    pass


class PractiseDice(Action):
    pass


class TableScreen(PageScreen):
    def __init__(self, session: Session, route: OpenTable) -> None:
        is_open_day = is_seed(route.seed) and "" < day_of_seed(route.seed) <= session.calendar.today
        if not (is_open_day or session.library.get(TABLE_KEY + route.seed)):
            raise UnreadableError(_("That table is not stored in this browser. Open its link."))
        self._session, self.name, self._round = session, f"table-{route.seed}", ROUNDS
        self._show(seating.table_of_day(session, route.seed))

    def _show(self, table: Table) -> None:
        self._table, self._players, self._code = table, views.players_at(table), table_link(table)
        by_row = {one.row: one for one in self._players}
        self._own = {game: by_row[table.row(game.row_id)] for game in table.own}
        self._me = next(reversed(self._own.values()), None)
        """Whoever began last on this device is taken to be holding it."""
        has_ended, is_stored = any(one.is_over for one in self._own.values()), self._session.library.game
        unfinished = (game for game, one in self._own.items() if not one.is_over)
        self._playing = [game for game in unfinished if is_stored(game.game_id) or not has_ended]
        self._shows_games = has_ended and not self._playing
        """The rounds are hidden until somebody here has played them all, and while somebody here is playing them."""

    def enter(self) -> None:
        self._session.jobs.subscribe(self._session.library.changed, self._follow_library)
        let_levels_play(self._session, self._table)

    def _follow_library(self, key: str | None) -> None:
        if key in (None, TABLE_KEY + self._table.seed):
            self._show(stored_table(self._session.library, self._table.seed))

    @property
    def _is_past(self) -> bool:
        return "" < self._table.day < self._session.calendar.today

    def _next_step(self) -> tuple[str, Action] | None:
        if not self._playing:
            return None if self._shows_games else (_("Play"), TakeSeat())
        player = self._own[game := self._playing[-1]]
        words = _("Continue") if player.turns else _("Play")
        return _("Play as {name}", name=called(player.name)) if len(self._own) > 1 else words, PlayOn(game)

    def action_for_key(self, key: str) -> Action | None:
        step = self._next_step()
        return {"Enter": step[1] if step else SendTable(), "Escape": Home()}.get(key)

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        if wanted == SendTable() and self._me and not self._me.row.name:  # The daily duel asks for no name at first.
            return seating.AskName(self._session, _("Whose result is it?"), _("Next"), self._sign, None)
        if wanted == SendTable():
            return SendTableDialog(self._session, self._table)
        return seating.join_dialog(self._session, self._table) if wanted == TakeSeat() else None

    def _sign(self, name: str) -> None:
        assert self._me
        add_to_table(self._session.library, self._table.with_rows(self._me.row._replace(name=row_name(name))))
        self._session.overlay.show(SendTableDialog(self._session, self._table), SendTable())

    def handle(self, action: Action) -> bool:
        session, table = self._session, self._table
        match action:
            case PlayOn(game):
                seating.play(session, table, game)
            case ShowGame(player):
                session.router.go(Review(self._source_of(self._players[player])))
            case ShowRound(number):
                self._round = number
            case SamePeople() if self._me:
                invited = frozenset(Row("", row.name) for row in table.people if row.name and row.id)
                seating.make_table(session, self._me.row.name, invited)
            case PractiseDice():
                setup = replace(setup_for(table.seed), players=(Here(), Computer("expert")), purpose=Purpose.PRACTICE)
                begin_game(session, new_log(session, setup, names_against(session.settings, "expert")))
            case _:
                return False
        return True

    def _source_of(self, player: Standing) -> str:
        """Return what the review opens: a game that is stored here, or else a link to the row's game."""
        stored = (game.game_id for game, one in self._own.items() if one == player)
        match = seating.game_of(self._table.seed, player.row, "row", self._session.host.now())
        return next(filter(self._session.library.game, stored), None) or game_link(match)

    def view(self) -> Html:
        return html(
            '<main class="standings">{top}<div class="columns"><div>{paper}{bar}</div>'
            "<div>{rounds}{more}</div></div></main>",
            top=top_bar(table_title(self._table.seed), back_button(Home()), self._other_days()),
            paper=self._paper(),
            bar=self._bar(),
            rounds=self._rounds() if self._shows_games else None,
            more=tag("nav", self._more(), "card"),
        )

    def _other_days(self) -> Content:
        if not self._table.day:
            return None
        number, today = date.fromisoformat(self._table.day).toordinal(), self._session.calendar.today
        before, after = (date.fromordinal(min(max(number + step, 1), date.max.toordinal())) for step in (-1, 1))
        return [
            icon_button("first", _("The day before"), OpenTable(f"{DAILY_SEED}{before}")),
            icon_button("last", _("The day after"), OpenTable(f"{DAILY_SEED}{after}"), enabled=str(after) <= today),
        ]

    def _paper(self) -> Html:
        players, me, to_play = self._players, self._me, rounds_to_play(self._table)
        late = _("A past day can be played, but does not count for your streak.")
        content = [
            tag("h2", views.headline(players)),
            tag("p", late, "quiet") if self._is_past and not self._own else None,
            views.medals_view(players, me) if self._table.day and me and me.is_finished and not to_play else None,
            views.standings_list(players, me.row.id if me else "", leads_to_games=self._shows_games),
            progress(_("The four levels are playing…"), 1 - len(to_play) / ROUNDS) if to_play else None,
        ]
        final = json.dumps([[one.name, one.total()] for _place, one in ranked(players)], ensure_ascii=False)
        return tag("section", content, "paper", data_standings=None if to_play else final)

    def _bar(self) -> Html:
        step, is_daily_result = self._next_step(), self._table.day and self._shows_games
        words = _("Share the result") if is_daily_result else _("Send the table")
        send = button(words, SendTable(), classes("button", primary=not step), main=not step)
        onward = button(*step, "button primary", main=True) if step else None
        return tag("div", [send, onward], "bar", data_link=link_to(self._session, self._code))

    def _rounds(self) -> Html | None:
        if not (last := max(len(one.turns) for one in self._players)):
            return None
        number, me = min(self._round, last), self._me.row.id if self._me else ""
        header = [
            icon_button("back", _("The round before"), ShowRound(number - 1), enabled=number > 1),
            tag("h2", _("Round {n}", n=number), aria_live="polite"),
            icon_button("forward", _("The round after"), ShowRound(number + 1), enabled=number < last),
        ]
        content = [
            views.deciding_button(self._players),
            tag("header", header),
            views.round_view(self._players, number, me),
        ]
        return tag("section", content, "card rounds")

    def _more(self) -> Content:
        is_done, has_company = self._shows_games, len(self._table.people) > 1
        practise = menu_item("again", _("Play these dice again"), PractiseDice(), _("For practice, with hints"))
        return [
            menu_item("calendar", _("Today’s duel"), PlayDaily()) if self._is_past else None,
            menu_item("people", _("Another player"), TakeSeat(), _("On this device")) if self._own else None,
            menu_item("copy", _("Paste their link"), PasteCode()),
            menu_item("send", _("A new table for the same people"), SamePeople()) if is_done and has_company else None,
            practise if is_done else None,
        ]
