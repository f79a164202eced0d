"""The history screen shows each pair's results, the finished games, the dice's fairness, and the export."""

from fritz.app.routes import History, Home, Review
from fritz.app.screen import PageScreen, back_button
from fritz.app.session import Session
from fritz.features.common.game_list import GameList
from fritz.features.history.fairness import fairness_card
from fritz.features.history.rivalries import rivalry_card
from fritz.features.history.transfer import Transfer
from fritz.language import _
from fritz.shell.actions import Action
from fritz.shell.html import Html, html, tag
from fritz.shell.widgets import top_bar
from fritz.store.statistics import standings_of


class HistoryScreen(PageScreen):
    name = "record"
    made_from = ("",)

    def __init__(self, session: Session, _route: History) -> None:
        self._session, self._transfer = session, session.shared(Transfer)
        self._games = GameList(session, _("Review"), Review)

    def view(self) -> Html:
        standings = standings_of(self._session.library)
        none_yet = tag("p", _("Finished games appear here, each with its review."), "card")
        return html(
            '<main class="history">{top}<div class="columns"><div>{rivalries}'
            '<section class="stored"><h2>{title}</h2>{games}</section></div>'
            "<div>{fairness}{transfer}</div></div></main>",
            top=top_bar(_("Your record"), back_button(Home())),
            rivalries=map(rivalry_card, standings.rivalries()[: self._games.shown]),
            title=_("Finished games"),
            games=self._games.view(standings.finished) if standings.finished else none_yet,
            fairness=fairness_card(self._session.library.saves()),
            transfer=self._transfer.view(),
        )

    def action_for_key(self, key: str) -> Action | None:
        return Home() if key == "Escape" else None

    def handle(self, action: Action) -> bool:
        return self._games.handle(action) or self._transfer.handle(action)

    def fill(self, name: str, value: str) -> bool:
        return self._transfer.fill(name, value)
