"""An `Analysis` holds the coach's judgement of a game, as far as that has been worked out."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from fritz.bots.computer import computer_for
from fritz.coach import review
from fritz.coach.grades import severity
from fritz.coach.verdicts import Judgement
from fritz.gameplay.coaching.bot_runner import BotRunner
from fritz.games.protocol import Roll, Seat
from fritz.games.registry import GAMBLER
from fritz.match.events import ends_turn
from fritz.match.log import Log
from fritz.match.match import Match
from fritz.match.seats import Computer
from fritz.match.turns import revealed_count
from fritz.record.rating import turn_weight
from fritz.shell.host import Host
from fritz.store.library import Library
from fritz.store.saves import Save

STEPS_BETWEEN_DRAWS = 8


class Analysis:
    def __init__(self, match: Match, host: Host) -> None:
        self.match, self._runner = match, BotRunner(host)
        self.steps = match.steps[: revealed_count(match)]
        self.assessments: list[review.Assessment] = []
        self.judgements: dict[int, Judgement] = {}
        """This has the verdict on each step that lost enough to have a grade, and on each that was looked at."""
        self.summary = review.summarise([])
        self.is_possible = match.setup.has_coach
        """False means that there is no analysis, as when the coach cannot see the dice."""

    def is_of(self, log: Log) -> bool:
        own = self.match.log
        return (own.id, own.setup, own.names, own.events) == (log.id, log.setup, log.names, log.events)

    @property
    def is_done(self) -> bool:
        return not self.is_possible or len(self.assessments) == len(self.steps)

    def is_mine(self, seat: Seat) -> bool:
        return self.match.setup.is_here(seat) or seat == self.match.setup.me

    @property
    def my_worst(self) -> list[int]:
        """Return the steps of my costliest choices. There are none until the analysis is done."""
        return [at for at in self.summary.costliest if self.is_done and self.is_mine(self.steps[at].before.mover)]

    @property
    def slips(self) -> list[int]:
        """Return the steps at which a person's choice has a grade, as far as the analysis has got."""
        players = self.match.setup.players
        graded = ((at, one.mover) for at, one in enumerate(self.assessments) if one.grade)
        return [at for at, mover in graded if not isinstance(players[mover], Computer)]

    def moments(self) -> list[review.Moment]:
        """Return the moments that did most for the result. There are none until the analysis is done."""
        turn_ends = [at for at, step in enumerate(self.steps) if ends_turn(self.match.game, step)]
        return review.moments(self.assessments, turn_ends) if self.is_done and self.assessments else []

    async def work(self, library: Library, on_progress: Callable[[], None]) -> None:
        """Carry on with the analysis from where it stands, and store the accuracy with the game."""
        while not self.is_done:
            count = len(self.assessments)
            before, move, after = self.steps[count]
            assessment = await self._runner.run(before, partial(review.assess, before, move, after))
            if assessment.grade and GAMBLER in self.match.setup.spec.levels and (await self.judge(count)).is_gamble:
                assessment = assessment._replace(loss=0.0, grade=None, theme=None)
            self.assessments[count : count + 1] = [assessment]  # Another job may have got there first.
            if count % STEPS_BETWEEN_DRAWS == 0 or len(self.assessments) == len(self.steps):
                self.summary = review.summarise(self.assessments)
                on_progress()
        self._store_accuracy(library)

    async def judge(self, at: int) -> Judgement:
        """Get the verdict on one choice. That is too slow for every step, so it is done when it is wanted."""
        before, move, _after = self.steps[at]
        if at not in self.judgements:
            self.judgements[at] = await self._runner.judge(self.match.game.view(before, before.mover), move)
        return self.judgements[at]

    def _store_accuracy(self, library: Library) -> None:
        accuracy = tuple(seat.accuracy for seat in self.summary.seats if seat.accuracy is not None)
        stored = library.game(self.match.log.id)
        if not isinstance(stored, Save) or not self.is_of(stored.log):
            return
        slips: Counter[str] = Counter()
        for one in self.assessments:
            if one.theme and one.mover == stored.log.setup.me:
                slips[one.theme.value] += severity(one.grade)
        log = stored.log._replace(accuracy=accuracy, slips=tuple(slips.items()))
        log = (log if len(accuracy) == len(log.names) else stored.log)._replace(errors=self._my_errors())
        if stored.summary.over and log != stored.log:
            library.save(self.match.with_log(log))

    def _my_errors(self) -> tuple[float, ...]:
        if not (self.is_possible and self.match.setup.has_one_person):
            return ()
        me, is_chance = self.match.setup.me, computer_for(self.match.game.name).values_are_chances
        mine = (pair for pair in zip(self.steps, self.assessments, strict=True) if pair[1].mover == me)
        first_throws = (one for step, one in mine if isinstance(step.move, Roll) and not step.before.dice)
        turns = sum(turn_weight(one.after, is_chance) for one in first_throws)
        return round(self.summary.seats[me].loss, 5), round(turns, 3)
