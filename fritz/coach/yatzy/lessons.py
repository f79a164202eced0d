"""A lesson says why the difference between two moves of Yatzy Duel matters in this position."""

from functools import cache

from fritz.bots.odds import fresh_turn
from fritz.bots.yatzy.solver import FieldEntry, scores
from fritz.coach.outlook import Outlook, Trait, percent
from fritz.coach.yatzy import traits
from fritz.coach.yatzy.traits import name_of
from fritz.games.yatzy.sheet import BONUS, BONUS_FROM, UPPER, Field, Sheet, possible_scores
from fritz.language import _, sentences

FIXED = (Field.FULL_HOUSE, Field.SMALL_FLUSH, Field.BIG_FLUSH, Field.YATZY)
"""These fields score all or nothing."""
LIKELY = 0.5


@cache
def usual(field: Field) -> int:
    """Return the mean points of a field, in a turn without jokers that is played for nothing else."""
    return round(fresh_turn([*scores(field)]))


@cache
def ease(field: Field) -> float:
    """Return the chance of scoring in a field, in a turn without jokers that is played for nothing else."""
    return fresh_turn([points > 0 for points in scores(field)])


def for_joker(sheet: Sheet, worth: float, scores_big: bool) -> str:
    """Say why a joker should be saved, which would add `worth` points to the later rounds."""
    saved = _("A joker that you save adds about {n} to later rounds, more than it gains here.", n=round(worth))
    if scores_big or not (prize := max((field for field in sheet.free if field in FIXED), default=None)):
        return saved
    return sentences(saved, _("Spend it when one die is missing from a big score, like {name}.", name=name_of(prize)))


def for_field(sheet: Sheet, field: Field, chance: float, is_held: bool) -> str:
    """Say why this chance of a good score in a field is the thing to play for."""
    name, most = name_of(field), max(possible_scores(field))
    if len(sheet.free) == 1:
        return _("Play for {name} alone, since no other field is free.", name=name)
    if field in UPPER and traits.is_bonus_near(sheet):
        return _(
            "Go for {name}: three of each face earn the bonus of {bonus}, and you still need {n}.",
            name=name,
            bonus=BONUS,
            n=BONUS_FROM - sheet.upper,
        )
    if is_held and field == Field.SMALL_FLUSH and Field.BIG_FLUSH in sheet.free:
        return _("Four in a row score 30 already, and one more die can make Big flush.")
    if chance < (ease(field) + 0.05 if field in FIXED else LIKELY):
        return _("Keep the dice that lead to {name}, which can bring up to {n}.", name=name, n=most)
    if field not in FIXED:
        return _("Go for {name} now: a fresh turn brings only about {n} there.", name=name, n=usual(field))
    return _(
        "Go for {name} now: it pays {n}, and a fresh turn without jokers makes it {chance} of the time.",
        name=name,
        n=most,
        chance=percent(ease(field)),
    )


def for_two_scores(better: FieldEntry, worse: FieldEntry) -> str:
    """Compare two good entries by how far each beats a fresh turn, if that speaks for the better one."""
    more, less = (one.points - usual(one.field) for one in (better, worse))
    if not more > less > 0:
        return ""
    return _(
        "Compare with a fresh turn's average: these dice beat it by {more} in {name}, but by {less} in {other}.",
        name=name_of(better.field),
        more=more,
        other=name_of(worse.field),
        less=less,
    )


def for_saving(field: Field, instead: Field | None) -> str:
    """Say why a field should stay free. The better move fills `instead`."""
    name, most = name_of(field), max(possible_scores(field))
    if field == Field.CHANCE:
        return _("Save Chance: it takes any dice, so it can rescue a bad turn later.")
    if instead is None or usual(instead) > 0.7 * usual(field):
        return _("Save {name} for better dice, which can bring up to {n} there.", name=name, n=most)
    return _(
        "Give up the cheaper field: a fresh turn brings about {n} in {name}, but only {less} in {other}.",
        n=usual(field),
        name=name,
        less=usual(instead),
        other=name_of(instead),
    )


def for_trait(sheet: Sheet, trait: Trait, better: Outlook) -> str:
    """Give the lesson for a trait that is about no one field."""
    if trait == traits.PACE:
        pace = _("The pace for the bonus of {bonus} is three of each face.", bonus=BONUS)
        if better.amount(trait) > traits.margin(sheet):
            return sentences(pace, _("So put four or five alike in their own field, to make up for a poor one."))
        return sentences(pace, _("Each die too few must be made up later, and a high one costs most."))
    if trait in (traits.EARN, traits.FORFEIT):
        n = BONUS_FROM - sheet.upper
        return _("The bonus pays {bonus}, and you need {n} more in the fields 1 to 6 for it.", bonus=BONUS, n=n)
    if trait == traits.ZERO:
        return _("A zero wastes a field, so play for dice that fit one of those that are still free.")
    return _("Take the points: nothing that the other move saves for later makes up for them.")
