"""The daily puzzle is the same for everybody on a local date, and has a result to share."""

from datetime import date

from fritz.app.router import SCREEN_JOB
from fritz.app.routes import AllPuzzles, DailyPuzzle
from fritz.app.session import Session
from fritz.coach.puzzles import difficulty_name, question
from fritz.features.common.sending import SendDialog
from fritz.features.puzzles.collection import DAILY_GAME, load_puzzles
from fritz.features.puzzles.screen import PuzzleScreen, PuzzleTask
from fritz.language import _, ngettext
from fritz.shell.actions import OpenDialog
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button
from fritz.shell.wording import day, day_of_year
from fritz.store.library import Library
from fritz.store.tries import Try, daily_item, days_by_item, is_settled, tries_on

SIGNS = {Try.WRONG: "✗", Try.RIGHT: "✓", Try.SHOWN: ""}


class SharePuzzle(OpenDialog):
    pass


def daily_tries(library: Library, date: str) -> list[Try]:
    """Return the tries at a date's puzzle, up to the one that settled it. They may run past midnight."""
    item = daily_item(date)
    tries: list[Try] = []
    for tried_on in days_by_item(library, item).get(item, ()):
        tries += [] if is_settled(tries) else tries_on(library, item, tried_on)
    return tries


def result_line(tries: list[Try]) -> str:
    misses = tries.count(Try.WRONG)
    if tries[-1] != Try.RIGHT:
        return ngettext("Not solved in {n} try", "Not solved in {n} tries", misses)
    return ngettext("Solved in {n} try", "Solved in {n} tries", misses + 1) if misses else _("Solved at the first try")


class DailyScreen(PuzzleScreen):
    def __init__(self, session: Session, _route: DailyPuzzle) -> None:
        more = button(_("More puzzles"), AllPuzzles(), "button primary", main=True)
        super().__init__(session, _("Daily puzzle"), [button(_("Share"), SharePuzzle()), more])
        self._date = self.today

    def enter(self) -> None:
        self.session.jobs.start(SCREEN_JOB, self._load)

    async def _load(self) -> None:
        puzzle = (await load_puzzles(self.session.host, DAILY_GAME)).daily(date.fromisoformat(self._date))
        task = PuzzleTask(daily_item(self._date), puzzle.position, question(puzzle), puzzle, is_asked_once=True)
        self.show_task(task)

    def subtitle(self) -> list[str]:
        puzzle = self.task and self.task.puzzle
        return [day_of_year(self._date), difficulty_name(puzzle.difficulty) if puzzle else ""]

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        if wanted != SharePuzzle():
            return super().dialog(wanted)
        if not is_settled(tries := daily_tries(self.session.library, self._date)):
            return None
        address, note = self.session.host.public_url, _("It gives away no dice and no move.")
        lines = (
            _("Fritz daily puzzle, {day}", day=day(self._date)),
            result_line(tries),
            "".join(SIGNS[one] for one in tries),
            address and f"{address}#{DailyPuzzle().address()}",
        )
        return SendDialog(self.session, _("Share the result"), note, "\n".join(lines).strip())
