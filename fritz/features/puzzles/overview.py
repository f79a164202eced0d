"""The overview lists the daily puzzle, the mistakes that have come back, and each game's themes."""

from fritz.app.router import SCREEN_JOB
from fritz.app.routes import AllPuzzles, DailyPuzzle, Mistakes, Puzzles
from fritz.app.screen import PageScreen, back_button
from fritz.app.session import Session
from fritz.boards.registry import labels_for
from fritz.coach.puzzles import THEMES, PuzzleCollection
from fritz.coach.themes import Theme, theme_name
from fritz.features.common.labels import mistakes_due, tile
from fritz.features.puzzles.collection import load_puzzles, puzzles_done
from fritz.features.puzzles.daily import daily_tries, result_line
from fritz.language import _, ngettext
from fritz.shell.actions import Action
from fritz.shell.graphics.art import icon
from fritz.shell.html import Content, Html, html, tag
from fritz.shell.widgets import button, card, top_bar
from fritz.store.mistakes import due_mistakes
from fritz.store.tries import Try, is_settled

AT_A_SITTING = 10


class OverviewScreen(PageScreen):
    name = "puzzles"

    def __init__(self, session: Session, _route: AllPuzzles) -> None:
        self._session = session
        self._loaded: dict[str, PuzzleCollection] = {}

    def enter(self) -> None:
        self._session.jobs.start(SCREEN_JOB, self._load)

    async def _load(self) -> None:
        for game in THEMES:
            self._loaded[game] = await load_puzzles(self._session.host, game)

    def action_for_key(self, key: str) -> Action | None:
        return self._session.router.previous if key == "Escape" else None

    def view(self) -> Html:
        today = self._session.calendar.today
        return html(
            '<main class="all-puzzles">{top}<div class="of-today">{due}{daily}</div><div class="by-game">{games}</div>'
            '<p class="quiet">{note}</p></main>',
            top=top_bar(_("Puzzles"), back_button(self._session.router.previous)),
            due=[self._due(today), self._missed(today)],
            daily=self._daily(today),
            games=(card(labels_for(game).game, self._themes(game, today)) for game in THEMES),
            note=_(
                "A puzzle is solved when your first try of a day is right. One that you miss comes back on a later "
                "day. Themes and difficulties are worked out by the program."
            ),
        )

    def _due(self, today: str) -> Content:
        due = due_mistakes(self._session.library, today)
        route = Mistakes(tuple(due[:AT_A_SITTING]), 1)
        return tile("again", _("Your mistakes"), mistakes_due(len(due)), route) if due else None

    def _missed(self, today: str) -> Content:
        """Offer the puzzle that was missed last, such as yesterday's daily one."""
        missed = [
            puzzles.numbered(number)
            for game, puzzles in self._loaded.items()
            for number in puzzles_done(self._session.library, game, today).missed
            if 0 < number <= len(puzzles)
        ]
        if not missed:
            return None
        count = ngettext("{n} puzzle to try again", "{n} puzzles to try again", len(missed))
        return tile("again", _("Missed earlier"), count, Puzzles(missed[0].theme.value, missed[0].number))

    def _daily(self, today: str) -> Html:
        tries = daily_tries(self._session.library, today)
        standing = result_line(tries) if is_settled(tries) else _("Find the best move")
        return tile("tick" if Try.RIGHT in tries else "hint", _("Daily puzzle"), standing, DailyPuzzle())

    def _themes(self, game: str, today: str) -> Content:
        solved = puzzles_done(self._session.library, game, today).solved
        puzzles = self._loaded.get(game)
        return [
            _theme_row(theme, set(puzzles.numbers_of(theme)) if puzzles else set(), solved) for theme in THEMES[game]
        ]


def _theme_row(theme: Theme, numbers: set[int], solved: set[int]) -> Html:
    done = len(numbers & solved)
    content = html(
        "<b>{name}</b> <small>{count}</small>{bar}{arrow}",
        name=theme_name(theme),
        count=_("{n} of {total} solved", n=done, total=len(numbers)) if numbers else "",
        bar=tag("progress", max=len(numbers) or 1, value=done, aria_hidden="true"),
        arrow=icon("forward"),
    )
    return button(content, Puzzles(theme.value), "theme")
