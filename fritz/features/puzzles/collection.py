"""Fetch a game's puzzles, find out which of them this player has done, and pose those of one theme."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from fritz.app.route import ScreenRoute
from fritz.app.router import SCREEN_JOB
from fritz.app.routes import AllPuzzles, Puzzles
from fritz.app.session import Session
from fritz.bots.datafile import DataError
from fritz.coach.puzzles import FILES, THEMES, Puzzle, PuzzleCollection, daily_number, difficulty_name, question
from fritz.coach.themes import Theme, theme_name
from fritz.features.puzzles.screen import PuzzleScreen, PuzzleTask
from fritz.language import _
from fritz.shell.host import Host, LoadError
from fritz.shell.overlay import Notice
from fritz.shell.widgets import button
from fritz.store.fields import UnreadableError
from fritz.store.library import Library
from fritz.store.tries import DAILY, days_by_item, is_solved

DAILY_GAME = "fritz"


async def load_puzzles(host: Host, game: str) -> PuzzleCollection:
    try:
        return PuzzleCollection(game, await host.load(f"data/{FILES[game]}"))
    except DataError as error:
        raise LoadError(FILES[game]) from error


def numbered_item(game: str, number: int) -> str:
    return f"{game}-{number}"


class PuzzlesDone(NamedTuple):
    """These are numbers of puzzles. A daily puzzle counts under its number."""

    solved: set[int]
    tried_today: set[int]
    missed: list[int]
    """These were last missed on an earlier day, the latest first."""


def puzzles_done(library: Library, game: str, today: str) -> PuzzlesDone:
    items = sorted(days_by_item(library).items(), key=lambda pair: pair[1][-1], reverse=True)
    numbered = [(number, item, days) for item, days in items if (number := _number_of(item, game))]
    solved = {number for number, item, days in numbered if is_solved(library, item, days)}
    tried = {number for number, _item, days in numbered if today in days}
    missed = dict.fromkeys(number for number, _item, _days in numbered if number not in solved and number not in tried)
    return PuzzlesDone(solved, tried, [*missed])


def _number_of(item: str, game: str) -> int:
    with suppress(ValueError):
        if game == DAILY_GAME and item.startswith(DAILY):
            return daily_number(game, date.fromisoformat(item.removeprefix(DAILY)))
        return int(item.removeprefix(f"{game}-"))
    return 0


class ThemeScreen(PuzzleScreen):
    def __init__(self, session: Session, route: Puzzles) -> None:
        if route.theme not in [*Theme]:
            raise UnreadableError(_("There are no such puzzles."))
        self._route, self._theme = route, Theme(route.theme)
        following = button(_("Next puzzle"), Puzzles(route.theme), "button primary", main=True)
        super().__init__(session, theme_name(self._theme), [button(_("All themes"), AllPuzzles()), following])
        self._game = next(game for game, themes in THEMES.items() if self._theme in themes)
        self._puzzles: PuzzleCollection | None = None

    def enter(self) -> None:
        self.session.jobs.start(SCREEN_JOB, self._show)

    def move_to(self, route: ScreenRoute) -> bool:
        if not isinstance(route, Puzzles) or route.theme != self._theme:
            return False
        self._route = route
        if not (self.task and self.task.item == numbered_item(self._game, route.number)):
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
        self.show_task(PuzzleTask(numbered_item(self._game, puzzle.number), puzzle.position, question(puzzle), puzzle))
        session.router.go(Puzzles(self._route.theme, puzzle.number))

    def subtitle(self) -> list[str]:
        puzzle = self.task and self.task.puzzle
        # Translators: {how} is Easy, Medium or Hard.
        return [_("Puzzle {n} · {how}", n=puzzle.number, how=difficulty_name(puzzle.difficulty))] if puzzle else []
