"""This module defines the moves of Yatzy Duel and what they do. Y1 to Y7 are the rulings in docs/rules.md."""

from typing import NamedTuple

from fritz.dice import FACES, Dice, ascending, keeps, without
from fritz.games.protocol import ROLLS_PER_TURN, IllegalMoveError, Move, Order, Outcome, Roll, Seat, replaced
from fritz.games.refusals import Reason
from fritz.games.yatzy.sheet import FIELDS, Field, Sheet, score

ROUNDS = len(FIELDS)


class Position(NamedTuple):
    sheets: tuple[Sheet, Sheet] = (Sheet(), Sheet())
    """The sheets are as they were at the start of the round, except for the jokers that the mover has spent."""
    mover: Seat = 0
    dice: Dice = ()
    rolls: int = 0
    jokers_spent: int = 0
    """This is the number of jokers that the mover has spent in this turn."""
    sealed: Sheet | None = None
    """This is the other player's sheet after their turn in this round. It is hidden until the round ends."""
    order: Order = Order.SWAP

    @property
    def game(self) -> str:
        return "yatzy"

    @property
    def scores(self) -> tuple[int, int]:
        return self.sheets[0].total, self.sheets[1].total

    @property
    def mine(self) -> Sheet:
        return self.sheets[self.mover]

    @property
    def round(self) -> int:
        return self.mine.filled + 1


class Joker(Move):
    """This move spends a joker to turn one die from one face to another."""

    old: int
    new: int


class Enter(Move):
    """This move fills a field with what the dice score there, and ends the turn."""

    field: Field


YatzyMove = Roll | Joker | Enter


def start(first: Seat = 0) -> Position:
    return Position(mover=first)


def outcome(position: Position) -> Outcome | None:
    if position.round <= ROUNDS:
        return None
    first, second = position.scores
    return Outcome(None if first == second else int(second > first))


def view(position: Position, seat: Seat) -> Position:
    """Return the position without the other player's entry, tosses and jokers of this round (ruling Y2)."""
    if seat == position.mover:
        return position._replace(sealed=None)
    return Position(_round_start(position), position.mover, order=position.order)


def _round_start(position: Position) -> tuple[Sheet, Sheet]:
    mine = position.mine._replace(jokers=position.mine.jokers + position.jokers_spent)
    return replaced(position.sheets, position.mover, mine)


def scores_yatzy(position: Position, move: Move) -> bool:
    return move == Enter(Field.YATZY) and score(Field.YATZY, position.dice) > 0


def can_roll(position: Position) -> bool:
    return position.rolls < ROLLS_PER_TURN


def legal_moves(position: Position) -> list[YatzyMove]:
    if outcome(position):
        return []
    if not position.dice:
        return [Roll()]
    moves: list[YatzyMove] = [Roll(keep) for keep in keeps(position.dice)] if can_roll(position) else []
    if position.mine.jokers:
        moves += [Joker(old, new) for old in sorted(set(position.dice)) for new in FACES if new != old]
    return moves + [Enter(field) for field in position.mine.free]


def apply(position: Position, move: YatzyMove) -> Position:
    """Return the position after a move. An illegal move raises `IllegalMoveError`."""
    if outcome(position):
        raise IllegalMoveError(Reason.GAME_OVER)
    match move:
        case Roll() if not can_roll(position):
            raise IllegalMoveError(Reason.NO_ROLLS_LEFT)
        case Roll():
            return position._replace(dice=move.landed(position.dice), rolls=position.rolls + 1)
        case Joker() | Enter() if not position.dice:
            raise IllegalMoveError(Reason.ROLL_FIRST)
        case Joker():
            return _with_joker(position, move)
        case Enter():
            return _entered(position, move.field)
    raise IllegalMoveError(Reason.WRONG_GAME)


def _with_joker(position: Position, joker: Joker) -> Position:
    if not position.mine.jokers:
        raise IllegalMoveError(Reason.NO_JOKERS)
    others = without(position.dice, (joker.old,))
    if others is None:
        raise IllegalMoveError(Reason.NOT_ON_TABLE)
    if joker.new == joker.old or joker.new not in FACES:
        raise IllegalMoveError(Reason.SAME_FACE)
    mine = position.mine._replace(jokers=position.mine.jokers - 1)
    return position._replace(
        sheets=replaced(position.sheets, position.mover, mine),
        dice=ascending((*others, joker.new)),
        jokers_spent=position.jokers_spent + 1,
    )


def _entered(position: Position, field: Field) -> Position:
    if field not in position.mine.free:
        raise IllegalMoveError(Reason.FIELD_TAKEN)
    mover, order = position.mover, position.order
    mine = position.mine.entered(field, position.dice)
    if order == Order.ALONE:
        return Position((mine, mine), mover, order=order)
    if position.sealed is None:
        return Position(_round_start(position), 1 - mover, sealed=mine, order=order)
    sheets = replaced((position.sealed, position.sealed), mover, mine)
    return Position(sheets, mover if order == Order.SWAP else 1 - mover, order=order)
