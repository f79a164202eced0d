"""This module works out what each move of a Yatzy Duel position leads to."""

from collections import defaultdict
from collections.abc import Iterator
from typing import cast

from fritz.bots.solver import rounded
from fritz.bots.work import Work
from fritz.bots.yatzy.solver import FieldEntry, YatzySolver
from fritz.coach.outlook import Outlook, Trait, event_figures
from fritz.coach.themes import Theme
from fritz.coach.yatzy import plans, traits
from fritz.coach.yatzy.bonus import PACE, ahead_of_pace, is_at_stake
from fritz.coach.yatzy.traits import name_of
from fritz.dice import DICE_COUNT, Dice
from fritz.games.protocol import Move, Roll
from fritz.games.yatzy import rules
from fritz.games.yatzy.rules import Enter, Joker, Position
from fritz.games.yatzy.sheet import BONUS, BONUS_FROM, UPPER, Field, Sheet, possible_scores, score
from fritz.language import _, ngettext

POINT_THRESHOLDS = (1.5, 4.0, 8.0)

# Weights in points. The two sums weigh less than they are worth, so that a cause is told before its effect.
_POINTS = Trait(traits.POINTS, Theme.FIELDS, 0.6)
_LATER = Trait(traits.LATER, Theme.FIELDS, 0.2)
_ZERO = Trait(traits.ZERO, Theme.FIELDS, -8)
_USE_CHANCE = Trait(traits.USE_CHANCE, Theme.FIELDS, -8)


class YatzyAdviser:
    def __init__(self, view: Position, solver: YatzySolver) -> None:
        self._view, self._solver, self._sheet = view, solver, view.mine
        self._known: dict[FieldEntry, list[tuple[Trait, float]]] = {}
        self._joker_worth = self._worth_of_a_joker()
        self._pace = Trait(traits.PACE, Theme.BONUS, self._worth_of_pace())

    def outlook(self, move: Move) -> Work[Outlook]:
        if isinstance(move, Roll):
            return (yield from self._toss(self._view, move.keep))
        if not isinstance(move, Enter):
            return (yield from self._joker(cast(Joker, move)))
        entry = FieldEntry(move.field, score(move.field, self._view.dice), self._sheet.jokers)
        outlook = self._settled(plans.for_entry(self._view, move.field, self._solver), entry)
        is_blunder = self._solver.value(self._view) - self._solver.worth[entry] >= POINT_THRESHOLDS[-1]
        return outlook._replace(is_pointless=not entry.points and (is_blunder or rules.can_roll(self._view)))

    def _settled(self, plan: str, entry: FieldEntry) -> Outlook:
        return Outlook(plan, dict(self._traits_of(entry)), tuple(self._afterwards(entry)))

    def _joker(self, joker: Joker) -> Work[Outlook]:
        after = rules.apply(self._view, joker)
        following = self._solver.choices(after)[0].move
        while isinstance(following, Joker):
            after = rules.apply(after, following)
            following = self._solver.choices(after)[0].move
        if isinstance(following, Roll):
            outlook = yield from self._toss(after, following.keep)
            plan = _("A joker can wait until the last toss has fallen.")
            return outlook._replace(plan=plan, is_pointless=True, theme=Theme.JOKER)
        entry = self._solver.best_entry(after.dice, after.mine.jokers)
        is_idle = entry.points <= score(entry.field, self._view.dice)
        plan = _("This joker gains nothing.") if is_idle else plans.for_jokers(self._sheet, entry)
        is_pointless = is_idle or rules.can_roll(self._view)  # Tossing that die first costs nothing.
        return self._settled(plan, entry)._replace(is_pointless=is_pointless, aim=f"joker {entry}", theme=Theme.JOKER)

    def _toss(self, view: Position, keep: Dice) -> Work[Outlook]:
        solver = self._solver
        entries: dict[FieldEntry, float] = defaultdict(float)
        for count, ((roll, jokers), chance) in enumerate((yield from solver.final_rolls(view, keep)).items()):
            entries[solver.best_entry(roll, jokers)] += chance
            if count % 12 == 0:
                yield
        found: dict[Trait, float] = defaultdict(float)
        for count, (entry, chance) in enumerate(entries.items()):
            if entry not in self._known:
                self._known[entry] = [*self._traits_of(entry)]
            for trait, amount in self._known[entry]:
                found[trait] += amount * chance
            if count % 16 == 0:
                yield
        plan, aim = plans.for_toss(view, keep, entries)
        mean = round(found[_POINTS])
        average = ngettext("This round brings {n} point on average.", "This round brings {n} points on average.", mean)
        in_hand = solver.worth[solver.best_entry(view.dice, view.mine.jokers)]
        is_pointless = rounded(max(map(solver.worth.__getitem__, entries))) <= rounded(in_hand)
        return Outlook(plan, dict(found), (*event_figures(found), average), False, is_pointless, aim)

    def _after(self, entry: FieldEntry) -> Sheet:
        return self._sheet.with_entry(entry.field, entry.points)._replace(jokers=entry.jokers)

    def _traits_of(self, entry: FieldEntry) -> Iterator[tuple[Trait, float]]:
        before, after, field = self._sheet, self._after(entry), entry.field
        yield _POINTS, after.total - before.total
        yield _LATER, self._solver.worth[entry] - after.total
        if not entry.points:
            yield _ZERO, 1
            if after.free:
                yield Trait(traits.GIVE_UP, Theme.FIELDS, -self._score_weight(field) / 2, name_of(field)), 1
        elif field == Field.CHANCE and after.free:
            yield _USE_CHANCE, 1
        else:
            theme = Theme.BONUS if field in UPPER and is_at_stake(before) else Theme.FIELDS
            yield Trait(traits.SCORE, theme, self._score_weight(field), name_of(field)), 1
        for spent, kind in enumerate((traits.JOKER, traits.SECOND_JOKER)):
            if before.jokers - entry.jokers > spent:
                yield Trait(kind, Theme.JOKER, -self._joker_worth * (1 + spent)), 1
        if is_at_stake(before) and field in UPPER:
            yield self._pace, ahead_of_pace(after) - ahead_of_pace(before)
            if after.bonus:
                yield Trait(traits.EARN_BONUS, Theme.BONUS, BONUS * (0.4 if after.free else 1)), 1
            if not after.bonus_in_reach:
                yield Trait(traits.LOSE_BONUS, Theme.BONUS, -self._worth_of_the_bonus()), 1

    def _score_weight(self, field: Field) -> float:
        """Return the weight of scoring in a field. Only those that are hard to make matter for their own sake."""
        return 0.65 * max(possible_scores(field)) if field in plans.FIXED else 6 if field == Field.FOURS else 0.1

    def _worth_of_a_joker(self) -> float:
        sheet, worth = self._sheet, self._solver.worth
        if not sheet.jokers:
            return 0
        field = sheet.free[-1]
        entry = FieldEntry(field, max(possible_scores(field)), sheet.jokers)
        return worth[entry] - worth[entry._replace(jokers=sheet.jokers - 1)]

    def _worth_of_pace(self) -> float:
        """Return what a point in the upper fields adds to the prospects of the bonus."""
        sheet, worth = self._sheet, self._solver.worth
        field = max((one for one in sheet.free if one in UPPER), default=None)
        if field is None:
            return 0
        face = field + 1
        low, high = (worth[FieldEntry(field, count * face, sheet.jokers)] for count in (1, PACE + 1))
        return (high - low) / (PACE * face) - 1

    def _worth_of_the_bonus(self) -> float:
        """Return the weight of losing the bonus. It is high, so as to be told first, unless the bonus is remote."""
        faces = sum(field + 1 for field in self._sheet.free if field in UPPER)
        return 2 * BONUS * min(1, (DICE_COUNT + 0.25 - (BONUS_FROM - self._sheet.upper) / faces) / 2)

    def _afterwards(self, entry: FieldEntry) -> Iterator[str]:
        after = self._after(entry)
        yield _("Your total is then {n}.", n=after.total)
        if is_at_stake(after):
            yield _("You then need {n} more in the fields 1 to 6 for the bonus.", n=BONUS_FROM - after.upper)
            if entry.field in UPPER:
                yield _("Three of each face is the pace that just earns it.")
        if entry.jokers < self._sheet.jokers and after.free:
            saved = self._solver.worth[entry._replace(jokers=entry.jokers + 1)] - self._solver.worth[entry]
            yield _("A joker that you save adds about {n} to your total later.", n=round(saved))
