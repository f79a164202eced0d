"""A playback shows the friend's turn being played. The stored game has all of it already."""

from fritz.gameplay.controller import GameController
from fritz.gameplay.game_session import GameOptions, GameSession, Preview
from fritz.gameplay.opponent import BEAT_SECONDS
from fritz.games.protocol import Roll
from fritz.match.match import Match
from fritz.shell.services import Services

JOB = "playback"


class Playback:
    def __init__(self, services: Services, game: GameSession) -> None:
        self._services, self._game = services, game
        self.shown: GameController | None = None
        """While the playback runs, this holds the earlier state that is on the screen. Nothing saves it."""

    def start(self, known: int) -> None:
        """Play from the start of the friend's latest turn, or from event `known` if that is later."""
        self.finish()
        whole = self._game.match
        start = len(whole.steps)
        while (
            start > known and whole.steps[start - 1].is_play and whole.steps[start - 1].before.mover != whole.setup.me
        ):
            start -= 1
        if start < len(whole.steps):
            self.shown = shown = GameController(self._services, whole.until(start), GameOptions())
            self._services.host.forget_announcements()
            self._services.jobs.start(JOB, lambda: self._play(shown.game, whole))

    async def _play(self, shown: GameSession, whole: Match) -> None:
        host, jobs, beat = self._services.host, self._services.jobs, BEAT_SECONDS[self._services.settings.pace]
        for before, move, _after in whole.steps[len(shown.match.steps) :]:
            jobs.show_progress()
            await host.sleep(beat)
            if before.dice:
                if isinstance(move, Roll):
                    shown.preview = Preview(move.keep)
                else:
                    shown.preview = Preview(shown.match.log.layout.held_faces, move)
                jobs.show_progress()
                await host.sleep(beat)
            shown.receive(whole.until(len(shown.match.steps) + 1))
        self.shown = None

    def finish(self) -> None:
        """Skip to the end, which a screen reader then says."""
        if shown := self.shown:
            self.drop()
            shown.game.receive(self._game.match)

    def drop(self) -> None:
        self._services.jobs.stop(JOB)
        self.shown = None
