"""The review of one game, as far as it has been worked out."""

from fritz.app.base import App
from fritz.app.thinker import Thinker
from fritz.coach import hints, review
from fritz.session.match import Match
from fritz.session.turns import revealed_count

STEPS_BETWEEN_DRAWS = 8


class Analysis:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.steps = match.steps[: revealed_count(match)]
        self.assessments: list[review.Assessment] = []
        self.summary = review.summarise([])

    @property
    def done(self) -> bool:
        return len(self.assessments) == len(self.steps)

    async def work(self, app: App) -> None:
        """Carry on from where it stands."""
        thinker = Thinker(app.host)
        while not self.done:
            count = len(self.assessments)
            before, move, after = self.steps[count]
            paid = hints.paid_to_opponent(self.steps[:count], before.mover)
            self.assessments.append(
                await thinker.about(before, review.assess(before, move, after, thinker.knowledge, paid))
            )
            if count % STEPS_BETWEEN_DRAWS == 0 or self.done:
                self.summary = review.summarise(self.assessments)
                app.draw()
