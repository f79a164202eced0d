"""This module takes an ending of a Fritz turn apart into its traits, and weighs each by the expert's values."""

from collections.abc import Iterator

from fritz.bots.fritz.solver import Ending, FritzSolver
from fritz.coach.outlook import Kind, Share, Shares, Trait
from fritz.coach.themes import Theme
from fritz.dice import Dice
from fritz.games.fritz.hits import UNICORN_BONUS, hits
from fritz.games.fritz.rules import Position, outcome
from fritz.games.fritz.sheet import BOXED, BOXES_PER_TARGET, FACE_OF, Box, Sheet, Standing, Target, boxes_of
from fritz.language import _, cached_per_language, gettext_noop, pgettext

# Translators: These clauses begin the coach's sentences, and have no full stop. "It" is a move.
GET = Kind(gettext_noop("You get {name} {figure} of the time"), gettext_noop("It passes up {name}"))
OPEN = Kind(gettext_noop("You open {name} {figure} of the time"), gettext_noop("It passes up opening {name}"))
CLOSE = Kind(gettext_noop("You close {name} {figure} of the time"), gettext_noop("It passes up closing {name}"))
_WIN = Kind(gettext_noop("You win in this turn {figure} of the time"), gettext_noop("It passes up a win in this turn"))
_LOSE = Kind(gettext_noop("You lose in this turn {figure} of the time"), gettext_noop("It loses on the spot"), False)
_PENALTY = Kind(gettext_noop("You take the penalty {figure} of the time"), gettext_noop("It takes the penalty"), False)
_EXTRA_ROLL = Kind(
    gettext_noop("You spend an extra roll {figure} of the time"), gettext_noop("It spends an extra roll"), False
)
STROKE = Kind("", gettext_noop("It takes them half way to {name}"), False)

WIN, LOSE, PENALTY = Trait(_WIN, Theme.CROSSES), Trait(_LOSE, Theme.PENALTY), Trait(_PENALTY, Theme.PENALTY)
EXTRA_ROLL = Trait(_EXTRA_ROLL, Theme.EXTRA_ROLL)
POINTS = Trait(Kind(gettext_noop("You collect {figure}")), Theme.OPEN_OR_COLLECT)
PIPS = Trait(Kind(gettext_noop("Your penalty pays them {figure}"), is_wanted=False), Theme.PENALTY)


@cached_per_language(64)
def name_of(target: Target) -> str:
    """Return a target's name as it stands inside a sentence."""
    return (
        # Translators: These fill {name} in the coach's sentences, and never begin one.
        _("the 4s"),
        _("the 5s"),
        _("the 6s"),
        pgettext("in a sentence", "Pair"),
        pgettext("in a sentence", "Trio"),
        pgettext("in a sentence", "Quads"),
        pgettext("in a sentence", "Rainbow"),
        pgettext("in a sentence", "House"),
        _("the Unicorn"),
    )[target]


def cross_in(box: Box) -> str:
    if box.dots:
        return _("the {dots}-dot box of {name}", dots=box.dots, name=name_of(box.target))
    return _("a cross on {name}", name=name_of(box.target))


def free_boxes(sheet: Sheet, target: Target) -> tuple[Box, ...]:
    """Return the boxes of a target that are not yet crossed, the easiest first."""
    if target in FACE_OF:
        return tuple(filter(sheet.has_room, boxes_of(target)))
    return (Box(target),) * (BOXES_PER_TARGET - sheet.marks[target].bit_count())


def held(sheet: Sheet, keep: Dice) -> Iterator[str]:
    """Name each free box for which these dice are enough, or its target if that box is the last."""
    for target in BOXED:
        for box in (free := free_boxes(sheet, target)):
            if any(len(hit) >= box.dots for hit in hits(target, keep)):
                yield name_of(target) if len(free) == 1 else cross_in(box)


class FritzTraits:
    """This works out the shares of the endings of one turn. Worths are measured from a turn that changes nothing."""

    def __init__(self, view: Position, solver: FritzSolver) -> None:
        self._view, self._solver = view, solver
        self.unicorn = Trait(GET, Theme.OPEN_OR_COLLECT, name_of(Target.UNICORN))
        self.boxes: dict[Trait, Box] = {}
        """For each trait so far that is about a target, this has the hardest box that it takes."""
        self._worths = dict(solver.worth)
        self._shares: dict[Ending, Shares] = {}
        self._rows: dict[tuple[Box, ...], Shares] = {}

    def of(self, ending: Ending, extra_rolls_left: int) -> Shares:
        if ending not in self._shares:
            self._shares[ending] = dict(self._parts(ending))
        if extra_rolls_left == self._view.mine.extra_rolls:
            return self._shares[ending]
        cost = self._worths[ending][extra_rolls_left] - self._worths[ending][self._view.mine.extra_rolls]
        return {**self._shares[ending], EXTRA_ROLL: Share(1, cost)}

    def _parts(self, ending: Ending) -> Iterator[tuple[Trait, Share]]:
        gain = self._gain(ending)
        if result := outcome(ending.after(self._view)):
            # The end of the game is told before the cross or the points that bring it.
            yield WIN if result.winner == 0 else LOSE, Share(1, 1.5 * gain)
        if ending.is_penalty:
            yield PENALTY, Share(1, gain)
        if ending.pips:
            yield PIPS, Share(ending.pips, gain / 2)
        if ending.points > UNICORN_BONUS:
            yield self.unicorn, Share(1, gain)
        if ending.points:
            worth = 0 if ending.points > UNICORN_BONUS else gain - self._gain(Ending(ending.crosses))
            yield POINTS, Share(ending.points, worth)
        for target in dict.fromkeys(box.target for box in ending.crosses):
            crosses = tuple(box for box in ending.crosses if box.target == target)
            if crosses not in self._rows:
                self._rows[crosses] = dict(self._row(target, crosses))
            yield from self._rows[crosses].items()

    def _row(self, target: Target, crosses: tuple[Box, ...]) -> Iterator[tuple[Trait, Share]]:
        """Yield the crosses on one target. Opening or closing it is worth what it adds to the easiest of them."""
        free, name = free_boxes(self._view.mine, target), name_of(target)
        closes = self._view.standing(target, self._view.mover) == Standing.THEIRS
        theme, told = Theme.CLOSE if closes else Theme.CROSSES, 0.0
        for count, box in enumerate(crosses if len(free) > 1 else ()):
            is_second = count > 0 and not box.dots
            trait = Trait(GET, theme, _("a second cross on {name}", name=name) if is_second else cross_in(box))
            self.boxes[trait], worth = box, self._gain(Ending((box,)))
            told = told or worth
            yield trait, Share(1, worth)
        if len(crosses) == len(free):
            trait = Trait(CLOSE, theme, name) if closes else Trait(OPEN, Theme.OPEN_OR_COLLECT, name)
            self.boxes[trait] = free[-1]
            yield trait, Share(1, self._gain(Ending(crosses)) - told)

    def _gain(self, ending: Ending) -> float:
        for one in (ending, Ending()):
            if one not in self._worths:
                self._worths[one] = self._solver.evaluate(one)
        extra_rolls = self._view.mine.extra_rolls
        return self._worths[ending][extra_rolls] - self._worths[Ending()][extra_rolls]
