from datetime import date

from fritz.app.route import ScreenRoute
from fritz.app.router import SCREEN_JOB
from fritz.app.routes import AllPuzzles, Puzzles
from fritz.app.session import Session
from fritz.coach.puzzles import collection
from fritz.coach.puzzles.collection import THEMES
from fritz.coach.puzzles.puzzle import Puzzle, difficulty_name, question
from fritz.coach.themes import Theme, theme_name
from fritz.features.puzzles.collection import load_puzzles, numbered_item, puzzles_done
from fritz.features.puzzles.screen import PuzzleScreen, PuzzleTask
from fritz.language import _
from fritz.shell.html import Content
from fritz.shell.overlay import Notice
from fritz.shell.widgets import button
from fritz.store.fields import UnreadableError


class ThemeScreen(PuzzleScreen):
    def __init__(self, session: Session, route: Puzzles) -> None:
        if route.theme not in [*Theme]:
            raise UnreadableError(_("There are no such puzzles."))
        super().__init__(session)
        self._route, self._theme = route, Theme(route.theme)
        self._game = next(game for game, themes in THEMES.items() if self._theme in themes)
        self._puzzles: collection.PuzzleCollection | None = None
        self._puzzle: Puzzle | None = None

    def enter(self) -> None:
        self.session.jobs.start(SCREEN_JOB, self._show)

    def move_to(self, route: ScreenRoute) -> bool:
        if not isinstance(route, Puzzles) or route.theme != self._theme:
            return False
        self._route = route
        if not (self._puzzle and self._puzzle.number == route.number):
            self.enter()
        return True

    async def _show(self) -> None:
        session = self.session
        puzzles = self._puzzles = self._puzzles or await load_puzzles(session.host, self._game)
        if self._route.number in puzzles.numbers_of(self._theme):
            puzzle: Puzzle | None = puzzles.numbered(self._route.number)
        else:
            solved, tried, _missed = puzzles_done(session.library, self._game, self.today)
            puzzle = puzzles.next_of(self._theme, date.fromisoformat(self.today), solved | tried)
        if puzzle is None:
            session.router.go(AllPuzzles())
            session.overlay.tell(Notice(_("That theme has no more puzzles for today.")))
            return
        self._puzzle = puzzle
        self.show_task(PuzzleTask(numbered_item(self._game, puzzle.number), puzzle.position, question(puzzle), puzzle))
        session.router.go(Puzzles(self._route.theme, puzzle.number))

    def heading(self) -> tuple[str, str]:
        puzzle = self._puzzle
        # Translators: {how} is Easy, Medium or Hard.
        about = _("Puzzle {n} · {how}", n=puzzle.number, how=difficulty_name(puzzle.difficulty)) if puzzle else ""
        return theme_name(self._theme), about

    def next_buttons(self) -> Content:
        return [
            button(_("All themes"), AllPuzzles()),
            button(_("Next puzzle"), Puzzles(self._route.theme), "button primary", main=True),
        ]
