"""An exercise's goal: its text, and the verdict on a match. docs/element.md has the grammar."""

import re
from enum import Enum
from typing import Any, NamedTuple

from fritz.dice import DICE_COUNT, FACES
from fritz.games import GAMES, AnyGame
from fritz.games.fritz.notation import TARGETS, parse_target
from fritz.games.fritz.rules import Penalty, Use, marked
from fritz.games.fritz.sheet import Standing, Target
from fritz.games.protocol import IllegalMoveError, NotationError, Roll, Seat
from fritz.games.text import quoted, read_number, tidy
from fritz.games.yatzy import rules as yatzy
from fritz.games.yatzy.sheet import score
from fritz.session.match import Match, Step
from fritz.session.record import AWAY_SEAT, split_moves
from fritz.session.turns import ends_turn

MAX_POINTS = 9999
TARGET_VERBS = ("marks", "opens", "closes")
OUTCOME_VERBS = (*TARGET_VERBS, "scores", "wins")
MOVE_VERBS = ("roll", "toss", "keep", "mark", "collect", "penalty", "joker", "enter")
_UNFINISHED = (Standing.CONTESTED, Standing.THEIRS)
_CAN_BE = {"marks": _UNFINISHED, "opens": _UNFINISHED[:1], "closes": (*_UNFINISHED, Standing.MINE)}


class Play(NamedTuple):
    """A move to make."""

    move: object
    points: int = 0
    """What it must collect, on whichever targets. With 0, the move itself says."""
    now: bool = False
    """No throw or joker may come first."""


class Feat(NamedTuple):
    """An outcome to bring about: its verb, with a target or a number of points."""

    verb: str
    subject: int = 0


Aim = Play | tuple[Feat, ...]
Stage = tuple[Aim, ...]
"""Any one of these will do."""
Goal = tuple[Stage, ...]
"""All of these, in order."""


class Verdict(Enum):
    RIGHT = "right"
    WRONG = "wrong"
    STOPPED = "stopped"
    """The turns are played, and there was no goal."""


def parse_goal(text: str, game: AnyGame) -> Goal:
    return tuple(tuple(_parse_aim(aim, game) for aim in tidy(stage).split(" or ")) for stage in split_moves(text))


def parse_choice(text: str, game: AnyGame) -> object:
    """A move as a player chooses it, which leaves what falls to the dice."""
    move = game.parse_move(text)
    if isinstance(move, Roll) and move.faces:
        raise NotationError(f"a throw is written by what it keeps, like 'keep 446', not {quoted(text.strip())}")
    if isinstance(move, Roll) and len(move.keep) == DICE_COUNT:
        raise NotationError(f"{quoted(text.strip())} leaves no die to throw")
    return move


def _parse_aim(text: str, game: AnyGame) -> Aim:
    if text.partition(" ")[0].partition(",")[0] in OUTCOME_VERBS:
        return tuple(_parse_feat(clause, game) for clause in text.split(","))
    now, clauses = text.endswith(" now"), text.removesuffix(" now").split(",")
    for clause in clauses:
        if clause.partition(" ")[0] not in MOVE_VERBS:
            moves, outcomes = ", ".join(MOVE_VERBS), ", ".join(OUTCOME_VERBS)
            raise NotationError(f"a goal is either a move ({moves}) or outcomes ({outcomes}), not {quoted(text)}")
    amounts = [clause for clause in clauses if _is_amount(clause)] if game.name == "fritz" else []
    if not amounts:
        return Play(parse_choice(",".join(clauses), game), now=now)
    marks = ",".join(clause for clause in clauses if clause not in amounts)
    move = game.parse_move(marks) if marks else Use()
    if len(amounts) > 1 or not isinstance(move, Use) or move.collects:
        raise NotationError(f"only marks can stand beside {quoted(amounts[0])}, which is all the points of the turn")
    return Play(move, read_number(amounts[0].removeprefix("collect "), "the points", MAX_POINTS, least=1), now)


def _is_amount(clause: str) -> bool:
    return bool(re.fullmatch(r"collect \d+", clause)) and clause.removeprefix("collect ") not in TARGETS


def _parse_feat(clause: str, game: AnyGame) -> Feat:
    verb, _, subject = clause.partition(" ")
    if clause == "wins":
        return Feat(verb)
    if verb == "scores":
        return Feat(verb, read_number(subject, "the points", MAX_POINTS, least=1))
    if verb not in TARGET_VERBS:
        raise NotationError(f"an outcome is marks, opens or closes TARGET, scores N, or wins, not {quoted(clause)}")
    if game.name != "fritz":
        raise NotationError(f"{quoted(clause)} is for Fritz; the outcomes of Yatzy Duel are scores N and wins")
    if (target := parse_target(subject)) == Target.UNICORN:
        raise NotationError("the Unicorn has no boxes; write 'collect unicorn'")
    return Feat(verb, target)


def judge(goal: Goal, turns: int, match: Match) -> Verdict | None:
    """Why play must stop, or None while it goes on. With 0 `turns` there is no limit."""
    steps = _counted_steps(match)
    at_limit = 0 < turns <= sum(map(ends_turn, steps))
    if not goal:
        return Verdict.STOPPED if at_limit and not match.outcome else None
    reader = 1 - AWAY_SEAT if match.record.has_opponent_away else match.first.mover
    met = _follow(goal, steps, match.first, reader, patient=turns > 0)
    if at_limit or match.outcome or met is False:
        return Verdict.RIGHT if met else Verdict.WRONG
    return Verdict.RIGHT if met and not turns else None


def is_hopeless(goal: Goal, turns: int, match: Match) -> bool:
    """Whether every first choice is wrong, which is an author's slip."""
    if not goal or match.record.is_away(match.mover):
        return False
    if all(_is_ruled_out(aim, match.position) for aim in goal[0]):
        return True
    moves = match.game.legal_moves(match.position)
    played = (match.play(move.showing(FACES) if isinstance(move, Roll) else move) for move in moves)
    return all(judge(goal, turns, after) == Verdict.WRONG for after in played)


def _is_ruled_out(aim: Aim, position: Any) -> bool:
    """By the mover's sheet, whatever the dice may bring."""
    if not isinstance(aim, Play):
        on_targets = ((feat.verb, Target(feat.subject)) for feat in aim if feat.verb in TARGET_VERBS)
        return any(position.standing(target, position.mover) not in _CAN_BE[verb] for verb, target in on_targets)
    if isinstance(aim.move, yatzy.Enter):
        return aim.move.field not in position.mine.free
    try:
        if isinstance(aim.move, Use) and aim.move:
            marked(position, aim.move)
    except IllegalMoveError:
        return True
    return False


def _counted_steps(match: Match) -> list[Step]:
    """The choices made. An entry that ends a round counts once it is revealed."""
    entry = match.unpassed_entry
    unrevealed = entry if entry and entry.before.sealed else None
    return [step for step in match.steps if step.is_play and step.before.dice and step is not unrevealed]


def _follow(goal: Goal, steps: list[Step], since: Any, reader: Seat, *, patient: bool) -> bool | None:
    """Whether the steps meet the goal. None means not yet."""
    stages = list(goal)
    for step in steps:
        if any(_meets(aim, step, since, reader) for aim in stages[0]):
            stages, since = stages[1:], step.after
            if not stages:
                return True
        elif step.before.mover == reader and not any(_can_wait(aim, step, patient) for aim in stages[0]):
            return False
    return None


def _can_wait(aim: Aim, step: Step, patient: bool) -> bool:
    """Whether the aim is still open after a choice that did not meet it."""
    if isinstance(aim, Play):
        return not (aim.now or ends_turn(step) or type(aim.move) is type(step.move))
    return patient or not ends_turn(step) or Feat("wins") in aim


def _meets(aim: Aim, step: Step, since: Any, reader: Seat) -> bool:
    if isinstance(aim, Play):
        return step.before.mover == reader and _has_effect_of(aim, step)
    return ends_turn(step) and all(_achieved(feat, step, since, reader) for feat in aim)


def _has_effect_of(aim: Play, step: Step) -> bool:
    before, made, wanted = step.before, step.move, aim.move
    if isinstance(made, Roll):
        return wanted == Roll(made.keep)
    if isinstance(made, yatzy.Enter):
        # A zero with tosses in hand is not what "enter full house" asks for.
        return made == wanted and bool(aim.now or score(made.field, before.dice) or not yatzy.can_roll(before))
    if isinstance(wanted, Use) and aim.points:
        gain = step.after.scores[before.mover] - before.scores[before.mover]
        return isinstance(made, Use) and (made.marks, gain) == (wanted.marks, aim.points)
    if wanted == Penalty():
        return isinstance(made, Penalty)
    try:
        return bool(GAMES[before.game].apply(before, wanted) == step.after)
    except IllegalMoveError:
        return False


def _achieved(feat: Feat, step: Step, since: Any, reader: Seat) -> bool:
    after = step.after
    if feat.verb == "wins":
        outcome = GAMES[after.game].outcome(after)
        return outcome is not None and outcome.winner == reader
    if feat.verb == "scores":
        return _points(after, reader) - _points(since, reader) >= feat.subject
    target = Target(feat.subject)
    if feat.verb == "marks":
        return bool(after.sheets[reader].marks[target] != since.sheets[reader].marks[target])
    change = since.standing(target, reader), after.standing(target, reader)
    if feat.verb == "opens":
        return change == (Standing.CONTESTED, Standing.MINE)
    return bool(change[0] != change[1] == Standing.CLOSED)


def _points(position: Any, seat: Seat) -> int:
    """With the seat's own sealed entry."""
    if isinstance(position, yatzy.Position) and position.sealed and seat != position.mover:
        return position.sealed.total
    points: int = position.scores[seat]
    return points
