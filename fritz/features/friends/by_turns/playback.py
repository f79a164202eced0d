"""Shows the friend's turn being played. The stored game has all of it already."""

from fritz.boards.common.scene import Draft
from fritz.features.friends.by_turns.letters import actor
from fritz.gameplay.live_game import LiveGame
from fritz.gameplay.opponent import BEAT_SECONDS
from fritz.games.protocol import Roll
from fritz.match.match import Match

JOB = "playback"


class Playback:
    def __init__(self, game: LiveGame) -> None:
        self._game = game
        self.whole: Match | None = None
        """The game as it really stands, while an earlier state is on the screen."""

    def start(self, known: int) -> None:
        """From the start of the friend's latest turn, or from event `known` if that is later."""
        self.finish()
        game, whole = self._game, self._game.match
        start = len(whole.steps)
        while start > known and whole.steps[start - 1].is_play and actor(whole, start - 1) != whole.setup.me:
            start -= 1
        if start < len(whole.steps):
            self.whole, game.match = whole, whole.until(start)
            game.moved(Draft(), fresh=False)
            game.app.host.forget_announcements()
            game.app.jobs.start(JOB, lambda: self._play(whole, start))

    async def _play(self, whole: Match, start: int) -> None:
        game, app = self._game, self._game.app
        beat = BEAT_SECONDS[app.settings.pace]
        for count, (before, move, _after) in enumerate(whole.steps[start:], start=start + 1):
            await app.host.sleep(beat)
            if before.dice:
                if isinstance(move, Roll):
                    game.match = game.match.laid_out(game.match.log.layout.holding(move.keep))
                game.draft, game.fresh = Draft(None if isinstance(move, Roll) else move), False
                app.draw()
                await app.host.sleep(beat)
            game.follow(whole.until(count) if count < len(whole.steps) else whole)
            self.whole = self.whole if count < len(whole.steps) else None
            app.draw()

    def finish(self) -> None:
        if whole := self.drop():
            self._game.follow(whole)

    def drop(self) -> Match | None:
        self._game.app.jobs.stop(JOB)
        whole, self.whole = self.whole, None
        return whole
