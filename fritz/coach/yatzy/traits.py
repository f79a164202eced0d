"""This module takes an entry in Yatzy Duel apart into its traits, and weighs each by the expert's values."""

from collections.abc import Iterator

from fritz.bots.yatzy.solver import FieldEntry, YatzySolver
from fritz.coach.outlook import Kind, Share, Shares, Trait
from fritz.coach.themes import Theme
from fritz.games.yatzy.rules import Position
from fritz.games.yatzy.sheet import BONUS_FROM, UPPER, Field, Sheet
from fritz.language import _, cached_per_language, gettext_noop, pgettext

ON_PACE = BONUS_FROM // sum(field + 1 for field in UPPER)
"""This many dice of each face add up to the bonus."""
_FAR_BEHIND = 12

# Translators: These clauses begin the coach's sentences, and have no full stop. "It" is a move.
SCORE = Kind(gettext_noop("You score in {name} {figure} of the time"), gettext_noop("It passes up {name}"))
FACE = Kind(
    gettext_noop("You enter three or more dice in {name} {figure} of the time"),
    gettext_noop("It passes up three or more dice in {name}"),
)
USE_UP = Kind(gettext_noop("You use up {name} {figure} of the time"), gettext_noop("It uses up {name}"), False)
_ZERO = Kind(gettext_noop("You have to enter a zero {figure} of the time"), gettext_noop("It enters a zero"), False)
_JOKER = Kind(gettext_noop("You spend a joker {figure} of the time"), gettext_noop("It spends a joker"), False)
_JOKERS = Kind(
    gettext_noop("You spend more than one joker {figure} of the time"),
    gettext_noop("It takes a second joker to pay off"),
    False,
)
_EARN = Kind(
    gettext_noop("You earn the bonus in this round {figure} of the time"),
    gettext_noop("It passes up earning the bonus now"),
)
_FORFEIT = Kind(
    gettext_noop("You put the bonus out of reach {figure} of the time"),
    gettext_noop("It puts the bonus out of reach"),
    False,
)
AIMS = {
    SCORE: gettext_noop("This move aims for {name}"),
    FACE: gettext_noop("This move aims for three or more dice in {name}"),
    _EARN: gettext_noop("This move aims for the bonus"),
}

ZERO, JOKER, JOKERS = Trait(_ZERO, Theme.FIELDS), Trait(_JOKER, Theme.JOKER), Trait(_JOKERS, Theme.JOKER)
EARN, FORFEIT = Trait(_EARN, Theme.BONUS), Trait(_FORFEIT, Theme.BONUS)
PACE = Trait(Kind(gettext_noop("You are then at {figure} on the pace for the bonus"), is_signed=True), Theme.BONUS)
POINTS = Trait(Kind(gettext_noop("This round brings {figure}")), Theme.FIELDS)


@cached_per_language(64)
def name_of(field: Field) -> str:
    """Return a field's name as it stands inside a sentence."""
    return (
        # Translators: These fill {name} in the coach's sentences, and never begin one.
        _("the 1s"),
        _("the 2s"),
        _("the 3s"),
        _("the 4s"),
        _("the 5s"),
        _("the 6s"),
        pgettext("in a sentence", "Threes"),
        pgettext("in a sentence", "Fours"),
        pgettext("in a sentence", "Full house"),
        pgettext("in a sentence", "Small flush"),
        pgettext("in a sentence", "Big flush"),
        pgettext("in a sentence", "Yatzy"),
        pgettext("in a sentence", "Chance"),
    )[field]


def is_bonus_at_stake(sheet: Sheet) -> bool:
    """Tell whether the bonus is not yet earned, but still can be."""
    return sheet.bonus_in_reach and not sheet.bonus


def is_bonus_near(sheet: Sheet) -> bool:
    """Tell whether the bonus is at stake, and not so far off that playing for it would be poor advice."""
    return is_bonus_at_stake(sheet) and margin(sheet) >= -_FAR_BEHIND


def margin(sheet: Sheet) -> int:
    """Return the points by which the filled upper fields exceed three of each face."""
    return sheet.upper - sum(par(field) for field in UPPER if field not in sheet.free)


def par(field: Field) -> int:
    return ON_PACE * (field + 1) if field in UPPER else 0


class YatzyTraits:
    """This works out the shares of one round's entries.

    An entry's value splits exactly into what its jokers cost, what it does for the bonus beyond three of its face, and
    the rest, which is how good its points are for that field.
    """

    def __init__(self, view: Position, solver: YatzySolver) -> None:
        self._sheet, self._worth = view.mine, solver.worth
        self.fields: dict[Trait, Field] = {}
        """For each trait so far that is about a field, this has the field."""
        cheapest_zero = max(self._worth.get(FieldEntry(one, 0, view.mine.jokers), 0) for one in view.mine.free)
        self._middling = (solver.value(view) + (cheapest_zero or solver.value(view))) / 2
        """An entry of this value counts as neither good nor bad."""
        self._shares: dict[FieldEntry, Shares] = {}

    def of(self, entry: FieldEntry) -> Shares:
        if entry not in self._shares:
            self._shares[entry] = dict(self._parts(entry))
        return self._shares[entry]

    def _parts(self, entry: FieldEntry) -> Iterator[tuple[Trait, Share]]:
        (field, points, jokers), before = entry, self._sheet
        after, unspent = before.with_entry(field, points), self._worth[entry._replace(jokers=before.jokers)]
        if jokers < before.jokers:
            after_one = self._worth[entry._replace(jokers=before.jokers - 1)]
            yield JOKER, Share(1, after_one - unspent)
            if jokers < before.jokers - 1:
                yield JOKERS, Share(1, (self._worth[entry] - after_one) / (before.jokers - 1 - jokers))
        for_bonus = 0.0
        if is_bonus_at_stake(before):
            if field in UPPER:
                for_bonus = unspent - points - self._worth[FieldEntry(field, par(field), before.jokers)] + par(field)
            yield PACE, Share(margin(after), for_bonus)
            if not is_bonus_at_stake(after):
                yield EARN if after.bonus else FORFEIT, Share(1)
        yield POINTS, Share(after.total - before.total)
        surplus = Share(1, unspent - for_bonus - self._middling)
        if not points:
            yield ZERO, surplus
        is_good = points >= max(1, par(field)) and field != Field.CHANCE
        if is_good:
            yield self._about(FACE if field in UPPER else SCORE, field), surplus
        yield self._about(USE_UP, field), surplus if points and not is_good else Share(1)

    def _about(self, kind: Kind, field: Field) -> Trait:
        trait = Trait(kind, Theme.FIELDS, name_of(field))
        self.fields[trait] = field
        return trait
