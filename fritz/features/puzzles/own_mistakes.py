"""These screens pose choices from a player's own games as puzzles: several in a row, or one from a review."""

from fritz.app.route import ScreenRoute
from fritz.app.routes import Mistakes, Review, TryAgain
from fritz.app.session import Session
from fritz.boards.registry import BOARDS
from fritz.features.common.game_source import match_at
from fritz.features.puzzles.screen import PuzzleScreen, PuzzleTask
from fritz.language import _
from fritz.match.turns import revealed_count
from fritz.shell.html import Content
from fritz.shell.widgets import button
from fritz.store.fields import UnreadableError
from fritz.store.mistakes import OwnMistake, keep_mistake, mistake_at, own_item, read_mistake
from fritz.store.tries import Try


class _OwnMistakeScreen(PuzzleScreen):
    def __init__(self, session: Session, mistake: OwnMistake) -> None:
        super().__init__(session)
        self._mistake = mistake

    def enter(self) -> None:
        position, played, variant = self._mistake
        move = BOARDS[position.game].words.move(position, played)
        if BOARDS[position.game].words.measure().is_chance:
            question = _("You chose “{move}”. Find a better move.", move=move)
        else:
            question = _("You chose “{move}”. What brings more in the long run?", move=move)
        self.show_task(PuzzleTask(own_item(self._mistake.id), position, question, variant=variant))

    def record(self, item: str, result: Try) -> None:
        keep_mistake(self.session.library, self._mistake)
        super().record(item, result)

    def _return_note(self) -> str:
        is_missed = self.tries()[:1] == [Try.WRONG]
        return _("Comes back tomorrow") if is_missed else ""


class MistakesScreen(_OwnMistakeScreen):
    def __init__(self, session: Session, route: Mistakes) -> None:
        mistake = (
            read_mistake(session.library, route.ids[route.number - 1]) if 0 < route.number <= len(route.ids) else None
        )
        if not mistake:
            raise UnreadableError(_("That puzzle is not stored in this browser."))
        super().__init__(session, mistake)
        self._route = route

    def heading(self) -> tuple[str, str]:
        count = _("{n} of {total}", n=self._route.number, total=len(self._route.ids))
        return _("Your mistakes"), " · ".join(filter(None, (count, self._return_note())))

    def next_buttons(self) -> Content:
        ids, following, back = self._route.ids, self._route.number + 1, self.back_route()
        if following <= len(ids):
            return button(_("Next mistake"), Mistakes(ids, following), "button primary", main=True)
        words = _("Back to the review") if isinstance(back, Review) else _("Done")
        return button(words, back, "button primary", main=True)


class TryAgainScreen(_OwnMistakeScreen):
    def __init__(self, session: Session, route: TryAgain) -> None:
        match = match_at(session, route.source)
        known = enumerate(match.steps[: revealed_count(match)])
        step = next((at for at, step in known if at >= route.step and step.is_play and step.before.dice), None)
        if step is None:
            raise UnreadableError(_("That game has no choice to try again there."))
        super().__init__(session, mistake_at(match, step))
        self._review = Review(route.source, route.step)

    def heading(self) -> tuple[str, str]:
        return _("Try it again"), self._return_note()

    def back_route(self) -> ScreenRoute:
        return self._review

    def next_buttons(self) -> Content:
        return button(_("Back to the review"), self._review, "button primary", main=True)
