"""What the coach makes of a game, as far as that has been worked out."""

from collections.abc import Callable

from fritz.coach import hints, review
from fritz.features.common.page import Page
from fritz.gameplay.thinker import Thinker
from fritz.match.chance import Real
from fritz.match.log import Log
from fritz.match.match import Match
from fritz.match.turns import revealed_count
from fritz.store.saves import Save

STEPS_BETWEEN_DRAWS = 8


class Analysis:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.steps = match.steps[: revealed_count(match)]
        self.assessments: list[review.Assessment] = []
        self.summary = review.summarise([])
        self.is_possible = not isinstance(match.setup.dice, Real)
        """The coach cannot judge a choice without seeing the dice."""

    def is_of(self, log: Log) -> bool:
        own = self.match.log
        return (own.id, own.setup, own.names, own.events) == (log.id, log.setup, log.names, log.events)

    @property
    def is_done(self) -> bool:
        return not self.is_possible or len(self.assessments) == len(self.steps)

    async def work(self, page: Page, on_progress: Callable[[], None] | None = None) -> None:
        """Carry on from where it stands, and store the accuracy with the game."""
        thinker = Thinker(page.host)
        while not self.is_done:
            count = len(self.assessments)
            before, move, after = self.steps[count]
            paid = hints.paid_to_opponent(self.steps[:count], before.mover)
            assessment = await thinker.about(before, review.assess(before, move, after, thinker.knowledge, paid))
            self.assessments[count : count + 1] = [assessment]  # Another job may have got there first.
            if count % STEPS_BETWEEN_DRAWS == 0 or len(self.assessments) == len(self.steps):
                self.summary = review.summarise(self.assessments)
                if on_progress:
                    on_progress()
        self._store_accuracy(page)

    def _store_accuracy(self, page: Page) -> None:
        accuracy = tuple(seat.accuracy for seat in self.summary.seats if seat.accuracy is not None)
        stored = page.library.game(self.match.log.id)
        if not isinstance(stored, Save) or not self.is_of(stored.log):
            return
        if stored.summary.over and len(accuracy) == len(self.summary.seats) and accuracy != stored.log.accuracy:
            page.library.save(self.match.with_log(stored.log._replace(accuracy=accuracy)))
            page.screen.storage_changed()
