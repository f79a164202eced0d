"""An outlook says what a move leads to. A reason is the weightiest difference between the outlooks of two moves."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple, Protocol

from fritz.bots.work import Work
from fritz.coach.themes import Theme
from fritz.games.protocol import Move
from fritz.language import _, conventions, sentences

EPSILON = 1e-9
"""A chance this near to 0 or 1 differs from it only by rounding."""
LEAST_FIGURE = 0.05
MOST_FIGURES = 5
REMOTE = 0.1
"""An event that is less likely than this after both moves counts for less, since nobody would play for it."""


class Kind(NamedTuple):
    """A kind holds the untranslated messages about one sort of thing that a turn may bring."""

    claim: str
    """This clause states the chance or the amount as `{figure}`. `{name}` is a target, a box or a field."""
    fault: str = ""
    """This sentence is said of a move that is sure to miss the event, or to meet a bad one. An amount has none."""
    is_wanted: bool = True
    is_signed: bool = False


class Trait(NamedTuple):
    """A trait is one thing that a turn may bring, such as a cross on Trio, a penalty or points."""

    kind: Kind
    theme: Theme
    name: str = ""


class Share(NamedTuple):
    """A share says how much of a trait a turn brings, and what that adds to the move's value."""

    amount: float = 0.0
    worth: float = 0.0
    """The worth is an estimate. It decides which difference is told."""


Shares = Mapping[Trait, Share]


class Outlook(NamedTuple):
    """An outlook holds what the rest of the turn brings after a move, if it is played as the expert would."""

    move: Move
    shares: Shares
    """An amount here is an event's chance, or the mean of something that is counted."""
    is_pointless: bool = False
    """True means that the move can achieve nothing that a plainer one does not."""
    theme: Theme | None = None
    """This is set for a move that is a theme in itself, such as a joker."""
    is_exact: bool = True
    """False means that dice are still to be thrown."""
    held: Collection[str] = ()
    """This has the names of the traits for which a throw keeps enough dice."""

    def holds(self, trait: Trait) -> bool:
        """The chance of such a trait would mislead, since it falls whenever something better may turn up."""
        return trait.kind.is_wanted and trait.name in self.held

    def amount(self, trait: Trait) -> float:
        return self.shares.get(trait, Share()).amount

    def worth(self, trait: Trait) -> float:
        return self.shares.get(trait, Share()).worth

    @property
    def aim(self) -> Trait | None:
        return max(self.shares, key=self.worth, default=None)

    def figure(self, trait: Trait) -> str:
        if trait.kind.fault:
            return percent(self.amount(trait))
        number = conventions().number(self.amount(trait), 0 if self.is_exact else 1, signed=trait.kind.is_signed)
        return number if self.is_exact else _("{n} on average", n=number)

    def claim(self, trait: Trait) -> str:
        return _(trait.kind.claim, name=trait.name, figure=self.figure(trait))

    def figures(self) -> tuple[str, ...]:
        """State the weightiest chances that are not remote, and the means. Without a throw there are none."""
        likely = [trait for trait in self.shares if abs(self.amount(trait)) >= LEAST_FIGURE and not self.is_exact]
        likely.sort(key=lambda trait: -abs(self.worth(trait)))
        return tuple(_("{claim}.", claim=self.claim(trait)) for trait in likely[:MOST_FIGURES])


class Reason(NamedTuple):
    """A reason names the trait that decides between two moves, and has sentences on why it matters here."""

    trait: Trait
    lesson: str
    caveat: str = ""
    """This sentence follows the odds, and says whether they count on extra rolls or jokers."""
    rival: str = ""
    """This sentence says what the worse move aims for, and why that is worth less."""


class Adviser(Protocol):
    """An adviser works out and compares the moves of one position. Each game has its own."""

    def outlook(self, move: Move) -> Work[Outlook]: ...

    def reason(self, better: Outlook, worse: Outlook) -> Reason | None:
        """Return None if no figure would show a difference in favour of the better move."""


def mean_shares(ends: Iterable[tuple[Shares, float]]) -> Work[Shares]:
    """Average the shares of the ways in which a turn can end, each given with its chance."""
    amounts: dict[Trait, float] = defaultdict(float)
    worths: dict[Trait, float] = defaultdict(float)
    for count, (shares, chance) in enumerate(ends):
        for trait, (amount, worth) in shares.items():
            amounts[trait] += amount * chance
            worths[trait] += worth * chance
        if count % 16 == 0:
            yield
    return {trait: Share(amounts[trait], worths[trait]) for trait in amounts}


def advantages(one: Outlook, other: Outlook) -> dict[Trait, float]:
    """Return the traits in which a move is visibly ahead of another, each with its worth, the weightiest first."""
    found = {}
    for trait in {**one.shares, **other.shares}:
        lead = (one.amount(trait) - other.amount(trait)) * (1 if trait.kind.is_wanted else -1)
        if lead > (0.01 if trait.kind.fault else 0.1) + EPSILON:
            is_remote = trait.kind.fault and max(one.amount(trait), other.amount(trait)) < REMOTE
            is_moot = one.holds(trait) and other.holds(trait)
            found[trait] = (one.worth(trait) - other.worth(trait)) / (30 if is_moot else 3 if is_remote else 1)
    return dict(sorted(found.items(), key=lambda item: -item[1]))


def shortfall(trait: Trait, worse: Outlook, best: Outlook, caveat: str) -> str:
    """Say how a move falls short of the best one in this trait."""
    fault, other = trait.kind.fault and _(trait.kind.fault, name=trait.name), best.figure(trait)
    if best.holds(trait) and not worse.holds(trait):
        return _("{claim}, though the dice for that are already there.", claim=fault)
    if _is_clear_cut(trait, best, worse):
        return _("{claim}.", claim=fault)
    if not (fault and is_sure(1 - worse.amount(trait) if trait.kind.is_wanted else worse.amount(trait))):
        lack = _("{claim}, against {other} with the best move.", claim=worse.claim(trait), other=other)
    elif trait.kind.is_wanted:
        lack = _("{claim}, which the best move gets {other} of the time.", claim=fault, other=other)
    else:
        other = percent(1 - best.amount(trait))
        lack = _("{claim}, which the best move avoids {other} of the time.", claim=fault, other=other)
    return sentences(lack, caveat)


def edge(trait: Trait, best: Outlook, worse: Outlook, caveat: str, *, is_chosen: bool) -> str:
    """Give the figures by which the best move beats the chosen one or the next best, unless they go without saying."""
    if _is_clear_cut(trait, best, worse) or (best.holds(trait) and not worse.holds(trait)):
        return ""
    claim, other = best.claim(trait), worse.figure(trait)
    if is_chosen:
        return sentences(_("{claim}, against {other} with the move that was tried.", claim=claim, other=other), caveat)
    return sentences(_("{claim}, against {other} with the next best move.", claim=claim, other=other), caveat)


def _is_clear_cut(trait: Trait, one: Outlook, other: Outlook) -> bool:
    return bool(trait.kind.fault) and is_sure(abs(one.amount(trait) - other.amount(trait)))


def is_sure(chance: float) -> bool:
    return chance > 1 - EPSILON


def percent(chance: float) -> str:
    """Write a chance in whole percent. Only a certainty is 100%, and only an impossibility 0%."""
    if EPSILON < chance < 0.01:
        return _("under 1%")
    if chance > 0.99 and not is_sure(chance):
        return _("over 99%")
    return conventions().percent(chance)


def split_sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) ", text)
