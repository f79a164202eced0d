"""With real dice, the scorepad is told only what a player did, and accepts it if some five dice would allow it."""

from functools import cache, lru_cache
from typing import cast

from fritz.dice import DICE_COUNT, ROLLS, Dice, ascending
from fritz.games.fritz import FRITZ, notation, rules
from fritz.games.fritz.hits import can_act, hits
from fritz.games.fritz.rules import Collect, Penalty, Position, Use
from fritz.games.fritz.sheet import ALL_BOXES, EXTRA_ROLLS, FACE_OF, Box, Marks, Target
from fritz.games.protocol import SEATS, Game, IllegalMoveError, Move, Seat
from fritz.games.refusals import Reason
from fritz.games.text import read_number, tidy
from fritz.values import replace


class ExtraRoll(Move):
    """This move crosses off one of a player's extra rolls, or gives back one that was crossed off by mistake."""

    seat: Seat
    back: bool = False


class PipsPenalty(Move):
    """This move takes the penalty against a finished sheet, so the opponent gets the pips as points."""

    pips: int


PadMove = Use | Penalty | PipsPenalty | ExtraRoll


@cache
def possible_hits(target: Target) -> tuple[Dice, ...]:
    """List every group of dice with which a player could collect on this target in one turn."""
    single = sorted({group for roll in ROLLS for group in hits(target, roll)})
    double = [one + other for one in single for other in single if one <= other] if target == Target.PAIR else []
    return (*single, *double)


@lru_cache(maxsize=8)
def useless_rolls(mine: Marks, theirs: Marks) -> tuple[Dice, ...]:
    return tuple(roll for roll in ROLLS if not can_act(mine, theirs, roll))


def penalty_pips(position: Position) -> list[int]:
    """List the sums of pips that useless dice can have in this position."""
    return sorted({sum(roll) for roll in useless_rolls(position.mine.marks, position.theirs.marks)})


def _some_dice_for(box: Box) -> Dice:
    return (FACE_OF[box.target],) * box.dots if box.dots else possible_hits(box.target)[0]


def _dice_for(position: Position, use: Use) -> Dice:
    rules.marked(position, use)
    if not all(collect.dice for collect in use.collects):
        raise IllegalMoveError(Reason.SAY_THE_DICE)
    groups = [*map(_some_dice_for, use.marks), *(collect.dice for collect in use.collects)]
    needed = [face for group in groups for face in group]
    if len(needed) > DICE_COUNT:
        raise IllegalMoveError(Reason.NO_FIVE_DICE)
    return ascending(needed + [1] * (DICE_COUNT - len(needed)))


def _useless_dice(position: Position, move: Penalty | PipsPenalty) -> Dice:
    if position.theirs.finished != isinstance(move, PipsPenalty):
        raise IllegalMoveError(Reason.SAY_THE_DICE if position.theirs.finished else Reason.PICK_A_BOX)
    for roll in useless_rolls(position.mine.marks, position.theirs.marks):
        if isinstance(move, Penalty) or sum(roll) == move.pips:
            return roll
    raise IllegalMoveError(Reason.NO_USELESS_DICE)


def dice_for(position: Position, move: Use | Penalty | PipsPenalty) -> Dice:
    """Find five dice that would allow this move, or raise `IllegalMoveError`."""
    return _dice_for(position, move) if isinstance(move, Use) else _useless_dice(position, move)


def apply(position: Position, move: PadMove) -> Position:
    if rules.outcome(position):
        raise IllegalMoveError(Reason.GAME_OVER)
    match move:
        case ExtraRoll(seat, back):
            sheet = position.sheets[seat]
            left = sheet.extra_rolls + (1 if back else -1)
            if not 0 <= left <= EXTRA_ROLLS:
                raise IllegalMoveError(Reason.NONE_CROSSED_OFF if back else Reason.NO_EXTRA_ROLLS)
            return position.with_sheet(seat, sheet._replace(extra_rolls=left))
        case Use() | Penalty():
            return rules.apply(position._replace(dice=dice_for(position, move)), move)
        case PipsPenalty():
            return rules.apply(position._replace(dice=dice_for(position, move)), Penalty())
    raise IllegalMoveError(Reason.WRONG_GAME)


def allows(position: Position, move: PadMove) -> bool:
    try:
        apply(position, move)
    except IllegalMoveError:
        return False
    return True


def simple_moves(position: Position) -> list[PadMove]:
    """List the legal moves that do one thing. Whole turns are too many to list."""
    moves: list[PadMove] = [*map(ExtraRoll, SEATS), *map(PipsPenalty, penalty_pips(position))]
    moves += [*(Use((box,)) for box in ALL_BOXES), *map(Penalty, ALL_BOXES)]
    moves += [Use((), (Collect(target, dice),)) for target in Target for dice in possible_hits(target)]
    return [move for move in moves if allows(position, move)]


def parse_move(text: str) -> PadMove:
    verb, _, number = tidy(text).partition(" ")
    if verb == "extra":
        seat = read_number(number.removesuffix(" back"), "the player of an extra roll", 2, least=1) - 1
        return ExtraRoll(seat, back=number.endswith(" back"))
    if verb == "pips":
        return PipsPenalty(read_number(number, "the pips of a penalty", 30, least=5))
    move = notation.parse_move(text)
    if isinstance(move, Use | Penalty):
        return move
    raise IllegalMoveError(Reason.WRONG_GAME)


def format_move(move: PadMove) -> str:
    match move:
        case ExtraRoll(seat, back):
            return f"extra {seat + 1}" + " back" * back
        case PipsPenalty(pips):
            return f"pips {pips}"
        case _:
            return notation.format_move(move)


SCOREPAD = replace(
    cast(Game[Position, PadMove], FRITZ),
    legal_moves=simple_moves,
    apply=apply,
    ends_turn=lambda move: not isinstance(move, ExtraRoll),
    parse_move=parse_move,
    format_move=format_move,
)
