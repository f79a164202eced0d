"""Plays for a seat that no person has, one move at a time, at a pace that can be followed."""

from collections.abc import Awaitable, Callable

from fritz.boards.common.scene import Draft
from fritz.gameplay.live_game import LiveGame
from fritz.games.protocol import Move, Roll
from fritz.match.match import Match
from fritz.match.scripts import forced_move, next_from
from fritz.match.seats import Computer, Recorded

BEAT_SECONDS = {"slow": 0.65, "normal": 0.3, "fast": 0.15}
BEATS_TO_UNDO = 2
"""Before the turn, if the last move can still be taken back."""
BEATS_TO_SEE_DICE, BEATS_TO_READ_MOVE = 1.2, 1.6

Think = Callable[[Match, str], Awaitable[Move]]
"""From a match and a level to the computer's move."""


async def play_one_move(game: LiveGame, player: Computer | Recorded, think: Think, *, hurry: bool) -> None:
    """Show the next choice, then make it."""
    app = game.app

    async def wait(beats: float) -> None:
        await app.host.sleep(0 if hurry else beats * BEAT_SECONDS[app.settings.pace])

    await wait(BEATS_TO_UNDO if game.match.can_undo else BEATS_TO_SEE_DICE if game.match.view.dice else 1)
    match = game.match
    move = forced_move(match) or (next_from(match, player.script) if isinstance(player, Recorded) else None)
    move = move or await think(match, player.level)
    if isinstance(move, Roll) and match.seen.dice:
        game.match = game.match.laid_out(game.match.log.layout.holding(move.keep))
    elif match.seen.dice and not match.unpassed and match.game.ends_turn(move):
        game.draft = Draft(move)
    else:
        game.play(move)
        return
    app.draw()
    await wait(1 if isinstance(move, Roll) else BEATS_TO_READ_MOVE)
    game.play(move)
