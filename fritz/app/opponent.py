"""Plays for the computer or for recorded turns, one move at a time, at a pace that can be followed."""

from typing import TYPE_CHECKING

from fritz.games.protocol import Roll
from fritz.session.layout import places_of
from fritz.session.match import PassOn
from fritz.ui.scene import Pencil

if TYPE_CHECKING:
    from fritz.app.table import Table

BEAT_SECONDS = {"slow": 1.2, "normal": 0.7, "fast": 0.25}
BEATS_BEFORE_TURN = 1.5
"""A little longer, as this is the time in which the last move can still be undone."""


async def play_away_turn(table: "Table") -> None:
    """Show the next choice, then make it. Making it wakes the table again, for the one after."""
    app = table.app

    async def wait(beats: float) -> None:
        await app.host.sleep(0 if table.hurry else beats * BEAT_SECONDS[app.settings.pace])

    await wait(1 if table.match.view.dice else BEATS_BEFORE_TURN)
    move = await _choice(table)
    record = table.match.record
    if isinstance(move, Roll) and table.match.view.dice:
        table.match = table.match.with_record(held=places_of(move.keep, record.table, record.held))
    elif isinstance(move, Pencil) and table.match.seen.dice:
        table.desk = table.desk._replace(pencil=move)
    else:
        table.play(move)
        return
    app.draw()
    await wait(1)
    table.play(move)


async def _choice(table: "Table") -> object:
    match = table.match
    if match.unpassed_entry:
        return PassOn()
    if not match.view.dice:
        return Roll()
    if (scripted := match.next_from(match.record.script)) is not None:
        return scripted
    # When a script runs out with no level named, the game still needs an opponent.
    return await (await table.thinker()).choose(match.view, match.record.level or "casual", match.record.id)
