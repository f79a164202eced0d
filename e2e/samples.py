"""These positions and stored games give the screens something to show."""

from functools import cache

from e2e.playing import stored
from tests.support import changed, fritz_text, new_match, played_on, sheet, yatzy_text

MIDDLE = fritz_text(
    "44455",
    sheet(124, 1, four="xxx", five="x-x", six="xxx", pair="xxx", quads="h--"),
    sheet(36, four="xx-", six="xxx", trio="xxx"),
    rolls=2,
)
YATZY = yatzy_text("23446", "3,-,-,12,-,18,-,-,25,-,40,50,-:2", "-,6,-,-,15,-,18,24,-,30,-,0,-:3", rolls=1)


@cache
def history(names=("Ada", "Ben")):
    """Return the storage entries for a game of each kind, and for a damaged one."""
    games = [
        played_on(new_match("fritz", id="a", names=names), events=40),
        changed(played_on(new_match("yatzy", id="b", names=names)), accuracy=(60, 70)),
        changed(played_on(new_match("yatzy", id="e", names=names), seed=1), accuracy=(75, 65)),
        played_on(new_match("yatzy", "solo", id="c", names=names)),
    ]
    return stored(*games) | {"game:d": "{broken"}
