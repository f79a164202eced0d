"""This module takes an ending of a Fritz turn apart into its traits."""

from collections.abc import Iterator
from functools import cached_property

from fritz.bots.fritz.solver import Ending, FritzSolver
from fritz.coach.fritz import traits
from fritz.coach.fritz.traits import name_of
from fritz.coach.outlook import Trait
from fritz.coach.themes import Theme
from fritz.games.fritz.hits import UNICORN_BONUS
from fritz.games.fritz.rules import Position, outcome, penalties
from fritz.games.fritz.sheet import BOXED, BOXES_PER_TARGET, FACE_OF, Box, Sheet, Standing, Target, boxes_of

_SOME_POINTS = 12
_MEAN_PIPS = 18
_MEAN_UNICORN = UNICORN_BONUS + _MEAN_PIPS


def free_boxes(sheet: Sheet, target: Target) -> tuple[Box, ...]:
    """Return the boxes of a target that are not yet crossed, the easiest first."""
    if target in FACE_OF:
        return tuple(filter(sheet.has_room, boxes_of(target)))
    return (Box(target),) * (BOXES_PER_TARGET - sheet.marks[target].bit_count())


class TraitWeights:
    """This holds the traits that a turn may bring in one position, each weighted by the expert's values."""

    def __init__(self, view: Position, solver: FritzSolver) -> None:
        self._view, self._solver = view, solver
        self._idle = self._worth(Ending())
        self.win = Trait(traits.WIN, Theme.CROSSES, 1.01 * (1 - self._idle))
        self.unicorn = Trait(traits.UNICORN, Theme.OPEN_OR_COLLECT, self._gain(Ending(points=_MEAN_UNICORN)) / 2)
        per_point = self._gain(Ending(points=_SOME_POINTS)) / _SOME_POINTS
        self.points = Trait(traits.POINTS, Theme.OPEN_OR_COLLECT, per_point)
        self.extra_roll = Trait(traits.EXTRA_ROLL, Theme.EXTRA_ROLL, self._worth(Ending(), spent=1) - self._idle)
        self.boxes: dict[Trait, tuple[Box, ...]] = {}
        """This gives the boxes that must be crossed for each trait of a target."""
        for target in BOXED:
            self._add_target(target)
        self._known: dict[Ending, list[tuple[Trait, float]]] = {}

    def of(self, ending: Ending) -> list[tuple[Trait, float]]:
        """Return the traits of an ending, each with its amount."""
        if ending not in self._known:
            self._known[ending] = [*self._amounts(ending), *((trait, 1) for trait in self._events(ending))]
        return self._known[ending]

    def _amounts(self, ending: Ending) -> Iterator[tuple[Trait, float]]:
        if ending.points:
            yield self.points, ending.points
        if ending.pips:
            yield Trait(traits.PIPS, Theme.PENALTY, -self.points.weight), ending.pips

    def _events(self, ending: Ending) -> Iterator[Trait]:
        if result := outcome(ending.after(self._view)):
            yield self.win if result.winner == 0 else Trait(traits.LOSE, Theme.PENALTY, -self._idle)
        if ending.points > UNICORN_BONUS:
            yield self.unicorn
        if ending.is_penalty:
            yield self._penalty
        if ending.stroke and (waste := self._gain(ending) - self._penalty.weight) < -1e-9:
            yield Trait(traits.STROKE, Theme.PENALTY, waste)
        for trait, boxes in self.boxes.items():
            own = [box for box in ending.crosses if box.target == boxes[0].target]
            if boxes[0] in own if trait.kind in (traits.TWO_DOTS, traits.THREE_DOTS) else len(own) >= len(boxes):
                yield trait

    @cached_property
    def _penalty(self) -> Trait:
        endings = [Ending(stroke=one.box, pips=0 if one.box else _MEAN_PIPS) for one in penalties(self._view.theirs)]
        return Trait(traits.PENALTY, Theme.PENALTY, max(map(self._gain, endings)))

    def _add_target(self, target: Target) -> None:
        """Add a target's traits. Each weighs what it adds to the easiest cross there, which comes with it."""
        free, name = free_boxes(self._view.mine, target), name_of(target)
        if not free:
            return
        closes = self._view.standing(target, self._view.mover) == Standing.THEIRS
        theme = Theme.CLOSE if closes else Theme.CROSSES
        first = self._gain(Ending(free[:1])) if len(free) > 1 else 0
        third = (traits.CLOSE, Theme.CLOSE) if closes else (traits.OPEN, Theme.OPEN_OR_COLLECT)
        if len(free) < BOXES_PER_TARGET:
            self.boxes[Trait(*third, self._gain(Ending(free)) - first, name)] = free
        if len(free) > 1:
            self.boxes[Trait(traits.MARK, theme, first, name)] = free[:1]
        if len(free) == BOXES_PER_TARGET and (target in FACE_OF or target == Target.PAIR):
            both = self._gain(Ending(free[:2])) - self._gain(Ending(free[1:2]))
            self.boxes[Trait(traits.MARK_AGAIN, theme, both, name)] = free[:2]
        for box in free[1:] if target in FACE_OF else ():
            kind = traits.THREE_DOTS if box.dots == BOXES_PER_TARGET else traits.TWO_DOTS
            self.boxes[Trait(kind, theme, self._gain(Ending((box,))) - first, name)] = (box,)

    def _gain(self, ending: Ending) -> float:
        """Return how much better an ending is than a turn that changes nothing."""
        return self._worth(ending) - self._idle

    def _worth(self, ending: Ending, spent: int = 0) -> float:
        return self._solver.evaluate(ending)[max(0, self._view.mine.extra_rolls - spent)]
