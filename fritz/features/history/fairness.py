"""Count the faces thrown on this device, and test their fairness with Pearson's test."""

import math
from typing import NamedTuple

from fritz.dice import FACES
from fritz.language import _, conventions, ngettext
from fritz.record.totals import record_of
from fritz.shell.graphics.art import die
from fritz.shell.html import Content, Html, html, tag
from fritz.shell.widgets import card
from fritz.store.library import Library
from fritz.store.statistics import counts, standings_of

ENOUGH_DICE = 60
UNUSUAL, LUMPY = 0.01, 0.1


class Fairness(NamedTuple):
    faces: tuple[int, ...]
    """Each number says how often one face fell."""

    @property
    def total(self) -> int:
        return sum(self.faces)

    @property
    def expected(self) -> float:
        return self.total / len(FACES)

    @property
    def chance(self) -> float:
        """Return how often fair dice come out at least this uneven, by Pearson's test with five degrees of freedom."""
        if not self.total:
            return 1.0
        misfit = sum((count - self.expected) ** 2 for count in self.faces) / self.expected
        tail = math.sqrt(2 * misfit / math.pi) * math.exp(-misfit / 2) * (1 + misfit / 3)
        return math.erfc(math.sqrt(misfit / 2)) + tail


def fairness(library: Library) -> tuple[Fairness, Fairness]:
    """Count the faces thrown here by people, and by the computer."""
    going_on = (save for save in standings_of(library).unfinished if counts(save.log) and not save.summary.over)
    rows = record_of(library).faces, *(summary.faces + summary.computer_faces for _log, summary in going_on)
    faces = tuple(map(sum, zip(*rows, strict=True)))
    return Fairness(faces[: len(FACES)]), Fairness(faces[len(FACES) :])


def fairness_card(library: Library) -> Html | None:
    about = _(
        "The faces thrown in the games stored here. People and the computer draw from one source, and nobody can "
        "choose a throw."
    )
    thrown = zip((_("People"), _("The computer")), fairness(library), strict=True)
    throwers = [_thrower(who, dice) for who, dice in thrown if dice.total]
    return card(_("Are the dice fair?"), [tag("p", about, "quiet"), throwers]) if throwers else None


def _verdict(dice: Fairness) -> str:
    chance = conventions().percent(dice.chance)
    if dice.total < ENOUGH_DICE:
        return _("Too few dice to tell yet.")
    if dice.chance < UNUSUAL:
        return _("That is unusual: fair dice come out this uneven less than 1% of the time.")
    if dice.chance < LUMPY:
        return _("A little uneven, as fair dice are now and then: {chance} of the time.", chance=chance)
    return _("That looks fair: fair dice come out at least this uneven {chance} of the time.", chance=chance)


def _thrower(who: str, dice: Fairness) -> Content:
    top = max(dice.faces)
    bars = (
        html(
            '<li aria-label="{label}"><b>{count}</b><svg viewBox="0 0 10 100" preserveAspectRatio="none" '
            'aria-hidden="true"><path class="column" d="M1 100V{height}H9V100z"/>'
            '<path class="rule" d="M0 {expected}H10"/></svg>{die}</li>',
            label=_("Face {face}: {n}", face=face, n=count),
            count=conventions().number(count),
            height=round(100 - 100 * count / top, 1),
            expected=round(100 - 100 * dice.expected / top, 1),
            die=die(face),
        )
        for face, count in zip(FACES, dice.faces, strict=True)
    )
    heading = ngettext(
        "{who}: {n} die, so about {expected} of each face",
        "{who}: {n} dice, so about {expected} of each face",
        dice.total,
        who=who,
        expected=conventions().number(dice.expected),
    )
    return [tag("h3", heading), tag("ul", bars, "faces"), tag("p", _verdict(dice))]
