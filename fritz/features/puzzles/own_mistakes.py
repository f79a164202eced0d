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
    def __init__(
        self, session: Session, mistake: OwnMistake, title: str, onward: Content, back: ScreenRoute, count: str = ""
    ) -> None:
        super().__init__(session, title, onward, back)
        self._mistake, self._count = mistake, count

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

    def subtitle(self) -> list[str]:
        return [self._count, _("Comes back tomorrow") if self.tries()[:1] == [Try.WRONG] else ""]


def open_mistakes(session: Session, route: Mistakes) -> PuzzleScreen:
    ids, number, back = route.ids, route.number, session.router.previous
    if not (0 < number <= len(ids) and (mistake := read_mistake(session.library, ids[number - 1]))):
        raise UnreadableError(_("That puzzle is not stored in this browser."))
    if number < len(ids):
        onward = button(_("Next mistake"), Mistakes(ids, number + 1), "button primary", main=True)
    else:
        words = _("Back to the review") if isinstance(back, Review) else _("Done")
        onward = button(words, back, "button primary", main=True)
    count = _("{n} of {total}", n=number, total=len(ids))
    return _OwnMistakeScreen(session, mistake, _("Your mistakes"), onward, back, count)


def try_again(session: Session, route: TryAgain) -> PuzzleScreen:
    match, review = match_at(session, route.source), Review(route.source, route.step)
    known = enumerate(match.steps[: revealed_count(match)])
    step = next((at for at, step in known if at >= route.step and step.is_play and step.before.dice), None)
    if step is None:
        raise UnreadableError(_("That game has no choice to try again there."))
    onward = button(_("Back to the review"), review, "button primary", main=True)
    return _OwnMistakeScreen(session, mistake_at(match, step), _("Try it again"), onward, review)
