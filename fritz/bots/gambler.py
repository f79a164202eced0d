"""Yatzy Duel played for the win: each move's chance against a player who plays for points."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from math import exp

from fritz.bots import duel_beliefs
from fritz.bots.duel_beliefs import Parts, decisions
from fritz.bots.duel_breadth import EVERYTHING, breadth
from fritz.bots.duel_features import UNSETTLED, settled
from fritz.bots.duel_plan import best_scores, entry_of
from fritz.bots.duel_search import HOPE, Search
from fritz.bots.knowledge import Knowledge
from fritz.bots.odds import INDEX, PARTS
from fritz.bots.turn import DIGITS, Choice
from fritz.bots.work import Work
from fritz.bots.yatzy_turn import Entry
from fritz.dice import FACES, Dice, ascending
from fritz.games import GAMES
from fritz.games.protocol import Move, Roll, State
from fritz.games.yatzy import rules
from fritz.games.yatzy.rules import ROUNDS, Enter, Joker, Position
from fritz.games.yatzy.sheet import BONUS, Field, possible_scores

_SIGNIFICANT = 9
"""Chances that agree in so many digits are equal, however small they are."""
_CAUTION = 0.05
"""People do not always play for points, so points are a margin of safety. A move must raise the chance by this share
for each point that it gives up, times the square of the chance: the more there is to lose, the more care."""
_WIDEST_SWING = 2 * (max(possible_scores(Field.YATZY)) + BONUS)
_DARING = {False: 0.5, True: 0.1}
"""By whether it leads: how readily the mover is supposed to have left the best keep for points."""
_UNLIKELY = 0.002
"""A narrow search leaves out what a guess makes rarer than this."""


def winning_chances(
    view: State, knowledge: Knowledge, tosses: Sequence[Dice] = (), also: Iterable[Move] = ()
) -> Work[list[Choice]]:
    """Moves with their chances against best play for points, a draw counting half. The best comes first.

    They are the moves that the gambler weighs, the expert's among them, and any in `also`. Of equal chances, the
    more points come first. `tosses` has the faces of each toss of this turn in the order in which they fell. Unless
    it has them all, the other's dice are guessed from the mover's.
    """
    position = _duel(view)
    also = [Roll(ascending(move.keep)) if isinstance(move, Roll) else move for move in also]
    for move in also:
        GAMES[view.game].apply(position, move.showing(FACES) if isinstance(move, Roll) else move)
    ranked = yield from _ranked(position, knowledge, tosses, also, only_best=False)
    return [Choice(move, min(1.0, round(chance, DIGITS))) for move, chance in ranked]


def best_move(view: State, knowledge: Knowledge, tosses: Sequence[Dice] = ()) -> Work[Move]:
    """The first of `winning_chances`, with less work."""
    return (yield from _ranked(_duel(view), knowledge, tosses, [], only_best=True))[0].move


def _duel(view: State) -> Position:
    if not isinstance(view, Position):
        raise ValueError("the gambler plays only Yatzy Duel; in Fritz the expert already plays for the win")
    return view


def _ranked(
    view: Position, knowledge: Knowledge, tosses: Sequence[Dice], also: list[Move], only_best: bool
) -> Work[list[Choice]]:
    for width in dict.fromkeys([breadth(ROUNDS - view.round), EVERYTHING]):
        search = yield from knowledge.search(view, width)
        if not view.dice:
            return [Choice(Roll(), search.judge(search.mine.before(), search.theirs.before()))]
        moment = _Moment(view, search, (yield from _belief(view, search, tosses)), knowledge)
        ranked = yield from moment.ranked(also, only_best)
        # Before a game is given up, every move is tried.
        if ranked[0].value > 2 * HOPE or search.mine.before().most < search.theirs.sheet.total:
            break
    return ranked


def _belief(view: Position, search: Search, tosses: Sequence[Dice]) -> Work[Parts]:
    if len(tosses) == view.rolls:
        return (yield from duel_beliefs.from_tosses(search.theirs, tosses))
    mine, theirs = search.mine.before(), search.theirs.before()
    daring = 0.0 if settled(mine, theirs) != UNSETTLED else _DARING[mine.expected > theirs.expected]
    parts = yield from duel_beliefs.from_dice(search.mine, search.theirs, INDEX[view.dice], view.rolls, daring)
    if search.breadth == EVERYTHING:
        return parts
    likely = {part: share for part, share in parts.items() if share >= _UNLIKELY}
    total = sum(likely.values())
    return {part: share / total for part, share in likely.items()}


class _Moment:
    """One choice of a turn, given what is known of the other's latest roll."""

    def __init__(self, view: Position, search: Search, parts: Parts, knowledge: Knowledge) -> None:
        self._view, self._search, self._parts, self._knowledge = view, search, parts, knowledge
        self._roll = INDEX[view.dice]
        self._keeps: Parts = {}
        """What the other keeps for the toss that the mover may make next."""
        self._entries: Mapping[Entry, float] | None = None

    def ranked(self, also: list[Move], only_best: bool) -> Work[list[Choice]]:
        """With `only_best` the first move is the same, but its chance may not have been worked out."""
        view, search = self._view, self._search
        if rules.can_roll(view):
            policy = search.theirs.expert_first_keep if view.rolls == 1 else search.theirs.expert_second_keep
            self._keeps = yield from decisions(self._parts, policy)
        by_points = search.mine.turn.choices(view)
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
        """Whether a win stays possible whatever this round brings."""
        return self._search.mine.before().most - self._search.theirs.sheet.total > _WIDEST_SWING

    def _candidates(self) -> list[Move]:
        view, plan, width = self._view, self._search.mine, self._search.breadth
        entries = self._worthwhile()
        moves: list[Move] = [Enter(entry.field) for entry in entries if entry.jokers == view.mine.jokers]
        if not rules.can_roll(view):
            # A joker can always wait for the last toss, so none is weighed before it.
            return moves + [move for move in rules.legal_moves(view) if isinstance(move, Joker) and self._aims(move)]
        most = width.keeps * view.rolls  # A second keep is far cheaper to weigh.
        keeps = [*plan.keeps(self._roll, view.rolls, most, width.margin), max(self._keeps, key=self._keeps.__getitem__)]
        return [Roll(PARTS[keep]) for keep in keeps] + (moves if self._roll in keeps else [])

    def _worthwhile(self) -> list[Entry]:
        return self._search.mine.best_entries(self._roll, EVERYTHING.entries_ahead, self._search.breadth.entry_margin)

    def _aims(self, joker: Joker) -> list[Entry]:
        """The entries worth weighing that this joker is a step towards."""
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
            return (yield from self._best_of([entry_of(view, move.field)]))
        assert isinstance(move, Joker)
        if not rules.can_roll(view) and (aims := self._aims(move)):
            return (yield from self._best_of(aims))
        after = rules.apply(view, move)
        later = yield from self._knowledge.search(after, search.breadth)
        return (yield from _Moment(after, later, self._parts, self._knowledge).ranked([], only_best=False))[0].value

    def _best_of(self, entries: list[Entry]) -> Work[float]:
        search = self._search
        if self._entries is None:
            parts = self._keeps or self._parts
            if self._view.rolls == 1:
                parts = yield from decisions(parts, search.theirs.expert_second_keep)
            self._entries = search.mixed(search.pairs, (yield from decisions(parts, search.theirs.expert_entry)))
        values = self._entries
        return (yield from search.work(lambda: max(map(values.__getitem__, entries))))
