"""The start screen's tile leads to the daily puzzle until that is done, and then to all puzzles."""

from fritz.app.routes import AllPuzzles, DailyPuzzle
from fritz.features.common.labels import mistakes_due, tile
from fritz.language import _
from fritz.shell.html import Html
from fritz.store.library import Library
from fritz.store.mistakes import due_mistakes
from fritz.store.tries import Try, daily_item, is_settled, tries_on


def daily_puzzle_tile() -> Html:
    return tile("hint", _("Daily puzzle"), _("Find the best move"), DailyPuzzle())


def puzzle_tile(library: Library, today: str) -> Html:
    if due := due_mistakes(library, today):
        return tile("again", _("Puzzles"), mistakes_due(len(due)), AllPuzzles())
    if not is_settled(tries := tries_on(library, daily_item(today), today)):
        return daily_puzzle_tile()
    if Try.RIGHT in tries:
        return tile("tick", _("Puzzles"), _("You solved today’s"), AllPuzzles())
    return tile("hint", _("Puzzles"), _("Go on by theme"), AllPuzzles())
