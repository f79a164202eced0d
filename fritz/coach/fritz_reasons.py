"""What a move in Fritz does, or is likely to do, in a few true words."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from fritz.bots.fritz_turn import Ending, FritzTurn, ending_of
from fritz.bots.work import Work
from fritz.bots.yardstick import box_worth
from fritz.coach.phrases import WORTH_A_MENTION, continued, joined, likelihood, percent, points
from fritz.dice import Dice
from fritz.games.fritz.hits import UNICORN_BONUS
from fritz.games.fritz.rules import Position, outcome
from fritz.games.fritz.sheet import BOXES_PER_TARGET, FACE_OF, FULL, Box, Target, boxes_of
from fritz.games.protocol import ROLLS_PER_TURN, Move, Roll
from fritz.words import advice, counted

Paid = Mapping[Target, int]
"""The points that each target has paid the mover's opponent."""


class _Event(NamedTuple):
    """Something that a turn may bring. Its weight, in points, only decides which events are told."""

    words: str
    target: Target | None
    weight: float


class _Hope(NamedTuple):
    likely: bool
    weight: float
    phrase: str
    target: Target | None = None


_WIN = _Event(advice.TO_WIN, None, 1000)
_THIRD_CROSS_WEIGHT = 12
_POINTS_WORTH_A_MENTION = 4


def reason(view: Position, move: Move, turn: FritzTurn, paid: Paid) -> Work[str]:
    if isinstance(move, Roll):
        return (yield from _for_throw(view, move.keep, turn))
    ending = ending_of(view, move)
    if result := outcome(ending.after(view)):
        return advice.WINS if result.winner == 0 else advice.LOSES
    if ending.is_penalty:
        return _for_penalty(view, ending, turn)
    richest = max(one.points for one in turn.endings_of(view.dice) if one.crosses == ending.crosses)
    waste = [advice.LEAVES_POINTS.format(points=points(richest - ending.points))] if richest > ending.points else []
    return joined([*waste, *_facts(view, ending, paid)])


def _for_penalty(view: Position, ending: Ending, turn: FritzTurn) -> str:
    if ending.stroke is None:
        return advice.PENALTY_PIPS.format(points=points(ending.pips))
    best = ending == turn.best_ending(view.dice, view.mine.extra_rolls) and len(turn.endings_of(view.dice)) > 1
    words = advice.PENALTY_CROSS if view.theirs.half else advice.PENALTY_CHEAPEST if best else advice.PENALTY_HALF
    return words.format(target=advice.TARGETS[ending.stroke.target])


def _facts(view: Position, ending: Ending, paid: Paid) -> Iterator[str]:
    """What a use of the dice does, the weightiest first."""
    mine, theirs = ending.after(view).sheets
    lead = mine.points - theirs.points
    if mine.finished and ending.crosses:
        yield advice.FINISHES.format(points=points(1 - lead))
    marked = dict.fromkeys(box.target for box in sorted(ending.crosses, key=box_worth, reverse=True))
    for target in marked:
        if mine.marks[target] == FULL:
            yield _third_cross(target, theirs.marks[target] == FULL, paid.get(target, 0))
    if ending.points > UNICORN_BONUS:
        yield advice.UNICORN.format(n=ending.points)
    elif ending.points:
        words = advice.COLLECTS_TO_LEAD if lead > 0 else advice.COLLECTS_TO_TRAIL if lead else advice.COLLECTS_TO_LEVEL
        yield words.format(n=ending.points, lead=abs(lead))
    for target in marked:
        if left := BOXES_PER_TARGET - mine.marks[target].bit_count():
            if Box(target, BOXES_PER_TARGET) in ending.crosses:
                yield advice.TAKES_DEAREST.format(target=advice.TARGETS[target])
            else:
                words = advice.NEARS_CLOSING if theirs.marks[target] == FULL else advice.NEARS_OPENING
                yield words.format(crosses=counted(left, advice.CROSSES), target=advice.TARGETS[target])


def _third_cross(target: Target, closes: bool, paid: int) -> str:
    words = advice.OPENS if not closes else advice.CLOSES_PAID[target in FACE_OF] if paid else advice.CLOSES
    return words.format(target=advice.TARGETS[target], n=paid)


def _for_throw(view: Position, keep: Dice, turn: FritzTurn) -> Work[str]:
    """The chances are those of best play for the rest of the turn."""
    extra = view.rolls >= ROLLS_PER_TURN
    chances: dict[Ending, float] = defaultdict(float)
    spends_more = 0.0
    for count, ((roll, left), chance) in enumerate((yield from turn.final_rolls(view, keep)).items()):
        chances[turn.best_ending(roll, left)] += chance
        spends_more += chance * (left < view.mine.extra_rolls - extra)
        if count % 100 == 0:
            yield
    told = joined((yield from _prospects(view, chances)))
    if extra:
        return advice.WITH_EXTRA_ROLL.format(reason=continued(told))
    return advice.COUNTING_EXTRA_ROLLS.format(reason=continued(told)) if spends_more > 2 * WORTH_A_MENTION else told


def _prospects(view: Position, chances: dict[Ending, float]) -> Work[list[str]]:
    """The two weightiest hopes, about different targets; or one, and a real risk of the penalty."""
    events: dict[_Event, float] = defaultdict(float)
    for count, (ending, chance) in enumerate(chances.items()):
        for event in _events(view, ending):
            events[event] += chance
        if count % 40 == 0:
            yield
    win = events.get(_WIN, 0)
    hopes = [
        _Hope(chance >= WORTH_A_MENTION or event == _WIN, chance * event.weight, _told(event, chance), event.target)
        for event, chance in events.items()
        if event == _WIN or abs(chance - win) > 1e-9  # The cross that wins need not be told twice.
    ]
    if (mean := sum(ending.points * chance for ending, chance in chances.items())) >= 1:
        hopes.append(_Hope(mean >= _POINTS_WORTH_A_MENTION, mean, advice.AVERAGE_POINTS.format(points=points(mean))))
    hopes.sort(key=lambda hope: hope[:3], reverse=True)
    others = [hope for hope in hopes[1:] if hope.likely and (hope.target is None or hope.target != hopes[0].target)]
    risk = sum(chance for ending, chance in chances.items() if ending.is_penalty)
    if risk >= 2 * WORTH_A_MENTION or not hopes or (risk >= WORTH_A_MENTION and not others):
        return [*(hope.phrase for hope in hopes[:1]), advice.PENALTY_RISK.format(chance=percent(risk))]
    return [hope.phrase for hope in (hopes[0], *others)]


def _told(event: _Event, chance: float) -> str:
    return event.words.format(chance=likelihood(chance), target=advice.TARGETS[event.target or 0])


def _events(view: Position, ending: Ending) -> Iterator[_Event]:
    after = ending.after(view)
    if (result := outcome(after)) and result.winner == 0:
        yield _WIN
    if ending.points > UNICORN_BONUS:
        yield _Event(advice.TO_UNICORN, Target.UNICORN, UNICORN_BONUS)
    for target in {box.target for box in ending.crosses}:
        easiest, dearest = min(boxes_of(target)), max(boxes_of(target))
        yield _Event(advice.TO_MARK, target, box_worth(easiest))
        if dearest.dots and dearest in ending.crosses:
            yield _Event(advice.TO_MARK_DEAREST, target, box_worth(dearest))
        if after.sheets[0].marks[target] == FULL:
            words = advice.TO_CLOSE if view.theirs.marks[target] == FULL else advice.TO_OPEN
            yield _Event(words, target, box_worth(dearest) + _THIRD_CROSS_WEIGHT)
