"""Parse an exercise's goal, and the mistakes that its author foresees. docs/element.md has the grammar."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from fritz.dice import DICE_COUNT
from fritz.exercises.model_turn import ModelTurn
from fritz.games import AnyGame
from fritz.games.fritz.notation import TARGETS, parse_target
from fritz.games.fritz.rules import Use
from fritz.games.fritz.sheet import Target
from fritz.games.protocol import ROLLS_PER_TURN, Move, NotationError, Roll
from fritz.games.text import quoted, read_number, tidy
from fritz.games.yatzy.rules import Enter, Joker
from fritz.games.yatzy.sheet import score
from fritz.match.events import Step, split_moves

MAX_POINTS = 9999
TARGET_VERBS = ("marks", "opens", "closes")
OUTCOME_VERBS = (*TARGET_VERBS, "scores", "wins")
MOVE_VERBS = ("roll", "toss", "keep", "mark", "collect", "penalty", "joker", "enter")


class MoveAim(NamedTuple):
    """The reader must make this move."""

    move: Move
    points: int = 0
    """The move must collect this many points, on any targets. With 0, the move itself says what to collect."""
    now: bool = False
    """True means that no throw or joker may come before the move."""


class OutcomeAim(NamedTuple):
    """The reader must bring about this outcome. Its subject is a target or a number of points."""

    verb: str
    subject: int = 0


Aim = MoveAim | ModelTurn | tuple[OutcomeAim, ...]
Alternatives = tuple[Aim, ...]
"""Meeting any one of the alternatives is enough."""
Goal = tuple[Alternatives, ...]
"""A goal is a list of stages, which must all be met in order."""
BEST: Goal = (((OutcomeAim("best"),),),)
"""This goal asks that the reader's first choice be as good as any. Only the coach can judge it."""
SOLUTION: Goal = (((OutcomeAim("solution"),),),)
"""This goal asks for a play as good as the author's solution. It stands in until `solution_as_goal` has played that."""
WHOLE_GOALS = {"best": BEST, "solution": SOLUTION}


def parse_goal(text: str, game: AnyGame) -> Goal:
    if whole := WHOLE_GOALS.get(tidy(";".join(split_moves(text)))):
        return whole
    return tuple(tuple(_parse_aim(aim, game) for aim in tidy(stage).split(" or ")) for stage in split_moves(text))


def parse_choice(text: str, game: AnyGame) -> Move:
    """Parse a move as a player chooses it: a throw names the dice to keep, but not the faces that fall."""
    move = game.parse_move(text)
    if isinstance(move, Roll) and move.faces:
        raise NotationError(f"a throw is written by what it keeps, like 'keep 446', not {quoted(text.strip())}")
    if isinstance(move, Roll) and len(move.keep) == DICE_COUNT:
        raise NotationError(f"{quoted(text.strip())} leaves no die to throw")
    return move


def _parse_aim(text: str, game: AnyGame) -> Aim:
    if whole := re.search(r"\b(best|solution)\b", text):
        raise NotationError(f"'{whole[0]}' is a whole goal, and stands alone")
    if text.partition(" ")[0].partition(",")[0] in OUTCOME_VERBS:
        return tuple(_parse_result(clause, game) for clause in text.split(","))
    now, clauses = text.endswith(" now"), text.removesuffix(" now").split(",")
    for clause in clauses:
        if clause.partition(" ")[0] not in MOVE_VERBS:
            moves, outcomes = ", ".join(MOVE_VERBS), ", ".join(OUTCOME_VERBS)
            raise NotationError(f"a goal is either a move ({moves}) or outcomes ({outcomes}), not {quoted(text)}")
    amounts = [clause for clause in clauses if _is_amount(clause)] if game.name == "fritz" else []
    if not amounts:
        return MoveAim(parse_choice(",".join(clauses), game), now=now)
    marks = ",".join(clause for clause in clauses if clause not in amounts)
    move = game.parse_move(marks) if marks else Use()
    if len(amounts) > 1 or not isinstance(move, Use) or move.collects:
        raise NotationError(f"only marks can stand beside {quoted(amounts[0])}, which is all the points of the turn")
    return MoveAim(move, read_number(amounts[0].removeprefix("collect "), "the points", MAX_POINTS, least=1), now)


def _is_amount(clause: str) -> bool:
    return bool(re.fullmatch(r"collect \d+", clause)) and clause.removeprefix("collect ") not in TARGETS


def _parse_result(clause: str, game: AnyGame) -> OutcomeAim:
    verb, _, subject = clause.partition(" ")
    if clause == "wins":
        return OutcomeAim(verb)
    if verb == "scores":
        return OutcomeAim(verb, read_number(subject, "the points", MAX_POINTS, least=1))
    if verb not in TARGET_VERBS:
        raise NotationError(f"an outcome is marks, opens or closes TARGET, scores N, or wins, not {quoted(clause)}")
    if game.name != "fritz":
        raise NotationError(f"{quoted(clause)} is for Fritz; the outcomes of Yatzy Duel are scores N and wins")
    if (target := parse_target(subject)) == Target.UNICORN:
        raise NotationError("the Unicorn has no boxes; write 'collect unicorn'")
    return OutcomeAim(verb, target)


class MoveKind(StrEnum):
    """A kind stands for many moves at once, such as every roll."""

    ROLL = "any roll"
    TOSS = "any toss"
    EXTRA_ROLL = "any extra roll"
    MARK = "any mark"
    COLLECT = "any collect"
    JOKER = "any joker"
    ENTRY = "any entry"
    ZERO = "any zero"

    def covers(self, step: Step) -> bool:
        match step.move:
            case Roll() if step.before.rolls >= ROLLS_PER_TURN:
                return self in (MoveKind.ROLL, MoveKind.TOSS, MoveKind.EXTRA_ROLL)
            case Roll():
                return self in (MoveKind.ROLL, MoveKind.TOSS)
            case Use(marks, collects):
                return bool((self == MoveKind.MARK and marks) or (self == MoveKind.COLLECT and collects))
            case Enter(field):
                return self == MoveKind.ENTRY or (self == MoveKind.ZERO and not score(field, step.before.dice))
        return self == MoveKind.JOKER and isinstance(step.move, Joker)


_KINDS = {
    "fritz": (MoveKind.ROLL, MoveKind.EXTRA_ROLL, MoveKind.MARK, MoveKind.COLLECT),
    "yatzy": (MoveKind.TOSS, MoveKind.JOKER, MoveKind.ENTRY, MoveKind.ZERO),
}


class Mistake(NamedTuple):
    choices: tuple[Aim | MoveKind, ...]
    words: str


def parse_mistakes(text: str, game: AnyGame) -> tuple[Mistake, ...]:
    return tuple(_parse_mistake(entry, game) for entry in split_mistakes(text))


def split_mistakes(text: str) -> list[str]:
    return [entry.strip().replace(r"\|", "|") for entry in re.split(r"(?<!\\)\|", text) if entry.strip()]


def join_mistakes(entries: Iterable[str]) -> str:
    return " | ".join(entry.replace("|", r"\|") for entry in entries)


def _parse_mistake(entry: str, game: AnyGame) -> Mistake:
    choices, _, words = entry.partition(":")
    if not (choices.strip() and words.strip()):
        raise NotationError(f"each is a move, a colon and your words, with | between them, not {quoted(entry)}")
    return Mistake(tuple(_parse_wrong_choice(one, game) for one in tidy(choices).split(" or ")), words.strip())


def _parse_wrong_choice(text: str, game: AnyGame) -> Aim | MoveKind:
    if text.partition(" ")[0] in ("any", "extra"):
        kinds = _KINDS[game.name]
        if text not in (*kinds, MoveKind.ROLL, MoveKind.TOSS):
            raise NotationError(f"in this game the kinds of move are {', '.join(kinds)}, not {quoted(text)}")
        return MoveKind(text)
    goal = parse_goal(text, game)
    if len(goal) != 1 or goal in WHOLE_GOALS.values():
        raise NotationError(f"a mistake is one move or one turn's outcome, not {quoted(text)}")
    aim = goal[0][0]
    return aim._replace(now=True) if isinstance(aim, MoveAim) else aim  # So a zero, too, is that entry.
