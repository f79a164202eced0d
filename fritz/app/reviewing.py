"""The review screen, and the grading of a finished game in the background."""

from typing import TYPE_CHECKING

from fritz.app.analysis import Analysis
from fritz.app.base import Handler
from fritz.app.host import Cancel
from fritz.app.screen import Screen
from fritz.games import format_position
from fritz.games.fritz.scorepad import ExtraRoll
from fritz.games.protocol import Roll
from fritz.session.layout import places_of
from fritz.session.match import Match, replay
from fritz.session.record import Mode
from fritz.session.saves import Save
from fritz.ui.board import recent_log
from fritz.ui.html import Html
from fritz.ui.review import Findings, comment_lines, review_screen
from fritz.ui.scene import Desk, Pencil, Scene, scene_of

if TYPE_CHECKING:
    from fritz.app.page import Page

GRADING_DELAY_SECONDS = 2.5
"""So that the flourish of the win has the processor to itself."""
KEYS = {"ArrowLeft": "step back", "ArrowRight": "step forward", "Home": "step first", "End": "step last"}


class Reviews(Handler):
    def __init__(self, page: "Page") -> None:
        self.page = page
        self._analysis: Analysis | None = None
        self._cancel: Cancel | None = None

    def analysis_of(self, match: Match) -> Analysis:
        """One game is worked on at a time, and what is known of it is kept."""
        known = self._analysis.match.record if self._analysis else None
        if not self._analysis or not known or (known.id, known.events) != (match.record.id, match.record.events):
            self._analysis = Analysis(match)
        analysis = self._analysis

        async def work() -> None:
            await analysis.work(self.page)
            self._store_accuracy(analysis)

        if self._cancel:
            self._cancel()
        self._cancel = None if match.record.mode == Mode.SCOREPAD else self.page.spawn(work)
        return analysis

    def _store_accuracy(self, analysis: Analysis) -> None:
        page, match = self.page, analysis.match
        accuracy = tuple(seat.accuracy for seat in analysis.summary.seats if seat.accuracy is not None)
        stored = page.library.game(match.record.id)
        is_same_game = isinstance(stored, Save) and stored.record.events == match.record.events
        if (
            isinstance(stored, Save)
            and is_same_game
            and stored.summary.over
            and len(accuracy) == len(match.record.names)
        ):
            page.library.save(match._replace(record=stored.record._replace(accuracy=accuracy)))
            page.screen.storage_changed()

    def _stored(self, game_id: str) -> Match | None:
        stored = self.page.library.game(game_id)
        return replay(stored.record) if isinstance(stored, Save) else None

    def on_grade(self, game_id: str) -> None:
        async def soon() -> None:
            await self.page.host.sleep(GRADING_DELAY_SECONDS)
            match = None if isinstance(self.page.screen, Review) else self._stored(game_id)
            if match and match.outcome and not match.record.accuracy:
                self.analysis_of(match)

        self.page.spawn(soon)

    def on_open(self, game_id: str) -> None:
        if match := self._stored(game_id):
            back = f"open {game_id}" if self.page.screen.game_id == game_id else "archive.show"
            self.page.go(Review(self.page, self.analysis_of(match), back, game_id))

    def look_through(self, match: Match) -> None:
        """A game from a link. It is not stored, and the link stays in the address."""
        review = Review(self.page, self.analysis_of(match), "home")
        review.at, review.is_from_link = review.stops[0], True
        self.page.go(review)


class Review(Screen):
    name = "review"

    def __init__(self, page: "Page", analysis: Analysis, back: str, game_id: str = "") -> None:
        super().__init__(page)
        self.analysis, self._back, self.game_id = analysis, back, game_id
        steps, by_pad = analysis.steps, analysis.match.record.mode == Mode.SCOREPAD
        choices = (
            at
            for at, step in enumerate(steps)
            if step.is_play and (step.before.dice or by_pad) and not isinstance(step.move, ExtraRoll)
        )
        self.stops = [*choices, len(steps)]
        """The steps at which somebody chose, and the end."""
        self.at = self.stops[-1]

    @property
    def match(self) -> Match:
        return self.analysis.match

    def action_for_key(self, key: str) -> str:
        return KEYS.get(key, "")

    def _scene(self) -> Scene:
        whole = self.analysis.match
        if self.at == len(self.analysis.steps):
            shown = whole if whole.outcome else whole.until(self.at)
            return scene_of(shown, Desk(reveal_closed=True), readonly=True)
        match, move = whole.until(self.at), whole.steps[self.at].move
        held = places_of(move.keep, match.record.table, match.record.held) if isinstance(move, Roll) else ()
        return scene_of(match.with_record(held=held), Desk(move if isinstance(move, Pencil) else None), readonly=True)

    def _findings(self) -> Findings:
        analysis = self.analysis
        record = analysis.match.record
        people = [
            at
            for at in analysis.summary.costliest
            if not (record.level and record.is_away(analysis.steps[at].before.mover))
        ]
        return Findings(analysis.steps, analysis.assessments, analysis.summary, people, self.stops)

    def view(self) -> Html:
        scene = self._scene()
        side = recent_log(scene, more=False) if scene.mode == Mode.SCOREPAD else None
        return review_screen(scene, self._findings(), self.at, self._back, side)

    def on_jump(self, step: str) -> None:
        self.at = int(step)
        self.page.host.announce(" ".join(comment_lines(self._scene(), self._findings(), self.at)))

    def on_step(self, way: str) -> None:
        here, last = self.stops.index(self.at), len(self.stops) - 1
        there = {"first": 0, "back": max(here - 1, 0), "forward": min(here + 1, last), "last": last}[way]
        self.on_jump(str(self.stops[there]))

    def on_try_again(self, _: str) -> None:
        record = self.analysis.match.record
        self.page.practise(self._scene().position, record.names, record.level)

    def on_copy_step(self, _: str) -> None:
        self.page.copy_position(format_position(self._scene().position))
