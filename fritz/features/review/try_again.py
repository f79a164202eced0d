"""Trying a choice again: a game from a step of a review. This tab keeps it, while it is on the screen."""

from dataclasses import replace
from hashlib import sha256

from fritz.dice import new_seed
from fritz.features.common.page import Page, PageScreen, back_button
from fritz.features.common.routes import Review, TryAgain
from fritz.features.review.source import match_at
from fritz.gameplay.actions import ShowRules
from fritz.gameplay.controller import GameController
from fritz.gameplay.views import dock, game_view, hint_button, result, side_column, undo_button
from fritz.games import format_position
from fritz.language import _
from fritz.match.chance import Seeded
from fritz.match.match import Match, replay
from fritz.match.seats import Computer, Here
from fritz.match.setup import Purpose
from fritz.match.turns import revealed_count
from fritz.shell.actions import Action, OpenDialog
from fritz.shell.frame import Notice
from fritz.shell.html import Html, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, icon_button, top_bar
from fritz.store.library import Library
from fritz.store.slot import Slot

KEY = "trying"


class TryAgainScreen(PageScreen):
    name = "try-again"

    def __init__(self, page: Page, route: TryAgain) -> None:
        self._page, self._review = page, Review(route.source, route.step)
        self._library = Library(page.host.tab_storage)
        self._slot = Slot(self._library, KEY)
        fresh, kept = _from_step(page, route), self._slot.news()
        self._slot.damage = ""
        self.controller = GameController(page, kept if kept and kept.log.id == fresh.log.id else fresh, self._keep)

    def _keep(self, match: Match) -> Match:
        self._slot.put(match)
        return match

    def enter(self) -> None:
        game = self.controller.game
        self.controller.wake()
        remark = game.board.words.start_remark(game.match.first, game.scene().called(1 - game.match.first.mover))
        if remark and not game.match.steps:
            self._page.tell(Notice(remark))

    def leave(self) -> None:
        self._library.remove(KEY)

    def view(self) -> Html:
        controller, scene = self.controller, self.controller.game.scene()
        tools = [
            hint_button(controller, scene),
            undo_button(enabled=controller.undoing.can_undo),
            icon_button("rules", _("Rules"), ShowRules()),
        ]
        back = button(_("Back to the review"), self._review, "button primary", main=True)
        below = result(scene, buttons=back) if scene.outcome else dock(controller, scene)
        top = top_bar(_("Practice"), back_button(self._review), tools)
        return tag("main", game_view(controller.game.board, scene, below, top=top, side=side_column(controller, scene)))

    def position_text(self) -> str:
        return format_position(self.controller.game.match.seen)

    def action_for_key(self, key: str) -> Action | None:
        return self.controller.action_for_key(key)

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        return self.controller.dialog(wanted)

    def handle(self, action: Action) -> bool:
        return self.controller.handle(action)


def _from_step(page: Page, route: TryAgain) -> Match:
    whole = match_at(page, route.source)
    log, start = whole.log, whole.until(min(route.step, revealed_count(whole))).seen
    opponents = [player if isinstance(player, Computer) else Here() for player in (*log.setup.players, Here())]
    players, dice = (*opponents[:2],), Seeded(new_seed())
    setup = replace(log.setup, start=format_position(start), players=players, dice=dice, purpose=Purpose.PRACTICE)
    game_id = sha256(route.address().encode()).hexdigest()[:12]
    return replay(page.new_log(setup, (log.names[0], log.names[-1]))._replace(id=game_id))
