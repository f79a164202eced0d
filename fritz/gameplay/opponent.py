"""The opponent plays for the computer or for a recording, one move at a time, at a pace that can be followed."""

from fritz.gameplay.coaching.bot_runner import TURN_JOB, BotRunner
from fritz.gameplay.game_session import GameSession, Preview
from fritz.games.protocol import Roll
from fritz.match.scripts import forced_move, next_from
from fritz.match.seats import Computer, Recorded
from fritz.shell.services import Services

BEAT_SECONDS = {"slow": 0.65, "normal": 0.3, "fast": 0.15}
BEATS_TO_UNDO = 2
"""The opponent waits this long before its turn, if the last move can still be taken back."""
BEATS_TO_SEE_DICE, BEATS_TO_READ_MOVE = 1.2, 1.6


class Opponent:
    def __init__(self, services: Services, game: GameSession, bots: BotRunner) -> None:
        self._services, self._game, self._bots = services, game, bots
        self._is_hurried = False
        game.subscribe_to_moves(lambda _change: self.start())

    def start(self) -> None:
        """Drop the work in hand, and play if it is the opponent's turn."""
        if isinstance(player := self._game.match.waiting_for, Computer | Recorded):
            self._services.jobs.start(TURN_JOB, lambda: self._play_one_move(player))
        else:
            self._is_hurried = False
            self._services.jobs.stop(TURN_JOB)

    def hurry(self) -> None:
        """Play the rest of this turn without pauses."""
        self._is_hurried = True
        self.start()

    async def _wait(self, beats: float) -> None:
        await self._services.host.sleep(0 if self._is_hurried else beats * BEAT_SECONDS[self._services.settings.pace])

    async def _play_one_move(self, player: Computer | Recorded) -> None:
        """Show the next choice, and then make it."""
        game = self._game
        if game.is_readonly:
            return
        await self._wait(BEATS_TO_UNDO if game.match.can_undo else BEATS_TO_SEE_DICE if game.match.view.dice else 1)
        match = game.match
        move = forced_move(match) or (next_from(match, player.script) if isinstance(player, Recorded) else None)
        move = move or await self._bots.choose(match, player.level)
        if match.seen.dice and isinstance(move, Roll):
            game.preview = Preview(move.keep)
        elif match.seen.dice and not match.unconfirmed_turn_end and match.game.ends_turn(move):
            game.preview = Preview(match.log.layout.held_faces, move)
        if game.preview:
            self._services.jobs.show_progress()
            await self._wait(1 if isinstance(move, Roll) else BEATS_TO_READ_MOVE)
        game.play(move)
