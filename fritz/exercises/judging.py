"""Judge a reader's play against an exercise's goal."""

from enum import Enum
from typing import NamedTuple, cast

from fritz.dice import FACES
from fritz.exercises.goals import BEST, SOLUTION, TARGET_VERBS, Aim, Goal, Mistake, MoveAim, MoveKind, OutcomeAim
from fritz.exercises.model_turn import ModelTurn
from fritz.games import GAMES
from fritz.games.fritz import rules as fritz
from fritz.games.fritz.rules import Penalty, Use, marked
from fritz.games.fritz.sheet import Standing, Target
from fritz.games.protocol import ROLLS_PER_TURN, IllegalMoveError, Roll, Seat, State
from fritz.games.yatzy import rules as yatzy
from fritz.games.yatzy.sheet import score
from fritz.match.events import Step, ends_turn
from fritz.match.match import Match

_UNFINISHED = (Standing.CONTESTED, Standing.THEIRS)
_CAN_BE = {"marks": _UNFINISHED, "opens": _UNFINISHED[:1], "closes": (*_UNFINISHED, Standing.MINE)}


class Verdict(Enum):
    RIGHT = "right"
    WRONG = "wrong"
    STOPPED = "stopped"
    """The allowed turns have been played, and there was no goal."""
    PENDING = "pending"
    """The reader has chosen, and the coach must still say whether the choice is the best."""


class Progress(NamedTuple):
    stages_met: int
    since: State
    """The outcomes of the next stage are counted from this position."""
    has_failed: bool = False


class Problem(NamedTuple):
    """A problem says what is asked of the player, and what is said about a try."""

    goal: Goal
    turns: int = 0
    mistakes: tuple[Mistake, ...] = ()
    solution: str = ""
    """The author's solution lists the reader's choices, written as in a script."""
    right: str = ""
    wrong: str = ""
    is_lenient: bool = False
    """True means that the goal `BEST` accepts any move that a review would not fault."""

    def verdict(self, match: Match) -> Verdict | None:
        """Return the verdict, or None while play goes on. With 0 `turns` there is no limit."""
        if self.goal == BEST:
            return Verdict.PENDING if readers_choices(match) else Verdict.WRONG if match.outcome else None
        at_limit = 0 < self.turns <= sum(map(_ends_turn, _counted_steps(match)))
        if not self.goal:
            return Verdict.STOPPED if at_limit and not match.outcome else None
        stages_met, _since, has_failed = self.progress(match)
        if at_limit or match.outcome or has_failed:
            return Verdict.RIGHT if stages_met == len(self.goal) else Verdict.WRONG
        return Verdict.RIGHT if stages_met == len(self.goal) and not self.turns else None

    def progress(self, match: Match) -> Progress:
        """Follow the match through the goal's stages, until all are met or the reader has failed one."""
        met, since, reader = 0, match.first, reader_of(match)
        for step in _counted_steps(match):
            if met == len(self.goal):
                break
            if any(_meets(aim, step, since, reader) for aim in self.goal[met]):
                met, since = met + 1, step.after
            elif step.before.mover == reader:
                is_foreseen = any(_makes(mistake, step) for mistake in self.mistakes)
                if is_foreseen or not any(_can_wait(aim, step, patient=self.turns > 0) for aim in self.goal[met]):
                    return Progress(met, since, has_failed=True)
        return Progress(met, since)

    def is_hopeless(self, match: Match) -> bool:
        """Tell whether every first choice fails a goal that the author has written, which means that they slipped."""
        if self.goal == BEST:
            return match.outcome is not None
        if self.goal in ((), SOLUTION) or not match.setup.is_here(match.mover):
            return False
        moves = match.game.legal_moves(match.position)
        played = (match.play(move.showing(FACES) if isinstance(move, Roll) else move) for move in moves)
        is_ruled_out = all(_is_ruled_out(aim, match.position) for aim in self.goal[0])
        return is_ruled_out or all(self.verdict(after) == Verdict.WRONG for after in played)


def reader_of(match: Match) -> Seat:
    return match.first.mover if match.setup.is_all_here else match.setup.me


def readers_choices(match: Match) -> list[int]:
    """Return the index of each step at which the reader chose."""
    reader, steps = reader_of(match), enumerate(match.steps)
    return [at for at, step in steps if step.is_play and step.before.dice and step.before.mover == reader]


def mistake_made(mistakes: tuple[Mistake, ...], match: Match) -> str:
    """Return the author's words for the reader's last choice, or "" if it is not a listed mistake."""
    last = (match.steps[at] for at in readers_choices(match)[-1:])
    return next((mistake.words for step in last for mistake in mistakes if _makes(mistake, step)), "")


def _makes(mistake: Mistake, step: Step) -> bool:
    before = step.before
    return any(
        one.covers(step) if isinstance(one, MoveKind) else _meets(one, step, before, before.mover)
        for one in mistake.choices
    )


def _is_ruled_out(aim: Aim, position: State) -> bool:
    """Tell whether the mover's sheet makes the aim impossible, whatever the dice may bring."""
    if isinstance(position, yatzy.Position):
        return (
            isinstance(aim, MoveAim) and isinstance(aim.move, yatzy.Enter) and aim.move.field not in position.mine.free
        )
    assert isinstance(position, fritz.Position)
    if not isinstance(aim, MoveAim):
        results = cast(tuple[OutcomeAim, ...], aim)
        on_targets = ((result.verb, Target(result.subject)) for result in results if result.verb in TARGET_VERBS)
        return any(position.standing(target, position.mover) not in _CAN_BE[verb] for verb, target in on_targets)
    try:
        if isinstance(aim.move, Use) and aim.move:
            marked(position, aim.move)
    except IllegalMoveError:
        return True
    return False


def _ends_turn(step: Step) -> bool:
    return ends_turn(GAMES[step.before.game], step)


def _counted_steps(match: Match) -> list[Step]:
    """Return the steps at which somebody chose. An entry that ends a round counts only once it is revealed."""
    entry = match.unconfirmed_turn_end
    unrevealed = entry if entry and match.game.is_mid_round(entry.before) else None
    return [step for step in match.steps if step.is_play and step.before.dice and step is not unrevealed]


def _can_wait(aim: Aim, step: Step, *, patient: bool) -> bool:
    """Tell whether the aim can still be met after a choice that did not meet it."""
    if isinstance(aim, MoveAim):
        return not (aim.now or _ends_turn(step) or type(aim.move) is type(step.move))
    if isinstance(aim, ModelTurn):
        return not _ends_turn(step) and aim.allows(step)
    return patient or not _ends_turn(step) or OutcomeAim("wins") in aim


def _meets(aim: Aim, step: Step, since: State, reader: Seat) -> bool:
    if isinstance(aim, MoveAim):
        return step.before.mover == reader and _has_effect_of(aim, step)
    if isinstance(aim, ModelTurn):
        return step.before.mover == reader and _ends_turn(step) and aim.is_matched_by(step.before, step.move)
    return _ends_turn(step) and all(_achieved(result, step, since, reader) for result in aim)


def _has_effect_of(aim: MoveAim, step: Step) -> bool:
    before, made, wanted = step.before, step.move, aim.move
    if isinstance(made, Roll):
        return wanted == Roll(made.keep)
    if isinstance(made, yatzy.Enter):
        # A zero with tosses in hand is not what "enter full house" asks for.
        return made == wanted and bool(aim.now or score(made.field, before.dice) or before.rolls >= ROLLS_PER_TURN)
    if isinstance(wanted, Use) and aim.points:
        gain = step.after.scores[before.mover] - before.scores[before.mover]
        return isinstance(made, Use) and (made.marks, gain) == (wanted.marks, aim.points)
    if wanted == Penalty():
        return isinstance(made, Penalty)
    try:
        return bool(GAMES[before.game].apply(before, wanted) == step.after)
    except IllegalMoveError:
        return False


def _achieved(result: OutcomeAim, step: Step, since: State, reader: Seat) -> bool:
    after = step.after
    if result.verb == "wins":
        outcome = GAMES[after.game].outcome(after)
        return outcome is not None and outcome.winner == reader
    if result.verb == "scores":
        return _points(after, reader) - _points(since, reader) >= result.subject
    assert isinstance(after, fritz.Position)
    assert isinstance(since, fritz.Position)
    target = Target(result.subject)
    if result.verb == "marks":
        return bool(after.sheets[reader].marks[target] != since.sheets[reader].marks[target])
    change = since.standing(target, reader), after.standing(target, reader)
    if result.verb == "opens":
        return change == (Standing.CONTESTED, Standing.MINE)
    return bool(change[0] != change[1] == Standing.CLOSED)


def _points(position: State, seat: Seat) -> int:
    """Return a seat's points, including its entry that is not yet revealed."""
    if isinstance(position, yatzy.Position) and position.sealed and seat != position.mover:
        return position.sealed.total
    return position.scores[seat]
