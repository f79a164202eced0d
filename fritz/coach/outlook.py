"""An outlook says what a move leads to, in a form that can be compared with another move's."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

from fritz.bots.work import Work
from fritz.coach.phrases import EPSILON, is_sure, percent
from fritz.coach.themes import Theme
from fritz.games.protocol import Move
from fritz.language import _
from fritz.values import Value

LEAST_GAP = 0.03
"""A difference between two chances is not told if it is smaller than this."""
LEAST_FIGURE = 0.05
MOST_FIGURES = 5
LEAST_MERIT = 0.3
"""The weaker move's merit is told if it weighs at least this share of its drawback."""


class EventTexts(Value):
    """These are the messages about something that a turn may bring. `{name}` is its target or field."""

    figure: str
    """This message states the event's `{chance}`."""
    sure: str
    """This is a move's drawback when each of the two moves is sure either to bring the event or not to."""
    likely: str
    """This is a move's drawback when they are not sure, with its `{chance}` and the `{other}` move's."""
    risky: str = ""
    """This replaces `likely` when the other move is sure."""
    never: str = ""
    """This replaces `likely` when the move itself has no chance."""
    sure_merit: str = ""
    likely_merit: str = ""

    def drawback(self, name: str, own: float, other: float) -> str:
        if abs(own - other) < LEAST_GAP:
            return ""
        message = self.sure if is_sure(abs(own - other)) else self._unsure(own, other)
        return _(message, name=name, chance=percent(own), other=percent(other)) if message else ""

    def _unsure(self, own: float, other: float) -> str:
        return (is_sure(other) and self.risky) or (own < EPSILON and self.never) or self.likely

    def merit(self, name: str, own: float, other: float) -> str:
        message = self.sure_merit if is_sure(abs(own - other)) else self.likely_merit
        return _(message, name=name) if message and abs(own - other) >= LEAST_GAP else ""


class AmountTexts(Value):
    """These are the messages about something that is counted. Each takes the gap between two moves' means."""

    short: Callable[[int, bool], str]
    """The second argument is true if the gap is exact, because neither move throws dice."""
    ahead: Callable[[int, bool], str] = lambda gap, exact: ""


class Trait(NamedTuple):
    """A trait is one thing that a turn may bring, such as a cross, a penalty or points."""

    kind: EventTexts | AmountTexts
    theme: Theme
    weight: float
    """One of it is worth roughly this to the mover. The weight decides what is told, and never a figure."""
    name: str = ""


class Outlook(NamedTuple):
    """An outlook holds the plan behind a move, and what the rest of the turn then brings."""

    plan: str
    traits: dict[Trait, float]
    """This has the chance of each event and the mean of each amount, with best play for the rest of the turn."""
    figures: tuple[str, ...] = ()
    is_exact: bool = True
    is_pointless: bool = False
    """True means that the move can achieve nothing that a plainer one does not."""
    aim: str = ""
    """Moves that are two ways to one end have the same aim."""
    theme: Theme | None = None
    """This is set for a move that is a theme in itself, such as a joker."""


class Adviser(Protocol):
    """An adviser gives the outlook of any legal move in one position. Each game has its own."""

    def outlook(self, move: Move) -> Work[Outlook]: ...


class Difference(NamedTuple):
    weight: float
    sentence: str
    trait: Trait


def event_figures(traits: dict[Trait, float]) -> list[str]:
    """Return a sentence for each of the weightiest events that are not remote."""
    ranked = sorted(traits.items(), key=lambda item: -abs(item[0].weight) * item[1])
    return [
        _(trait.kind.figure, name=trait.name, chance=percent(chance))
        for trait, chance in ranked
        if isinstance(trait.kind, EventTexts) and trait.kind.figure and chance >= LEAST_FIGURE
    ][:MOST_FIGURES]


def differences(worse: Outlook, better: Outlook) -> list[Difference]:
    """Return the worse move's main drawback, and then its main merit if it has one to speak of."""
    found = sorted(_all_differences(worse, better), key=lambda one: -one.weight)
    if not found or found[0].weight <= 0:
        return []
    drawback = found[0]
    merits = [
        one
        for one in found
        if -one.weight >= LEAST_MERIT * drawback.weight
        and not (one.trait.name and one.trait.name == drawback.trait.name)
    ]
    return [drawback, *merits[-1:]]


def _all_differences(worse: Outlook, better: Outlook) -> Iterator[Difference]:
    for trait in worse.traits | better.traits:
        own, other = worse.traits.get(trait, 0), better.traits.get(trait, 0)
        weight, kind = (other - own) * trait.weight, trait.kind
        if isinstance(kind, EventTexts):
            sentence = (kind.drawback if weight > 0 else kind.merit)(trait.name, own, other)
        elif (gap := abs(own - other)) > 0.5 + EPSILON:
            exact = worse.is_exact and better.is_exact
            sentence = (kind.short if weight > 0 else kind.ahead)(round(gap), exact)
        else:
            continue
        if sentence:
            yield Difference(weight, sentence, trait)
