"""This module ranks the gambler's moves by their chance of winning against a player who plays for points."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from math import exp
from typing import cast

from fritz.bots.computer import BotCache
from fritz.bots.odds import INDEX, PARTS
from fritz.bots.player import check_move
from fritz.bots.solver import DIGITS, Choice
from fritz.bots.work import Work
from fritz.bots.yatzy.gambler import beliefs, network
from fritz.bots.yatzy.gambler.beliefs import PartChances, decisions
from fritz.bots.yatzy.gambler.features import UNCERTAIN, certain_result
from fritz.bots.yatzy.gambler.policy import PointsPolicy, best_scores
from fritz.bots.yatzy.gambler.search import LAST_HOPE, UNLIMITED, RoundSearch, SearchLimits, limits_for
from fritz.bots.yatzy.solver import FieldEntry, YatzySolver, entry_of
from fritz.dice import Dice, ascending
from fritz.games.protocol import Move, Roll
from fritz.games.yatzy import rules
from fritz.games.yatzy.rules import ROUNDS, Enter, Joker, Position
from fritz.games.yatzy.sheet import BONUS, Field, Sheet, possible_scores

_SIGNIFICANT = 9
"""Chances that agree in this many digits count as equal, however small they are."""
_CAUTION = 0.05
"""People do not always play for points, so points are a margin of safety. A move must raise the chance by this share
for each point that it gives up, times the square of the chance: the more there is to lose, the more care."""
_MOST_LEAD_CHANGE = 2 * (max(possible_scores(Field.YATZY)) + BONUS)
_DEVIATION = {False: 0.5, True: 0.1}
"""This says how readily the mover is supposed to have left the best keep for points, by whether they lead."""
_UNLIKELY = 0.002
"""A limited search leaves out any dice of the other's that are guessed to be rarer than this."""


def winning_chances(
    view: Position, bot_cache: BotCache, tosses: Sequence[Dice] = (), also: Iterable[Move] = ()
) -> Work[list[Choice]]:
    """Return moves with their chances against best play for points, best first. A draw counts half.

    They are the moves that the gambler weighs, the expert's among them, and any in `also`. Of equal chances, the more
    points come first. `tosses` has the faces of each toss of this turn in the order in which they fell. Unless it has
    them all, the other's dice are guessed from the mover's.
    """
    also = [Roll(ascending(move.keep)) if isinstance(move, Roll) else move for move in also]
    for move in also:
        check_move(view, move)
    ranked = yield from _ranked(view, bot_cache, tosses, also, only_best=False)
    return [Choice(move, min(1.0, round(chance, DIGITS))) for move, chance in ranked]


def best_move(view: Position, bot_cache: BotCache, tosses: Sequence[Dice] = ()) -> Work[Move]:
    """Return the first move of `winning_chances`, with less work."""
    return (yield from _ranked(view, bot_cache, tosses, [], only_best=True))[0].move


def search_for(view: Position, limits: SearchLimits, bot_cache: BotCache) -> Work[RoundSearch]:
    """Return the search of the mover's round within these limits, from the cache if it is there."""

    def policy_for(sheet: Sheet) -> Work[PointsPolicy]:
        policy = PointsPolicy(sheet, cast(YatzySolver, (yield from bot_cache.solver(Position((sheet, sheet))))))
        yield from policy.prepare()
        return policy

    def make() -> Work[RoundSearch]:
        mine, theirs = (yield from policy_for(view.mine)), (yield from policy_for(view.sheets[1 - view.mover]))
        return RoundSearch(mine, theirs, (yield from bot_cache.file(network.FILE, network.load)).chance, limits)

    return bot_cache.search((view.mine, view.sheets[1 - view.mover], limits), make)


def _ranked(
    view: Position, bot_cache: BotCache, tosses: Sequence[Dice], also: list[Move], only_best: bool
) -> Work[list[Choice]]:
    for limits in dict.fromkeys([limits_for(ROUNDS - view.round), UNLIMITED]):
        search = yield from search_for(view, limits, bot_cache)
        if not view.dice:
            return [Choice(Roll(), search.evaluate(search.mine.before(), search.theirs.before()))]
        decision = _Decision(view, search, (yield from _belief(view, search, tosses)), bot_cache)
        ranked = yield from decision.ranked(also, only_best)
        # Before a game is given up, every move is tried.
        if ranked[0].value > 2 * LAST_HOPE or search.mine.before().most < search.theirs.sheet.total:
            break
    return ranked


def _belief(view: Position, search: RoundSearch, tosses: Sequence[Dice]) -> Work[PartChances]:
    if len(tosses) == view.rolls:
        return (yield from beliefs.from_tosses(search.theirs, tosses))
    mine, theirs = search.mine.before(), search.theirs.before()
    deviation = 0.0 if certain_result(mine, theirs) != UNCERTAIN else _DEVIATION[mine.expected > theirs.expected]
    parts = yield from beliefs.from_dice(search.mine, search.theirs, INDEX[view.dice], view.rolls, deviation)
    if search.limits == UNLIMITED:
        return parts
    likely = {part: share for part, share in parts.items() if share >= _UNLIKELY}
    total = sum(likely.values())
    return {part: share / total for part, share in likely.items()}


class _Decision:
    """This ranks the moves at one choice of a turn, given what is known of the other's latest roll."""

    def __init__(self, view: Position, search: RoundSearch, parts: PartChances, bot_cache: BotCache) -> None:
        self._view, self._search, self._parts, self._bot_cache = view, search, parts, bot_cache
        self._roll = INDEX[view.dice]
        self._keeps: PartChances = {}
        """This gives the chance of each keep that the other makes for the next toss."""
        self._entries: Mapping[FieldEntry, float] | None = None

    def ranked(self, also: list[Move], only_best: bool) -> Work[list[Choice]]:
        """Rank the moves. With `only_best` the first is the same, but its chance may not have been worked out."""
        view, search = self._view, self._search
        if rules.can_roll(view):
            policy = search.theirs.expert_first_keep if view.rolls == 1 else search.theirs.expert_second_keep
            self._keeps = yield from decisions(self._parts, policy)
        by_points = search.mine.solver.choices(view)
        yield
        own = {by_points[0].move, *self._candidates()}
        if only_best and sum(move in own for move, _ in by_points) == 1 and self._is_far_from_lost():
            return [Choice(by_points[0].move, 1.0)]
        found: list[Choice] = []
        caution = best = chosen = 0.0
        for move, total in by_points:
            # What is left of a chance once the points that it costs are paid for.
            kept = exp(caution * (total - by_points[0].value))
            if move not in also and (move not in own or (only_best and kept <= best)):
                continue
            chance = float(f"{(yield from self._chance(move)):.{_SIGNIFICANT}g}")
            if not found and view.round < ROUNDS:
                caution = _CAUTION * chance**2
            found.append(Choice(move, chance))
            if move in own and (len(found) == 1 or chance * kept > best):
                best, chosen = chance * kept, chance
            yield
        # A better chance that was too dear is no move of the gambler's.
        worth_it = [choice for choice in found if choice.value <= chosen or choice.move in also]
        return sorted(worth_it, key=lambda choice: -choice.value)

    def _is_far_from_lost(self) -> bool:
        """Tell whether a win stays possible whatever this round brings."""
        return self._search.mine.before().most - self._search.theirs.sheet.total > _MOST_LEAD_CHANGE

    def _candidates(self) -> list[Move]:
        view, policy, limits = self._view, self._search.mine, self._search.limits
        entries = self._worthwhile()
        moves: list[Move] = [Enter(entry.field) for entry in entries if entry.jokers == view.mine.jokers]
        if not rules.can_roll(view):
            # A joker can always wait for the last toss, so none is weighed before it.
            return moves + [move for move in rules.legal_moves(view) if isinstance(move, Joker) and self._aims(move)]
        most = limits.keeps * view.rolls  # A second keep is far cheaper to weigh.
        theirs = max(self._keeps, key=self._keeps.__getitem__)
        keeps = [*policy.keeps(self._roll, view.rolls, most, limits.margin), theirs]
        return [Roll(PARTS[keep]) for keep in keeps] + (moves if self._roll in keeps else [])

    def _worthwhile(self) -> list[FieldEntry]:
        return self._search.mine.best_entries(self._roll, UNLIMITED.entries_ahead, self._search.limits.entry_margin)

    def _aims(self, joker: Joker) -> list[FieldEntry]:
        """Return the entries worth weighing that this joker is a step towards."""
        jokers, turned = self._view.mine.jokers, INDEX[rules.apply(self._view, joker).dice]
        return [
            entry
            for entry in self._worthwhile()
            if entry.jokers < jokers and best_scores(entry.field, jokers - entry.jokers - 1)[turned] == entry.points
        ]

    def _chance(self, move: Move) -> Work[float]:
        view, search = self._view, self._search
        if isinstance(move, Roll):
            keep = INDEX[move.keep]
            chance = 0.0
            for theirs, share in self._keeps.items():
                ask = search.first_keep if view.rolls == 1 else search.second_keep
                chance += share * (yield from search.work(partial(ask, keep, theirs)))
            return chance
        if isinstance(move, Enter):
            return (yield from self._best_of([entry_of(move.field, view.dice, view.mine.jokers)]))
        joker = cast(Joker, move)
        if not rules.can_roll(view) and (aims := self._aims(joker)):
            return (yield from self._best_of(aims))
        after = rules.apply(view, joker)
        later = yield from search_for(after, search.limits, self._bot_cache)
        return (yield from _Decision(after, later, self._parts, self._bot_cache).ranked([], only_best=False))[0].value

    def _best_of(self, entries: list[FieldEntry]) -> Work[float]:
        search = self._search
        if self._entries is None:
            parts = self._keeps or self._parts
            if self._view.rolls == 1:
                parts = yield from decisions(parts, search.theirs.expert_second_keep)
            self._entries = search.mixed(search.pairs, (yield from decisions(parts, search.theirs.expert_entry)))
        values = self._entries
        return (yield from search.work(lambda: max(map(values.__getitem__, entries))))
