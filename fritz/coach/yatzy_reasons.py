"""What a move in Yatzy Duel does, or is likely to do, in a few true words."""

from collections import defaultdict

from fritz.bots.work import Work
from fritz.bots.yatzy_turn import Entry, YatzyTurn
from fritz.coach.phrases import WORTH_A_MENTION, continued, joined, likelihood, percent, points
from fritz.dice import Dice
from fritz.games.protocol import Move, Roll
from fritz.games.yatzy import rules
from fritz.games.yatzy.rules import Enter, Joker, Position
from fritz.games.yatzy.sheet import BONUS, BONUS_FROM, UPPER, Field, possible_scores, score
from fritz.words import advice, counted

PACE = BONUS_FROM // sum(field + 1 for field in UPPER)
"""So many of each face add up to the bonus."""
_FIELD_WEIGHT = 15
"""In points. So a likely small score is told before a remote large one."""


def reason(view: Position, move: Move, turn: YatzyTurn) -> Work[str]:
    if isinstance(move, Roll):
        return (yield from _for_toss(view, move.keep, turn))
    if isinstance(move, Joker):
        return _for_joker(view, move, turn)
    assert isinstance(move, Enter)
    return _for_entry(view, move.field, turn)


def _for_entry(view: Position, field: Field, turn: YatzyTurn) -> str:
    before, after, scored = view.mine, view.mine.entered(field, view.dice), score(field, view.dice)
    if after.bonus > before.bonus:
        return advice.EARNS_BONUS.format(n=scored, bonus=BONUS)
    if before.bonus_in_reach and not after.bonus_in_reach:
        return advice.ENDS_BONUS.format(n=scored)
    if not scored:
        zeros = [turn.other_value(view, Enter(other)) for other in before.free if not score(other, view.dice)]
        cheapest = len(zeros) > 1 and turn.other_value(view, Enter(field)) == max(zeros)
        return (advice.GIVES_UP_CHEAPEST if cheapest else advice.GIVES_UP).format(field=advice.FIELDS[field])
    if field in UPPER and after.bonus_in_reach and not after.bonus:
        gap = after.upper - sum(PACE * (one + 1) for one in UPPER if one not in after.free)
        words = advice.AHEAD_OF_BONUS if gap > 0 else advice.BEHIND_BONUS if gap else advice.LEVEL_WITH_BONUS
        return words.format(n=scored, gap=abs(gap))
    varies = len(possible_scores(field)) > 2
    return (advice.SCORES_MOST if varies and scored == max(possible_scores(field)) else advice.SCORES).format(n=scored)


def _for_joker(view: Position, joker: Joker, turn: YatzyTurn) -> str:
    after = rules.apply(view, joker)
    if isinstance(turn.choices(after)[0].move, Roll):
        return advice.JOKER_CAN_WAIT
    entry = turn.best_entry(after.dice, after.mine.jokers)
    more = after.mine.jokers - entry.jokers
    if not more and entry.points <= score(entry.field, view.dice):
        return advice.JOKER_IDLE
    made = (advice.JOKERS_MAKE if more else advice.JOKER_MAKES).format(
        jokers=counted(more, advice.MORE_JOKERS), points=points(entry.points), field=advice.FIELDS[entry.field]
    )
    worth = turn.worth[entry._replace(jokers=entry.jokers + 1)] - turn.worth[entry]
    return joined([made, advice.JOKER_WORTH.format(worth=points(worth))]) if worth >= 1 and not more else made


def _for_toss(view: Position, keep: Dice, turn: YatzyTurn) -> Work[str]:
    """The chances are those of best play for the rest of the turn."""
    chances: dict[Entry, float] = defaultdict(float)
    for count, ((roll, jokers), chance) in enumerate((yield from turn.final_rolls(view, keep)).items()):
        chances[turn.best_entry(roll, jokers)] += chance
        if count % 16 == 0:
            yield
    told = joined(_prospects(view, chances))
    spends = sum(chance for entry, chance in chances.items() if entry.jokers < view.mine.jokers)
    return advice.COUNTING_JOKERS.format(reason=continued(told)) if spends > 2 * WORTH_A_MENTION else told


def _prospects(view: Position, chances: dict[Entry, float]) -> list[str]:
    """The likely gains and risks, the weightiest first."""
    told = []
    for field in view.mine.free:
        made = {entry: chance for entry, chance in chances.items() if entry.field == field and entry.points}
        if chance := sum(made.values()):
            expected = sum(entry.points * share for entry, share in made.items())
            words = advice.TO_SCORE_ABOUT if len({entry.points for entry in made}) > 1 else advice.TO_SCORE
            phrase = words.format(chance=likelihood(chance), field=advice.FIELDS[field], n=round(expected / chance))
            told.append((chance >= WORTH_A_MENTION, expected + chance * _FIELD_WEIGHT, phrase))
    needed = BONUS_FROM - view.mine.upper
    bonus = sum(chance for entry, chance in chances.items() if entry.field in UPPER and entry.points >= needed > 0)
    if bonus >= WORTH_A_MENTION:
        told.append((True, bonus * (BONUS + _FIELD_WEIGHT), advice.TO_EARN_BONUS.format(chance=likelihood(bonus))))
    zero = sum(chance for entry, chance in chances.items() if not entry.points)
    told.sort(reverse=True)
    risk = [advice.ZERO_RISK.format(chance=percent(zero))] if zero >= WORTH_A_MENTION or not told else []
    return [*(phrase for place, (likely, _, phrase) in enumerate(told) if likely or not place), *risk]
