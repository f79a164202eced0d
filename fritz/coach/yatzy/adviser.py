"""This module works out what each move of Yatzy Duel leads to, and which difference decides between two."""

from collections import defaultdict

from fritz.bots.solver import rounded
from fritz.bots.work import Work
from fritz.bots.yatzy.solver import FieldEntry, YatzySolver, entry_of
from fritz.coach.grades import GradeScale
from fritz.coach.outlook import Kind, Outlook, Reason, Trait, advantages, mean_shares, percent
from fritz.coach.themes import Theme
from fritz.coach.yatzy import lessons, traits
from fritz.games.protocol import Move, Roll
from fritz.games.yatzy import rules
from fritz.games.yatzy.rules import Enter, Joker, Position
from fritz.games.yatzy.sheet import BONUS_FROM, UPPER, Field, score
from fritz.language import _, ngettext, sentences

BY_POINTS = GradeScale(is_chance=False, thresholds=(1.5, 4.0, 8.0))
_CLEAR = 0.1
"""A face decides only if it is this likely, and the bonus only if its chance differs by this much."""


class YatzyAdviser:
    def __init__(self, view: Position, solver: YatzySolver) -> None:
        self._view, self._solver, self._traits = view, solver, traits.YatzyTraits(view, solver)
        self._entries: dict[Move, dict[FieldEntry, float]] = {}

    def outlook(self, move: Move) -> Work[Outlook]:
        view, solver, following = self._view, self._solver, move
        while isinstance(following, Joker):
            view = rules.apply(view, following)
            following = solver.choices(view)[0].move
        theme, can_toss = Theme.JOKER if isinstance(move, Joker) else None, rules.can_roll(view)
        if isinstance(following, Enter):
            entry = entry_of(following.field, view.dice, view.mine.jokers)
            if theme:  # It costs nothing to toss that die first.
                is_pointless = can_toss or entry.points <= score(entry.field, self._view.dice)
            else:
                is_blunder = BY_POINTS.grade(solver.value(view) - solver.worth[entry]) == "blunder"
                is_pointless = not entry.points and (is_blunder or can_toss)
            self._entries[move] = {entry: 1}
            return Outlook(move, self._traits.of(entry), is_pointless, theme)
        assert isinstance(following, Roll)
        entries = self._entries[move] = defaultdict(float)
        for count, (end, chance) in enumerate((yield from solver.final_rolls(view, following.keep)).items()):
            entries[solver.best_entry(*end)] += chance
            if count % 12 == 0:
                yield
        shares = yield from mean_shares((self._traits.of(entry), chance) for entry, chance in entries.items())
        in_hand = solver.worth[solver.best_entry(view.dice, view.mine.jokers)]
        is_idle = rounded(max(map(solver.worth.__getitem__, entries))) <= rounded(in_hand)
        held = [traits.name_of(one) for one in view.mine.free if score(one, following.keep) >= max(1, traits.par(one))]
        return Outlook(move, shares, bool(theme) or is_idle, theme, is_exact=False, held=() if theme else held)

    def reason(self, better: Outlook, worse: Outlook) -> Reason | None:
        if not (trait := self._deciding(better, worse)):
            return None
        sheet, fields = self._view.mine, self._traits.fields
        if trait.theme == Theme.JOKER:
            return Reason(trait, self._against_joker(better, worse.move, -worse.worth(trait) / worse.amount(trait)))
        if trait.kind == traits.USE_UP:
            instead = next((fields[one] for one in advantages(worse, better) if one.kind == traits.USE_UP), None)
            lesson = lessons.for_saving(fields[trait], instead if better.is_exact else None)
        elif trait in fields:
            lesson = lessons.for_field(sheet, fields[trait], better.amount(trait), better.holds(trait))
            if trait.kind == traits.SCORE and better.is_exact and worse.is_exact and not better.theme:
                lesson = lessons.for_two_scores(*self._entries[better.move], *self._entries[worse.move]) or lesson
        else:
            lesson = lessons.for_trait(sheet, trait, better)
        lesson = sentences(lesson, self._price(better, worse))
        return Reason(trait, lesson, self._caveat(trait, better, worse), self._rival(trait, better, worse))

    def _with(self, trait: Trait, outlook: Outlook) -> dict[FieldEntry, float]:
        return {one: chance for one, chance in self._entries[outlook.move].items() if trait in self._traits.of(one)}

    def _caveat(self, trait: Trait, better: Outlook, worse: Outlook) -> str:
        in_threes = sum(chance for one, chance in self._entries[better.move].items() if one.field == Field.THREES)
        if trait.kind == traits.FACE and in_threes > _CLEAR:
            return _("That leaves out the times when those dice go into another field.")
        if not ((jokers := self._view.mine.jokers) and trait.kind.fault and trait.kind.is_wanted):
            return ""
        n = max(jokers - entry.jokers for one in (better, worse) for entry in self._with(trait, one))
        spent = ngettext("That counts on {n} joker if needed.", "That counts on up to {n} jokers.", n)
        return spent if n else _("That is without a joker, which gains more elsewhere.")

    def _rival(self, trait: Trait, better: Outlook, worse: Outlook) -> str:
        """Say what a worse keep, or an entry in place of a toss, aims for, and why that is worth less."""
        keep = worse.move.keep if isinstance(worse.move, Roll) else ()
        if not keep and (better.is_exact or not isinstance(worse.move, Enter)):
            return ""
        sheet, face, value = self._view.mine, UPPER[max(keep, default=1) - 1], self._solver.move_value
        if (trait.kind == traits.FACE or trait == traits.EARN) and len({*keep}) == 1 and face not in sheet.free:
            return _("This move keeps dice for {name}, which you have filled already.", name=traits.name_of(face))
        aims = [one for one in advantages(worse, better) if one.kind in traits.AIMS and not better.holds(one)]
        if len({*keep}) == 1 and face in sheet.free:
            aims = [one for one in aims if one.kind != traits.SCORE and one.name in ("", traits.name_of(face))]
        aim = max(aims, key=lambda one: worse.amount(one) - better.amount(one), default=None)
        if not aim or worse.amount(aim) - better.amount(aim) < _CLEAR / 2:
            return ""
        words, chance = _(traits.AIMS[aim.kind], name=aim.name), worse.amount(aim)
        unaided = sum(share for one, share in self._with(aim, worse).items() if one.jokers == sheet.jokers)
        if sheet.jokers and aim.kind == traits.SCORE and unaided < lessons.LIKELY and len(sheet.free) > 1:
            spent = self._traits.of(max(self._with(aim, worse))._replace(jokers=sheet.jokers - 1))[traits.JOKER]
            return _(
                "{aim}, but without a joker gets that {chance} of the time, and a joker is worth about {n}.",
                aim=words,
                chance=percent(unaided),
                n=round(-spent.worth),
            )
        if chance < min(lessons.LIKELY, better.amount(trait) - _CLEAR):
            return _("{aim}, but gets that only {chance} of the time.", aim=words, chance=percent(chance))
        now = worse.amount(traits.POINTS) - better.amount(traits.POINTS)
        later = value(self._view, better.move) - value(self._view, worse.move) + now
        if max(-now, later) < 1:
            return ""
        if -now > later:
            return _("{aim}, but scores about {n} less in this round.", aim=words, n=round(-now))
        return _("{aim}, but scores about {n} less in later rounds.", aim=words, n=round(later))

    def _against_joker(self, better: Outlook, worse: Move, worth: float) -> str:
        view = self._view
        if isinstance(worse, Joker) and isinstance(better.move, Roll):
            return _("Toss first: tosses are free, and a joker works just as well after the last one.")
        dice = rules.apply(view, worse).dice if isinstance(worse, Joker) else view.dice
        made = [one for one in lessons.FIXED if one in view.mine.free and score(one, dice) > score(one, view.dice)]
        if made and (trade := self._trade(better, entry_of(made[-1], dice, view.mine.jokers - 1))):
            return sentences(_("Save it: a later round can bring the same score."), trade)
        return lessons.for_joker(view.mine, worth, bool(made))

    def _trade(self, better: Outlook, entry: FieldEntry) -> str:
        """Say what the later rounds gain, if the better move is an entry that brings fewer points than this one."""
        sheet = self._view.mine
        fewer = sheet.with_entry(entry.field, entry.points).total - sheet.total - round(better.amount(traits.POINTS))
        if fewer <= 0 or not isinstance(better.move, Enter):
            return ""
        n = round(self._solver.move_value(self._view, better.move) - self._solver.worth[entry]) + fewer
        name = traits.name_of(entry.field)
        return _("With {name} left free, you give up {now} now to gain about {n} later.", name=name, now=fewer, n=n)

    def _price(self, better: Outlook, worse: Outlook) -> str:
        """Speak of what the better move seems to cost, if that is a joker, points or an entry that is in hand."""
        if better.theme == Theme.JOKER and not worse.amount(traits.JOKER) and len(self._view.mine.free) > 1:
            return _("That is worth a joker.")
        if not isinstance(worse.move, Enter):
            return ""
        entry = entry_of(worse.move.field, self._view.dice, self._view.mine.jokers)
        if not isinstance(better.move, Roll):
            return self._trade(better, entry)
        if score(entry.field, better.move.keep) >= entry.points > 0:
            name = traits.name_of(entry.field)
            return _("The toss risks nothing: the dice that you keep still score as much in {name}.", name=name)
        return _("Tosses are free, so use them before you settle.")

    def _deciding(self, better: Outlook, worse: Outlook) -> Trait | None:
        """Find whether the jokers, the bonus or the fields make most of the gap, and the trait that shows it best."""
        found = advantages(better, worse)
        for trait in [one for one in found if one.kind == traits.FACE]:
            is_too_many = 0 < BONUS_FROM - self._view.mine.upper <= 2 * (self._traits.fields[trait] + 1)
            if better.amount(trait) < _CLEAR or worse.holds(trait) or is_too_many:
                del found[trait]
        gaps: dict[Theme, float] = defaultdict(float)
        for trait in {**better.shares, **worse.shares}:
            gaps[trait.theme] += better.worth(trait) - worse.worth(trait)
        theme = max(gaps, key=gaps.__getitem__)

        def of_kind(*kinds: Kind) -> list[Trait]:
            return [trait for trait in found if trait.kind in kinds]

        faces, weighty = of_kind(traits.FACE), [trait for trait in found if found[trait] > 0]
        ends = [one for one in (traits.FORFEIT, traits.EARN) if abs(better.amount(one) - worse.amount(one)) > _CLEAR]
        if theme == Theme.JOKER == worse.theme:
            order = [traits.JOKER, traits.JOKERS]
        elif not (better.is_exact and worse.is_exact):
            order = faces if theme == Theme.BONUS else [one for one in weighty if one.theme == Theme.FIELDS]
            aims = [one for one in of_kind(traits.SCORE, traits.FACE) if better.amount(one) > _CLEAR]
            sure = [one for one in aims if better.holds(one) and not worse.holds(one)]
            order = [*sure, *ends, *order, *sorted(aims, key=lambda one: worse.amount(one) - better.amount(one))]
        elif theme == Theme.BONUS or (faces and traits.is_bonus_near(self._view.mine)):
            order = [*ends, traits.PACE, *faces]
        elif traits.POINTS in found:
            order = of_kind(traits.SCORE, traits.FACE, traits.ZERO.kind)
        else:  # An entry with no more points can win only by the field that it leaves free.
            order = of_kind(traits.USE_UP)
        return next((trait for trait in (*order, traits.POINTS, *weighty) if trait in found), None)
