"""The grader has the coach work through a finished game in the background, for its chart and its review."""

from contextlib import suppress
from typing import TYPE_CHECKING

from fritz.app.session import Session
from fritz.language import current_language
from fritz.match.log import Log
from fritz.match.match import Match
from fritz.record.results import is_own_work
from fritz.shell.host import LoadError
from fritz.shell.html import Content
from fritz.store.statistics import counts, standings_of

if TYPE_CHECKING:
    from fritz.gameplay.coaching.analysis import Analysis

REVIEW_JOB = "analysis"
GRADING_DELAY_SECONDS = 1
"""Grading waits this long, so that the celebration of a win has the processor to itself."""
LATEST_GAMES = 20
"""Older games have next to no weight in the rating."""


class Grader:
    """The grader keeps the latest analysis, so that a review goes on from where the grading of its game has got."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._latest: Analysis | None = None
        self._language = current_language()

    def _kept(self, log: Log) -> "Analysis | None":
        is_current = self._latest and self._latest.is_of(log) and self._language is current_language()
        return self._latest if is_current else None

    def analysis_of(self, match: Match) -> "Analysis":
        """Return the analysis of a match, as far as it has got. The late code must have been fetched."""
        from fritz.gameplay.coaching.analysis import Analysis

        self._latest, self._language = self._kept(match.log) or Analysis(match, self._session.host), current_language()
        return self._latest

    def finished_analysis(self, log: Log) -> "Analysis | None":
        return analysis if (analysis := self._kept(log)) and analysis.is_done else None

    def result_chart(self, log: Log) -> Content:
        """Draw how a finished game went, as far as it has been graded."""
        if not (analysis := self._kept(log)):
            return None
        from fritz.gameplay.coaching.result_chart import result_chart

        return result_chart(analysis)

    def grade(self, game_id: str) -> None:
        """Work out a finished game's accuracy, and store it with the game."""
        self._session.lasting_jobs.start(f"grade {game_id}", lambda: self._grade(game_id))

    def catch_up(self) -> None:
        """Grade my latest games that the rating still lacks, for as long as this screen is shown."""
        self._session.jobs.start("catch up", self._catch_up)

    async def _catch_up(self) -> None:
        session = self._session
        await session.host.sleep(GRADING_DELAY_SECONDS)
        while session.is_reading_library:
            await session.host.sleep(GRADING_DELAY_SECONDS)
        logs = (save.log for save in standings_of(session.library).finished)
        for log in [log for log in logs if is_own_work(log) and counts(log) and log.setup.has_coach][:LATEST_GAMES]:
            if not log.errors and not session.lasting_jobs.is_running(f"grade {log.id}"):
                await self._grade(log.id)
                session.jobs.show_progress()

    async def _grade(self, game_id: str) -> None:
        session = self._session
        await session.host.sleep(GRADING_DELAY_SECONDS)
        match = session.library.match(game_id)
        if not (match and match.outcome) or session.jobs.is_running(REVIEW_JOB):
            return
        if session.router.screen.game_id == game_id or not match.log.errors:
            with suppress(LoadError):  # Nobody asked for it, and a review will work it out.
                await session.host.load_code()
                await self.analysis_of(match).work(session.library, lambda: self._show_progress(game_id))

    def _show_progress(self, game_id: str) -> None:
        if self._session.router.screen.game_id == game_id:
            self._session.lasting_jobs.show_progress()
