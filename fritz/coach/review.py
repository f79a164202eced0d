"""A review goes through a game step by step, and tells luck from skill."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from fritz.bots.computer import BotCache, computer_for
from fritz.bots.work import Work
from fritz.coach.grades import GRADES, severity
from fritz.coach.study import study
from fritz.coach.themes import Theme
from fritz.games import GAMES
from fritz.games.protocol import SEATS, Move, Roll, Seat, State
from fritz.match.events import MatchMove

COSTLIEST = 5
MOMENTS = 3


class Assessment(NamedTuple):
    """An assessment rates one step. Luck and loss are the mover's, in winning chance (0 to 1) or in points."""

    game: str
    mover: Seat
    before: float
    """This is the chart's value before the step: seat 0's winning chance, or the mover's expected total."""
    after: float
    luck: float = 0.0
    """Luck is the value after the throw, less the value that was expected before it."""
    loss: float = 0.0
    grade: str | None = None
    is_choice: bool = False
    stake: float = 0.0
    """A move picked at random would lose this much."""
    theme: Theme | None = None
    """This says what the choice was about, if it has a grade."""


class SeatSummary(NamedTuple):
    luck: float
    loss: float
    grades: dict[str, int]
    accuracy: float | None
    """This is 100 for the expert's play and 0 for random play, or None before any choice that matters."""


class ReviewSummary(NamedTuple):
    """A summary holds the totals and the chart of a review."""

    seats: tuple[SeatSummary, ...]
    series: tuple[tuple[float, ...], ...]
    """The chart has one line of winning chance, or a line of expected totals for each seat, which is empty until that
    seat has moved. Point n is the value after n steps."""
    costliest: tuple[int, ...]
    """These are the indexes of the assessments of each seat's worst graded choices, the worst first."""


class Moment(NamedTuple):
    """A moment is a choice, or a round's dice, that moved the game towards its result."""

    step: int
    swing: float
    favours: Seat
    is_luck: bool


def assess(before: State, move: Move, after: State, bot_cache: BotCache) -> Work[Assessment]:
    """Rate one step of a game. An event that is no move of the game, such as resigning, changes no value."""
    game, mover = GAMES[before.game], before.mover
    by_chance = computer_for(game.name).values_are_chances
    if result := game.outcome(before):
        final = float(result.winner == 0 if by_chance else before.scores[mover])
        return Assessment(game.name, mover, final, final)

    def charted(value: float) -> float:
        return 1 - value if by_chance and mover == 1 else value

    view = game.view(before, mover)
    solver = yield from bot_cache.solver(view)
    value = solver.value(view)
    if isinstance(move, MatchMove):
        return Assessment(game.name, mover, charted(value), charted(value))
    expected = solver.move_value(view, move)
    reached = solver.value(after) if isinstance(move, Roll) else expected
    assessment = Assessment(game.name, mover, charted(value), charted(reached), luck=reached - expected)
    if len(game.legal_moves(view)) == 1:
        return assessment
    yield
    studied = yield from study(view, bot_cache)
    move = Roll(move.keep) if isinstance(move, Roll) else move
    loss, graded = studied.loss(move), studied.grade(move)
    stake = max(loss, value - sum(choice.value for choice in studied.choices) / len(studied.choices))
    theme = (yield from studied.theme(move)) if graded else None
    return assessment._replace(loss=loss, grade=graded, is_choice=True, stake=stake, theme=theme)


def moments(assessments: Sequence[Assessment], turn_ends: Sequence[int]) -> list[Moment]:
    """Find the two or three rounds that did most for the result, in their order. `turn_ends` has each last step."""
    size = GAMES[assessments[0].game].turns_per_round
    ends = [-1, *turn_ends[size - 1 :: size]]
    rounds = [range(start + 1, end + 1) for start, end in pairwise(ends)]
    gains = [(one.luck - one.loss) * (-1 if one.mover else 1) for one in assessments]
    winner, sign = (0, 1) if sum(gains) >= 0 else (1, -1)
    found = []
    for steps in rounds:
        swing = sign * sum(gains[at] for at in steps)
        slip = max(steps, key=lambda at: assessments[at].loss * (assessments[at].mover != winner))
        if assessments[slip].grade and assessments[slip].mover != winner and assessments[slip].loss > swing / 2:
            found.append(Moment(slip, assessments[slip].loss, winner, is_luck=False))
        elif swing > 0:
            last_steps = [at for at in turn_ends if at in steps]
            found.append(Moment(max(last_steps, key=lambda at: assessments[at].mover == winner), swing, winner, True))
    found.sort(key=lambda moment: -moment.swing)
    # Late dice outweigh any choice, but only a choice can be learned from.
    worst_choice = [moment for moment in found if not moment.is_luck][:1]
    return sorted([*dict.fromkeys([*found[:2], *worst_choice, *found[2:]])][:MOMENTS])


def summarise(assessments: Sequence[Assessment]) -> ReviewSummary:
    """Sum up the assessments of a whole game, or of its first steps."""
    seats = tuple(_seat_summary([one for one in assessments if one.mover == seat]) for seat in SEATS)
    graded = [at for at, one in enumerate(assessments) if one.grade]
    graded.sort(key=lambda at: (-severity(assessments[at].grade), -assessments[at].loss))
    worst = {at for seat in SEATS for at in [at for at in graded if assessments[at].mover == seat][:COSTLIEST]}
    return ReviewSummary(seats, _series(assessments), tuple(at for at in graded if at in worst))


def _seat_summary(own: list[Assessment]) -> SeatSummary:
    loss, stake = sum(one.loss for one in own), sum(one.stake for one in own)
    return SeatSummary(
        luck=sum(one.luck for one in own),
        loss=loss,
        grades={name: sum(one.grade == name for one in own) for name in GRADES},
        accuracy=round(100 * (1 - loss / stake) ** 2, 1) if stake > 1e-9 else None,
    )


def _series(assessments: Sequence[Assessment]) -> tuple[tuple[float, ...], ...]:
    if not assessments:
        return ()
    if computer_for(assessments[0].game).values_are_chances:
        return ((assessments[0].before, *(one.after for one in assessments)),)
    return tuple(_expected_totals(assessments, seat) for seat in SEATS)


def _expected_totals(assessments: Sequence[Assessment], seat: Seat) -> tuple[float, ...]:
    totals = [one.before for one in assessments if one.mover == seat][:1]
    for one in assessments if totals else ():
        totals.append(one.after if one.mover == seat else totals[-1])
    return tuple(totals)
