"""One position, with its moves ranked, graded and explained."""

from typing import NamedTuple

from fritz.bots.fritz_turn import FritzTurn
from fritz.bots.knowledge import Knowledge
from fritz.bots.turn import DIGITS, Turn
from fritz.bots.work import Work
from fritz.bots.yatzy_turn import YatzyTurn
from fritz.coach.fritz.adviser import FritzAdviser, Paid
from fritz.coach.grades import BY_CHANCE, Gap, Role, gap, grade, severity
from fritz.coach.outlook import Adviser, Outlook, differences
from fritz.coach.themes import THEMES, Theme
from fritz.coach.yatzy.adviser import YatzyAdviser
from fritz.coach.yatzy.last_round import Bar, bar_to_aim_at, bar_to_keep
from fritz.games.fritz import rules as fritz
from fritz.games.protocol import Move, State
from fritz.games.yatzy import rules as yatzy
from fritz.language import _, sentences


class Option(NamedTuple):
    move: Move
    value: float
    """The mover's winning chance, 0 to 1, or the expected final total of the mover's sheet."""
    loss: float
    """How far that is below the best option's."""
    reason: str
    """The plan, in one sentence."""
    contrast: str = ""
    """Whole sentences on how the weaker of two moves differs from the better. Empty if there is no second move."""
    figures: tuple[str, ...] = ()
    """Whole sentences, for a player who asks for more."""


class Study:
    def __init__(self, view: State, turn: Turn[State], paid: Paid, kept: Bar | None, aimed_at: Bar | None) -> None:
        """`kept` is what a move must not give away. With `aimed_at`, the move with the most points would."""
        self._view, self._turn, self._paid, self._kept, self._aimed_at = view, turn, paid, kept, aimed_at
        self.choices = aimed_at.ranked(turn.choices(view)) if aimed_at else turn.choices(view)
        self.best = self.choices[0].move
        self._adviser: Adviser | None = None
        self._outlooks: dict[Move, Outlook] = {}

    def value(self, move: Move) -> float:
        return self._turn.move_value(self._view, move)

    def loss(self, move: Move) -> float:
        return max(0.0, round(self.choices[0].value - self.value(move), DIGITS))

    def gives_away(self, move: Move) -> bool:
        """Whether the move gives away a sure win, or the last hope."""
        return self._kept is not None and not self._kept.allows(move)

    def grade(self, move: Move) -> str | None:
        by_value = None if self._aimed_at else grade(self._view.game, self.loss(move))
        bar = self._bar_for(move)
        return max(by_value, grade(BY_CHANCE, bar.thrown_away(move)) if bar else None, key=severity)

    def outlook(self, move: Move) -> Work[Outlook]:
        if move not in self._outlooks:
            yield
            if not self._view.dice:
                return Outlook(_("A turn starts with all five dice."), {})
            if self._adviser is None:
                self._adviser = _adviser(self._view, self._turn, self._paid)
                yield
            self._outlooks[move] = yield from self._adviser.outlook(move)
        return self._outlooks[move]

    def option(self, move: Move, contrast: str) -> Work[Option]:
        outlook = yield from self.outlook(move)
        plan, figures = outlook.plan, outlook.figures
        if self._aimed_at and self._aimed_at.allows(move):
            plan, figures = self._aimed_at.plan(), (self._aimed_at.figure(move),)
        return Option(move, self.value(move), self.loss(move), plan, contrast, figures)

    def contrast(self, move: Move, role: Role) -> Work[str]:
        """How this move differs from the best."""
        if bar := self._bar_for(move):
            size = gap(BY_CHANCE, bar.chance(self.best), bar.chance(move))
            if self.gives_away(move):
                assert self._kept
                size = Gap.WIDE if size == Gap.WIDE else Gap.CLEAR
                return sentences(role.sentence(size), self._kept.drawback(move, self.best))
            return sentences(role.sentence(size), "" if size == Gap.NONE else bar.drawback(move, self.best))
        size = gap(self._view.game, self.choices[0].value, self.value(move))
        if size == Gap.NONE:
            return role.sentence(size)
        found = differences((yield from self.outlook(move)), (yield from self.outlook(self.best)))
        return sentences(role.sentence(size), *(one.sentence for one in found))

    def warning(self) -> str:
        """Why the move with the most points is not the best. Empty if it is."""
        if not (self._kept and self._aimed_at):
            return ""
        drawback = self._kept.drawback(self._turn.choices(self._view)[0].move, self.best)
        return sentences(_("The move with the most points is the wrong one here."), drawback)

    def theme(self, move: Move) -> Work[Theme]:
        """What the choice between this move and the best is about."""
        worse, better = (yield from self.outlook(move)), (yield from self.outlook(self.best))
        own = {worse.theme, better.theme} - {None}
        if worse.theme != better.theme or own == {Theme.PENALTY} or own == {Theme.JOKER}:
            return min(theme for theme in own if theme)
        rest = THEMES[self._view.game][-1]
        found = differences(worse, better)
        weighty = (one.trait.theme for one in found if abs(one.weight) >= found[0].weight / 2)
        return next((theme for theme in weighty if theme != rest), rest)

    def _bar_for(self, move: Move) -> Bar | None:
        return self._aimed_at or (self._kept if self.gives_away(move) else None)


def study(view: State, knowledge: Knowledge, paid: Paid | None = None, for_points: bool = False) -> Work[Study]:
    """With `for_points`, Yatzy Duel's last round is ranked as the expert ranks it, whatever the other's total."""
    turn = yield from knowledge.turn(view)
    kept = aimed_at = None
    if isinstance(view, yatzy.Position) and not for_points:
        kept = yield from bar_to_keep(view)
    if kept and not kept.allows(turn.choices(view)[0].move):
        aimed_at = yield from bar_to_aim_at(kept)
    return Study(view, turn, paid or {}, kept, aimed_at)


def _adviser(view: State, turn: Turn[State], paid: Paid) -> Adviser:
    if isinstance(view, fritz.Position):
        assert isinstance(turn, FritzTurn)
        return FritzAdviser(view, turn, paid)
    assert isinstance(view, yatzy.Position)
    assert isinstance(turn, YatzyTurn)
    return YatzyAdviser(view, turn)
