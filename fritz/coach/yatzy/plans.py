"""This module puts the plan behind a move in Yatzy Duel into one sentence."""

from functools import cache

from fritz.bots.odds import fresh_turn
from fritz.bots.yatzy.solver import FieldEntry, YatzySolver, scores
from fritz.coach.phrases import percent
from fritz.coach.yatzy.bonus import PACE, ahead_of_pace, dice_for, is_at_stake
from fritz.coach.yatzy.traits import name_of
from fritz.dice import DICE_COUNT, Dice
from fritz.games.yatzy.rules import Enter, Position
from fritz.games.yatzy.sheet import BONUS, BONUS_FROM, UPPER, Field, Sheet, possible_scores, score
from fritz.language import _, ngettext

FLUSHES = (Field.SMALL_FLUSH, Field.BIG_FLUSH)
FIXED = (Field.FULL_HOUSE, *FLUSHES, Field.YATZY)
"""These fields score all or nothing."""
LIKELY = 0.12
_FIELD_WEIGHT = 12
"""Scoring at all weighs this many points, so that a likely small score is the aim before a remote large one."""
_FOR_THE_BONUS = 1.4
_ALREADY_MADE = 0.4
"""A plan is about what a toss is for, so what the kept dice already make weighs only this share."""
_INCIDENTAL = 0.25
"""What the kept dice do nothing towards weighs only this share."""


def for_toss(view: Position, keep: Dice, entries: dict[FieldEntry, float]) -> tuple[str, str]:
    """Return the plan behind a keep, and a key for what it aims at."""
    scoring = {entry: chance for entry, chance in entries.items() if entry.points}
    chances = {field: sum(p for entry, p in scoring.items() if entry.field == field) for field in view.mine.free}

    def relevance(field: Field) -> float:
        weight = sum((entry.points + _FIELD_WEIGHT) * p for entry, p in scoring.items() if entry.field == field)
        if field in UPPER and is_at_stake(view.mine):
            weight *= _FOR_THE_BONUS
        return weight * (_ALREADY_MADE if _has(keep, field) else 1 if _serves(keep, field) else _INCIDENTAL)

    if not scoring:
        return _("These dice cannot lead to a score that is worth entering."), ""
    aim = max(chances, key=relevance)
    if aim in FLUSHES and all(chances.get(flush, 0) > LIKELY / 2 for flush in FLUSHES):
        if _has(keep, Field.SMALL_FLUSH):
            return _("Go for Big flush: if that fails, the dice that you keep still make Small flush."), "big flush"
        return _("Go for a flush: Small flush and Big flush are both free."), "flush"
    fallback = max((field for field in chances if field != aim), key=chances.__getitem__, default=aim)
    with_joker = sum(p for entry, p in scoring.items() if entry.field == aim and entry.jokers < view.mine.jokers)
    if aim in UPPER:
        return _for_face(view.mine, aim, keep.count(aim + 1)), aim.name
    name = name_of(aim)
    if aim == Field.CHANCE:
        return _("Go for high dice, to enter in Chance."), aim.name
    if _has(keep, aim):
        return _("Keep the dice that make {name}, and try for more with the rest.", name=name), aim.name
    if with_joker > chances[aim] / 2:
        return _("Go for {name}: if the dice come close, a joker can do the rest.", name=name), aim.name
    if fallback != aim and chances[fallback] >= LIKELY:
        return _("Go for {name}, with {other} to fall back on.", name=name, other=name_of(fallback)), aim.name
    if aim in FIXED:
        return _("Go for {name}, which pays {n}.", name=name, n=max(possible_scores(aim))), aim.name
    return _("Go for {name}: the higher the face, the more it pays.", name=name), aim.name


def _has(keep: Dice, field: Field) -> bool:
    if field in UPPER:
        return keep.count(field + 1) >= PACE
    return field != Field.CHANCE and score(field, keep) > 0


def _serves(keep: Dice, field: Field) -> bool:
    """Tell whether the kept dice are a start on the field."""
    most = max(map(keep.count, keep), default=0)
    if field in UPPER:
        return field + 1 in keep and keep.count(field + 1) == most
    if field in FLUSHES:
        return most == 1 and len(keep) > 1
    if field == Field.FULL_HOUSE:
        return most in (2, 3) and len(set(keep)) <= 2
    return field != Field.CHANCE and (most > 1 or len(keep) == 1)


def _for_face(sheet: Sheet, field: Field, held: int) -> str:
    name = name_of(field)
    if is_at_stake(sheet):
        to_earn = dice_for(BONUS_FROM - sheet.upper, field)
        on_course = max(1, dice_for(PACE * (field + 1) - ahead_of_pace(sheet), field))
        if to_earn <= held:
            return _("Keep {name}, which are enough to earn the bonus, and try for more.", name=name)
        if on_course <= held:
            return _("Keep {name}, which are enough to be on course for the bonus, and try for more.", name=name)
        if to_earn <= max(PACE + 1, on_course) and to_earn <= DICE_COUNT:
            return _("Go for {name}: {n} of them would earn the bonus of {bonus}.", name=name, n=to_earn, bonus=BONUS)
        if on_course <= DICE_COUNT:
            return _("Go for {name}: with {n} of them you are on course for the bonus.", name=name, n=on_course)
        return _("Go for {name}, to make up ground for the bonus.", name=name)
    return _("Go for {name}, as many as you can get.", name=name)


def for_entry(view: Position, field: Field, solver: YatzySolver) -> str:
    before, after = view.mine, view.mine.entered(field, view.dice)
    name, points = name_of(field), score(field, view.dice)
    if after.bonus > before.bonus:
        return _("Enter {n} in {name}, and earn the bonus of {bonus}.", n=points, name=name, bonus=BONUS)
    if not after.free:
        return _("Enter {n} in {name}, your last field.", n=points, name=name)
    if before.bonus_in_reach and not after.bonus_in_reach:
        if not points:
            return _("Give up {name}, and the bonus with them.", name=name)
        return _("Enter {n} in {name}, and let the bonus go.", n=points, name=name)
    if not points:
        zeros = [solver.other_value(view, Enter(other)) for other in before.free if not score(other, view.dice)]
        if len(zeros) > 1 and solver.other_value(view, Enter(field)) == max(zeros):
            return _("Give up {name}: no other zero costs you less.", name=name)
        return _("Give up {name}, and keep the other fields for better dice.", name=name)
    if field in UPPER and is_at_stake(after):
        return _for_pace(name, points, ahead_of_pace(after))
    if field in (*FIXED, Field.FOURS):
        chance = percent(_chance_per_turn(field))
        return _(
            "Take {n} for {name}: without jokers, a fresh turn makes it {chance} of the time.",
            n=points,
            name=name,
            chance=chance,
        )
    if points == max(possible_scores(field)):
        return _("Enter {n} in {name}, the most that can go there.", n=points, name=name)
    return _("Enter {n} in {name}, and keep the other fields for better dice.", n=points, name=name)


def _for_pace(name: str, points: int, gap: int) -> str:
    if gap > 0:
        return _("Enter {n} in {name}, to be {gap} ahead of the pace for the bonus.", n=points, name=name, gap=gap)
    if gap:
        return _(
            "Enter {n} in {name}, though you are then {gap} behind the pace for the bonus.",
            n=points,
            name=name,
            gap=-gap,
        )
    return _("Enter {n} in {name}, to be right on the pace for the bonus.", n=points, name=name)


@cache
def _chance_per_turn(field: Field) -> float:
    return fresh_turn([points > 0 for points in scores(field)])


def for_jokers(sheet: Sheet, entry: FieldEntry) -> str:
    spent, name = sheet.jokers - entry.jokers, name_of(entry.field)
    if entry.field in UPPER and sheet.upper < BONUS_FROM <= sheet.upper + entry.points:
        return ngettext(
            "Spend {n} joker to make {points} in {name}, which earns the bonus.",
            "Spend {n} jokers to make {points} in {name}, which earns the bonus.",
            spent,
            points=entry.points,
            name=name,
        )
    return ngettext(
        "Spend {n} joker to make {points} in {name}.",
        "Spend {n} jokers to make {points} in {name}.",
        spent,
        points=entry.points,
        name=name,
    )
