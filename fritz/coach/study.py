"""A study ranks, grades and explains the moves of one position."""

from typing import NamedTuple

from fritz.bots.computer import BotCache
from fritz.bots.solver import DIGITS, TurnSolver, rounded
from fritz.bots.work import Work
from fritz.coach.game_coach import Goal, coach_for
from fritz.coach.grades import BY_CHANCE, GRADES, ComparedMove, Gap, scale_for, severity
from fritz.coach.outlook import Adviser, Outlook, differences
from fritz.coach.themes import Theme
from fritz.dice import without
from fritz.games.protocol import Move, Roll, State
from fritz.language import _, sentences

_EXTRA_CANDIDATES = 6
"""A hint looks at this many more moves than it shows, in search of ones with a point of their own."""


class Option(NamedTuple):
    """An option is a move with its value and its explanation, as a hint shows it."""

    move: Move
    value: float
    """This is the mover's winning chance from 0 to 1, or the expected final total of the mover's sheet."""
    loss: float
    """The move's value is this far below the best move's."""
    reason: str
    """This gives the plan behind the move, in one sentence."""
    contrast: str = ""
    """These sentences say how the weaker of two moves differs from the better. With one move there are none."""
    figures: tuple[str, ...] = ()
    """These sentences give chances and means, for a player who asks for more."""

    @property
    def words(self) -> str:
        return sentences(self.reason, self.contrast)


class Study:
    """A study answers questions about the moves of one position. Make one with `study`."""

    def __init__(self, view: State, solver: TurnSolver[State], kept: Goal | None, aimed_at: Goal | None) -> None:
        """No move may give away the goal `kept`. If the expert's move would, moves are ranked for `aimed_at`."""
        self.view, self._solver, self._kept, self._aimed_at = view, solver, kept, aimed_at
        self._coach, self._scale = coach_for(view.game), scale_for(view.game)
        self.choices = solver.choices(view)
        if aimed_at:
            self.choices.sort(key=lambda choice: -rounded(aimed_at.chance(choice.move)))
        self.best = self.choices[0].move
        self._adviser: Adviser | None = None
        self._outlooks: dict[Move, Outlook] = {}

    def value(self, move: Move) -> float:
        return self._solver.move_value(self.view, move)

    def loss(self, move: Move) -> float:
        return max(0.0, round(self.choices[0].value - self.value(move), DIGITS))

    def gives_away(self, move: Move) -> bool:
        """Tell whether the move gives away a sure win, or the last hope."""
        return self._kept is not None and not self._kept.allows(move)

    def grade(self, move: Move) -> str | None:
        by_value = None if self._aimed_at else self._scale.grade(self.loss(move))
        goal = self._goal_for(move)
        return max(by_value, BY_CHANCE.grade(goal.chance_lost(move)) if goal else None, key=severity)

    def is_best(self, move: Move) -> bool:
        """Tell whether the move is the best, or so near it that no figure would show the gap."""
        if self._aimed_at:
            return BY_CHANCE.is_level(self._aimed_at.chance(self.best), self._aimed_at.chance(move))
        return not self.gives_away(move) and self._scale.is_level(self.choices[0].value, self.value(move))

    def experts_moves(self, most: int) -> list[Move]:
        """Return the moves in the expert's order, without those that are only part of a better one."""
        moves: list[Move] = []
        for move, _value in self._solver.choices(self.view):
            if len(moves) < most and not any(self._coach.includes(self.view, better, move) for better in moves):
                moves.append(move)
        return moves

    def distinct_moves(self, most: int) -> Work[list[Move]]:
        """Return the best move, and the next best that have a point of their own."""
        shown = {self.best: (yield from self.outlook(self.best))}
        for move, _value in self.choices[1 : most + _EXTRA_CANDIDATES]:
            breaks_up_a_hand = isinstance(move, Roll) and not isinstance(self.best, Roll)
            is_wild = self.gives_away(move) or (breaks_up_a_hand and self.grade(move) in GRADES[1:])
            if len(shown) < most and not is_wild:
                outlook = yield from self.outlook(move)
                repeats = any(one.aim == outlook.aim != "" and _is_variant(move, other) for other, one in shown.items())
                if not (outlook.is_pointless or repeats):
                    shown[move] = outlook
        return [*shown]

    def compare(self, move: Move) -> Work[tuple[Option, Option]]:
        """Return the best move and this one, each with its reason."""
        contrast = self.warning() if move == self.best else (yield from self.contrast(move, ComparedMove.CHOSEN))
        return (yield from self.option(self.best, "")), (yield from self.option(move, contrast))

    def outlook(self, move: Move) -> Work[Outlook]:
        if move not in self._outlooks:
            yield
            if not self.view.dice:
                return Outlook(_("A turn starts with all five dice."), {})
            if self._adviser is None:
                self._adviser = self._coach.adviser(self.view, self._solver)
                yield
            self._outlooks[move] = yield from self._adviser.outlook(move)
        return self._outlooks[move]

    def option(self, move: Move, contrast: str) -> Work[Option]:
        outlook = yield from self.outlook(move)
        plan, figures = outlook.plan, outlook.figures
        if self._aimed_at and self._aimed_at.allows(move):
            plan, figures = self._aimed_at.plan(), (self._aimed_at.figure(move),)
        return Option(move, self.value(move), self.loss(move), plan, contrast, figures)

    def contrast(self, move: Move, compared: ComparedMove) -> Work[str]:
        """Return sentences on how this move differs from the best."""
        if goal := self._goal_for(move):
            size = BY_CHANCE.gap(goal.chance(self.best), goal.chance(move))
            if self._kept and self.gives_away(move):
                size = Gap.WIDE if size == Gap.WIDE else Gap.CLEAR
                return sentences(compared.sentence(size), self._kept.drawback(move, self.best))
            return sentences(compared.sentence(size), "" if size == Gap.NONE else goal.drawback(move, self.best))
        size = self._scale.gap(self.choices[0].value, self.value(move))
        if size == Gap.NONE:
            return compared.sentence(size)
        found = differences((yield from self.outlook(move)), (yield from self.outlook(self.best)))
        return sentences(compared.sentence(size), *(one.sentence for one in found))

    def warning(self) -> str:
        """Say why the move with the most points is not the best, or return an empty string if it is."""
        if not (self._kept and self._aimed_at):
            return ""
        drawback = self._kept.drawback(self._solver.choices(self.view)[0].move, self.best)
        return sentences(_("The move with the most points is the wrong one here."), drawback)

    def theme(self, move: Move) -> Work[Theme]:
        """Return what the choice between this move and the best is about."""
        worse, better = (yield from self.outlook(move)), (yield from self.outlook(self.best))
        own = {worse.theme, better.theme} - {None}
        if worse.theme != better.theme or own == {Theme.PENALTY} or own == {Theme.JOKER}:
            return min(theme for theme in own if theme)
        rest = self._coach.themes[-1]
        found = differences(worse, better)
        weighty = (one.trait.theme for one in found if abs(one.weight) >= found[0].weight / 2)
        return next((theme for theme in weighty if theme != rest), rest)

    def _goal_for(self, move: Move) -> Goal | None:
        return self._aimed_at or (self._kept if self.gives_away(move) else None)


def _is_variant(move: Move, other: Move) -> bool:
    """Tell whether two moves with one aim say the same. Two keeps do if one only adds dice to the other."""
    if isinstance(move, Roll) and isinstance(other, Roll):
        return without(move.keep, other.keep) is not None or without(other.keep, move.keep) is not None
    return True


def study(view: State, bot_cache: BotCache, for_points: bool = False) -> Work[Study]:
    """Study a position. With `for_points`, the moves are ranked as the expert ranks them, whatever the goal."""
    goal_to_keep = coach_for(view.game).goal_to_keep
    solver = yield from bot_cache.solver(view)
    kept = aimed_at = None
    if goal_to_keep and not for_points:
        kept = yield from goal_to_keep(view)
    if kept and not kept.allows(solver.choices(view)[0].move):
        aimed_at = yield from kept.best_aim()
    return Study(view, solver, kept, aimed_at)
