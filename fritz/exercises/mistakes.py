"""Parse the mistakes that an author foresees, each with its own words. docs/element.md has the grammar."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from fritz.exercises.goals import WHOLE_GOALS, Aim, MoveAim, parse_goal
from fritz.games import AnyGame
from fritz.games.fritz.rules import Use
from fritz.games.protocol import ROLLS_PER_TURN, NotationError, Roll
from fritz.games.text import quoted, tidy
from fritz.games.yatzy.rules import Enter, Joker
from fritz.games.yatzy.sheet import score
from fritz.match.events import Step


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
    return Mistake(tuple(_parse_choice(one, game) for one in tidy(choices).split(" or ")), words.strip())


def _parse_choice(text: str, game: AnyGame) -> Aim | MoveKind:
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
