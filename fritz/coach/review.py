"""A game looked back on, step by step, with luck and skill kept apart."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fritz.bots.knowledge import Knowledge
from fritz.bots.work import Work
from fritz.coach.grades import GRADES, severity
from fritz.coach.hints import Option, Paid, judged
from fritz.coach.study import study
from fritz.coach.themes import Theme
from fritz.games import GAMES
from fritz.games.fritz.rules import FritzMove
from fritz.games.protocol import SEATS, Move, Roll, Seat, State
from fritz.games.yatzy.rules import YatzyMove

COSTLIEST = 5


class Assessment(NamedTuple):
    """One step. Luck and loss are the mover's, in winning chance (0 to 1) or in points."""

    game: str
    mover: Seat
    before: float
    """For the chart: in Fritz seat 0's winning chance, in Yatzy Duel the mover's expected total."""
    after: float
    luck: float = 0.0
    """The value after the throw, less the value expected before it."""
    loss: float = 0.0
    grade: str | None = None
    is_choice: bool = False
    better: Option | None = None
    """The best move, for a choice that has a grade. Its contrast is about the move that was made."""
    stake: float = 0.0
    """What a move picked at random would lose."""
    theme: Theme | None = None
    """What a choice that has a grade was about."""


class SeatSummary(NamedTuple):
    luck: float
    loss: float
    choices: int
    grades: dict[str, int]
    accuracy: float | None
    """100 for the expert's play and 0 for random play. None until the seat has made a choice that matters."""
    themes: dict[Theme, float]
    """What the graded choices lost on each theme, the costliest first."""


class Summary(NamedTuple):
    seats: tuple[SeatSummary, ...]
    series: tuple[tuple[float, ...], ...]
    """One in Fritz; one for each seat in Yatzy Duel, empty until it has moved. Point n is the value after n steps."""
    costliest: tuple[int, ...]
    """Places among the assessments of each seat's worst graded choices, the worst first."""


def assess(
    before: State, move: Move | None, after: State, knowledge: Knowledge, paid: Paid | None = None
) -> Work[Assessment]:
    """One step of a game. An event that is no move of the game, such as resigning, changes no value."""
    game, mover = GAMES[before.game], before.mover
    if result := game.outcome(before):
        final = float(result.winner == 0 if game.name == "fritz" else before.scores[mover])
        return Assessment(game.name, mover, final, final)

    def charted(value: float) -> float:
        return 1 - value if game.name == "fritz" and mover == 1 else value

    view = game.view(before, mover)
    turn = yield from knowledge.turn(view)
    value = turn.value(view)
    if not isinstance(move, FritzMove | YatzyMove):
        return Assessment(game.name, mover, charted(value), charted(value))
    expected = turn.move_value(view, move)
    reached = turn.value(after) if isinstance(move, Roll) else expected
    assessment = Assessment(game.name, mover, charted(value), charted(reached), luck=reached - expected)
    if len(game.legal_moves(view)) == 1:
        return assessment
    yield
    studied = yield from study(view, knowledge, paid)
    move = Roll(move.keep) if isinstance(move, Roll) else move
    loss, graded = studied.loss(move), studied.grade(move)
    stake = max(loss, value - sum(choice.value for choice in studied.choices) / len(studied.choices))
    assessment = assessment._replace(loss=loss, grade=graded, is_choice=True, stake=stake)
    if not graded:
        return assessment
    return assessment._replace(better=(yield from judged(studied, move)).best, theme=(yield from studied.theme(move)))


def summarise(assessments: Sequence[Assessment]) -> Summary:
    """Of a whole game, or of its first steps."""
    seats = tuple(_seat_summary([one for one in assessments if one.mover == seat]) for seat in SEATS)
    graded = [at for at, one in enumerate(assessments) if one.grade]
    graded.sort(key=lambda at: (-severity(assessments[at].grade), -assessments[at].loss))
    worst = {at for seat in SEATS for at in [at for at in graded if assessments[at].mover == seat][:COSTLIEST]}
    return Summary(seats, _series(assessments), tuple(at for at in graded if at in worst))


def _seat_summary(own: list[Assessment]) -> SeatSummary:
    loss, stake = sum(one.loss for one in own), sum(one.stake for one in own)
    return SeatSummary(
        luck=sum(one.luck for one in own),
        loss=loss,
        choices=sum(one.is_choice for one in own),
        grades={name: sum(one.grade == name for one in own) for name in GRADES},
        accuracy=round(100 * (1 - loss / stake) ** 2, 1) if stake > 1e-9 else None,
        themes=losses_by_theme(own),
    )


def losses_by_theme(assessments: Iterable[Assessment]) -> dict[Theme, float]:
    """The costliest theme first. The assessments may come from many games of one kind."""
    lost: dict[Theme, float] = defaultdict(float)
    for one in assessments:
        if one.theme:
            lost[one.theme] += one.loss
    return dict(sorted(lost.items(), key=lambda item: -item[1]))


def _series(assessments: Sequence[Assessment]) -> tuple[tuple[float, ...], ...]:
    if not assessments:
        return ()
    if assessments[0].game == "fritz":
        return ((assessments[0].before, *(one.after for one in assessments)),)
    return tuple(_expected_totals(assessments, seat) for seat in SEATS)


def _expected_totals(assessments: Sequence[Assessment], seat: Seat) -> tuple[float, ...]:
    totals = [one.before for one in assessments if one.mover == seat][:1]
    for one in assessments if totals else ():
        totals.append(one.after if one.mover == seat else totals[-1])
    return tuple(totals)
