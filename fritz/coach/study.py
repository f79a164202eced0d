"""A study ranks, grades and explains the moves of one position."""

from functools import cached_property
from typing import NamedTuple

from fritz.bots.computer import BotCache
from fritz.bots.solver import DIGITS, TurnSolver, rounded
from fritz.bots.work import Work
from fritz.coach.game_coach import Goal, coach_for
from fritz.coach.grades import BY_CHANCE, GRADES, severity
from fritz.coach.outlook import Adviser, Outlook, Reason, advantages, edge, shortfall, split_sentences
from fritz.coach.themes import Theme
from fritz.dice import without
from fritz.games.protocol import Move, Roll, State
from fritz.language import _, sentences

_EXTRA_CANDIDATES = 6
"""A hint looks at this many more moves than it shows, in search of ones with a point of their own."""
_LEAST_MERIT = 0.25
"""A move has a point of its own if its main merit is worth at least this share of a better move's."""


class Option(NamedTuple):
    """An option is a move with its value and its explanation, as a hint shows it."""

    move: Move
    value: float
    """This is the mover's winning chance from 0 to 1, or the expected final total of the mover's sheet."""
    loss: float
    """The move's value is this far below the best move's."""
    lesson: str
    """These sentences say why the difference that decides matters, here and in other games."""
    contrast: str = ""
    """This sentence gives that difference, between the best move and this one or its rival."""
    figures: tuple[str, ...] = ()
    """These sentences give chances and means, for a player who asks for more."""

    @property
    def reason(self) -> str:
        return sentences(self.contrast, self.lesson)


class Study:
    """A study answers questions about the moves of one position. Make one with `study`."""

    def __init__(self, view: State, solver: TurnSolver[State], kept: Goal | None, aimed_at: Goal | None) -> None:
        """No move may give away the goal `kept`. If the expert's move would, moves are ranked for `aimed_at`."""
        self.view, self._solver, self._kept, self._aimed_at = view, solver, kept, aimed_at
        self._coach = coach_for(view.game)
        self.choices = solver.choices(view)
        if aimed_at:
            self.choices.sort(key=lambda choice: -rounded(aimed_at.chance(choice.move)))
        self.best = self.choices[0].move
        self._outlooks: dict[Move, Outlook] = {}

    def value(self, move: Move) -> float:
        return self._solver.move_value(self.view, move)

    def loss(self, move: Move) -> float:
        return max(0.0, round(self.choices[0].value - self.value(move), DIGITS))

    def gives_away(self, move: Move) -> bool:
        """Tell whether the move gives away a sure win, or the last hope."""
        return self._kept is not None and not self._kept.allows(move)

    def grade(self, move: Move) -> str | None:
        by_value = None if self._aimed_at else self._coach.scale.grade(self.loss(move))
        goal = self._goal_for(move)
        return max(by_value, BY_CHANCE.grade(goal.chance_lost(move)) if goal else None, key=severity)

    def is_best(self, move: Move) -> bool:
        """Tell whether the move is the best, or so near it that no figure would show the gap."""
        if self._aimed_at:
            return BY_CHANCE.is_level(self._aimed_at.chance(self.best), self._aimed_at.chance(move))
        return not self.gives_away(move) and self._coach.scale.is_level(self.choices[0].value, self.value(move))

    def experts_moves(self, most: int) -> list[Move]:
        """Return the moves in the expert's order, without those that are only part of a better one."""
        moves: list[Move] = []
        for move, _value in self._solver.choices(self.view):
            if len(moves) < most and not any(self._coach.includes(self.view, better, move) for better in moves):
                moves.append(move)
        return moves

    def distinct_moves(self, most: int) -> Work[list[Move]]:
        """Return the best move, and the next best that have a point of their own."""
        shown = [self.best]
        for move, _value in self.choices[1 : most + _EXTRA_CANDIDATES]:
            breaks_up_a_hand = isinstance(move, Roll) and not isinstance(self.best, Roll)
            is_wild = self.gives_away(move) or (breaks_up_a_hand and self.grade(move) in GRADES[1:])
            if len(shown) < most and not is_wild:
                outlook, above = (yield from self.outlook(move)), (yield from self.outlook(self.best))
                others = [above, *map(self._outlooks.__getitem__, shown[1:])]
                if not outlook.is_pointless and all(_has_a_point(outlook, other) for other in others):
                    shown.append(move)
        return shown

    @cached_property
    def _adviser(self) -> Adviser:
        return self._coach.adviser(self.view, self._solver)

    def outlook(self, move: Move) -> Work[Outlook]:
        if move not in self._outlooks:
            yield
            self._outlooks[move] = yield from self._adviser.outlook(move)
        return self._outlooks[move]

    def compare(self, move: Move) -> Work[tuple[Option, Option]]:
        """Return the best move and this one, each with the reason that sets it against the other."""
        if not self.view.dice:
            return (Option(move, self.value(move), 0, _("A turn starts with all five dice.")),) * 2
        if not self.is_best(move):
            return (yield from self._best_option(move, is_chosen=True)), (yield from self._worse_option(move))
        worse = [one for one, _value in self.choices if self.loss(one) or not self.is_best(one)]
        # A move that is only part of the best one teaches least, so it is the last to be the rival.
        worse.sort(key=lambda one: self._coach.includes(self.view, self.best, one))
        rival = next((one for one in worse if not self.is_best(one)), worse[0] if worse else None)
        best = yield from self._best_option(rival, is_chosen=False)
        if move == self.best:
            return best, best
        return best, (yield from self._option(move, _("It is as good as the best move.")))

    def _option(self, move: Move, lesson: str, contrast: str = "") -> Work[Option]:
        figures = (self._aimed_at.figure(move),) if self._aimed_at else (yield from self.outlook(move)).figures()
        return Option(move, self.value(move), self.loss(move), lesson, contrast, figures)

    def _reason(self, worse: Move) -> Work[Reason | None]:
        return self._adviser.reason((yield from self.outlook(self.best)), (yield from self.outlook(worse)))

    def _best_option(self, rival: Move | None, *, is_chosen: bool) -> Work[Option]:
        goal = self._aimed_at or (self._goal_for(rival) if rival else None)
        if goal:
            return (yield from self._option(self.best, goal.plan()))
        if not (rival and (reason := (yield from self._reason(rival)))):
            return (yield from self._option(self.best, _("No other move does better.")))
        lead = edge(reason.trait, self._outlooks[self.best], self._outlooks[rival], reason.caveat, is_chosen=is_chosen)
        return (yield from self._option(self.best, reason.lesson, lead))

    def _worse_option(self, move: Move) -> Work[Option]:
        if goal := self._goal_for(move):
            lost = self._kept if self._kept and self.gives_away(move) else goal
            return (yield from self._option(move, goal.plan(), lost.drawback(move, self.best)))
        if not (reason := (yield from self._reason(move))):
            return (yield from self._option(move, _("It leads to almost the same as the best move.")))
        (trait, lesson, caveat, rival), worse, best = reason, self._outlooks[move], self._outlooks[self.best]
        point, extra = split_sentences(lesson)[0], _extra_dice(move, self.best)
        if best.holds(trait) and not worse.holds(trait):
            lesson = sentences(point, "" if rival else _("Keep what is sure, and throw the other dice for more."))
        elif trait.kind.is_wanted and (extra == 1 or (extra and not rival)):  # One stray die has no aim of its own.
            rival, lesson = "", sentences(point, _("Every other die that you hold is one chance fewer for that."))
        return (yield from self._option(move, sentences(rival, lesson), shortfall(trait, worse, best, caveat)))

    def theme(self, move: Move) -> Work[Theme]:
        """Return what the choice between this move and the best is about."""
        reason, worse, better = (yield from self._reason(move)), self._outlooks[move], self._outlooks[self.best]
        own = {worse.theme, better.theme} - {None}
        if worse.theme != better.theme or own == {Theme.PENALTY} or own == {Theme.JOKER}:
            return min(theme for theme in own if theme)
        return reason.trait.theme if reason else self._coach.themes[-1]

    def _goal_for(self, move: Move) -> Goal | None:
        return self._aimed_at or (self._kept if self.gives_away(move) else None)


def _extra_dice(move: Move, other: Move) -> int:
    """Count the dice that one keep adds to another, if that is all that it changes."""
    return len(without(move.keep, other.keep) or ()) if isinstance(move, Roll) and isinstance(other, Roll) else 0


def _has_a_point(outlook: Outlook, better: Outlook) -> bool:
    if outlook.aim == better.aim and (_extra_dice(outlook.move, better.move) or _extra_dice(better.move, outlook.move)):
        return False
    merit, lack = (max(advantages(*pair).values(), default=0) for pair in ((outlook, better), (better, outlook)))
    return merit > 0 and merit >= _LEAST_MERIT * lack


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
