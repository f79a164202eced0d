"""The record shows ratings, results, milestones, days played, finished games, and the export."""

from fritz.app.routes import History, Home, Review
from fritz.app.screen import PageScreen, back_button
from fritz.app.session import Session
from fritz.features.common.game_list import GameList
from fritz.features.common.grading import Grader
from fritz.features.history.cards import calendar_card, milestones_card, theme_card
from fritz.features.history.fairness import fairness_card
from fritz.features.history.rivalries import game_card
from fritz.features.history.transfer import Transfer
from fritz.games.registry import SPECS
from fritz.language import _
from fritz.record.streak import days_played
from fritz.record.totals import record_of
from fritz.shell.actions import Action
from fritz.shell.html import Html, html, tag
from fritz.shell.widgets import top_bar
from fritz.store.archive import id_of
from fritz.store.library import Damaged
from fritz.store.saves import Save
from fritz.store.statistics import finished_entries, standings_of


class HistoryScreen(PageScreen):
    name = "record"
    made_from = ("",)

    def __init__(self, session: Session, _route: History) -> None:
        self._session, self._transfer = session, session.shared(Transfer)
        self._games = GameList(session, _("Review"), Review)

    def enter(self) -> None:
        self._session.shared(Grader).catch_up()

    def view(self) -> Html:
        session, library = self._session, self._session.library
        standings, record = standings_of(library), record_of(library)
        newest = [library.game(id_of(entry)) for entry in finished_entries(library)[: self._games.shown + 1]]
        saves = [game for game in newest if isinstance(game, Save)]
        damaged = [game for game in newest if isinstance(game, Damaged)]
        none_yet = tag("p", _("Finished games appear here, each with its review."), "card")
        return html(
            '<main class="history">{top}<div class="columns"><div>{ratings}{milestones}{theme}{days}</div>'
            '<div><section class="stored"><h2>{title}</h2>{games}</section>{transfer}{fairness}</div></div></main>',
            top=top_bar(_("Your record"), back_button(Home())),
            ratings=(game_card(game, record, self._games.shown) for game in SPECS),
            milestones=milestones_card(record),
            theme=theme_card(standings.finished),
            days=calendar_card(days_played(library), session.calendar.today, session.host.zone()),
            title=_("Finished games"),
            games=self._games.view(saves, damaged) if newest else none_yet,
            fairness=fairness_card(library),
            transfer=self._transfer.view(),
        )

    def action_for_key(self, key: str) -> Action | None:
        return Home() if key == "Escape" else None

    def handle(self, action: Action) -> bool:
        return self._games.handle(action) or self._transfer.handle(action)

    def fill(self, name: str, value: str) -> bool:
        return self._transfer.fill(name, value)
