"""This module defines the moves of Fritz and what they do. F1 to F9 are the rulings in docs/rules.md."""

from typing import NamedTuple

from fritz.dice import Dice, keeps
from fritz.games.fritz.hits import Spread, can_act, spreads, unbeaten_spreads
from fritz.games.fritz.sheet import ALL_BOXES, Box, Sheet, Standing, Target, standing
from fritz.games.protocol import ROLLS_PER_TURN, SEATS, IllegalMoveError, Move, Outcome, Roll, Seat, replaced
from fritz.games.refusals import Reason


class Position(NamedTuple):
    sheets: tuple[Sheet, Sheet] = (Sheet(), Sheet())
    mover: Seat = 0
    dice: Dice = ()
    rolls: int = 0

    @property
    def game(self) -> str:
        return "fritz"

    @property
    def scores(self) -> tuple[int, int]:
        return self.sheets[0].points, self.sheets[1].points

    @property
    def mine(self) -> Sheet:
        return self.sheets[self.mover]

    @property
    def theirs(self) -> Sheet:
        return self.sheets[1 - self.mover]

    def standing(self, target: Target, seat: Seat) -> Standing:
        if target == Target.UNICORN:
            return Standing.MINE
        return standing(self.sheets[seat].marks[target], self.sheets[1 - seat].marks[target])

    def with_sheet(self, seat: Seat, sheet: Sheet) -> "Position":
        return Position(replaced(self.sheets, seat, sheet), self.mover, self.dice, self.rolls)


class Collect(NamedTuple):
    """A collect takes points from one target. If it names no dice, it takes as many points as the spare dice give."""

    target: Target
    dice: Dice = ()


class Use(Move):
    """This move is all that a turn marks and collects. The rules work out which die goes where."""

    marks: tuple[Box, ...] = ()
    collects: tuple[Collect, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "marks", tuple(sorted(self.marks)))
        object.__setattr__(self, "collects", tuple(sorted(self.collects)))

    def __bool__(self) -> bool:
        return bool(self.marks or self.collects)


class Penalty(Move):
    """This move ends a turn whose dice are useless. The box may be left out when there is no choice."""

    box: Box | None = None


FritzMove = Roll | Use | Penalty


def start(first: Seat = 0) -> Position:
    return Position(mover=first)


def outcome(position: Position) -> Outcome | None:
    """Return the winner, who needs a finished sheet and more points at once (ruling F7), or None."""
    for seat in SEATS:
        sheet = position.sheets[seat]
        if sheet.finished and sheet.points > position.sheets[1 - seat].points:
            return Outcome(seat)
    return None


def scores_unicorn(position: Position, move: Move) -> bool:
    return isinstance(move, Use) and any(collect.target == Target.UNICORN for collect in move.collects)


def can_roll(position: Position) -> bool:
    return position.rolls < ROLLS_PER_TURN or position.mine.extra_rolls > 0


def must_take_penalty(position: Position) -> bool:
    """Tell whether the dice as they lie can neither mark nor collect (ruling F1)."""
    return bool(position.dice) and not can_act(position.mine.marks, position.theirs.marks, position.dice)


def legal_moves(position: Position) -> list[FritzMove]:
    """List every roll that may be chosen, and one move for each distinct way to end the turn."""
    if outcome(position):
        return []
    if not position.dice:
        return [Roll()]
    rolls = [Roll(keep) for keep in keeps(position.dice)] if can_roll(position) else []
    return [*rolls, *turn_ends(position)]


def turn_ends(position: Position) -> list[Use] | list[Penalty]:
    found = {(one.marks, one.points): one for one in spreads(position.mine.marks, position.theirs.marks, position.dice)}
    return [use_of(position, spread) for spread in found.values()] or penalties(position.theirs)


def whole_uses(position: Position) -> list[Use]:
    """List the uses of the dice that no other use beats in both marks and points."""
    unbeaten = unbeaten_spreads(position.mine.marks, position.theirs.marks, position.dice)
    return [use_of(position, spread) for spread in unbeaten]


def penalties(theirs: Sheet) -> list[Penalty]:
    """List the penalties that can be drawn on the opponent's sheet."""
    if theirs.half:
        return [Penalty(theirs.half)]
    return [Penalty(box) for box in ALL_BOXES if theirs.has_room(box)] or [Penalty()]


def use_of(position: Position, spread: Spread) -> Use:
    """Return the move that plays a spread. It names dice only if it takes fewer points than it could."""
    greedy = Use(spread.marks, tuple(map(Collect, spread.targets)))
    richest = find_spread(position, greedy)
    if richest and richest.points == spread.points:
        return greedy
    return Use(spread.marks, tuple(Collect(target, spread.collected_with(target)) for target in spread.targets))


def find_spread(position: Position, use: Use) -> Spread | None:
    """Share out the dice to do all that `use` asks, for the most points in the fewest hits, or return None."""
    targets = tuple(collect.target for collect in use.collects)
    fitting = (
        spread
        for spread in spreads(position.mine.marks, position.theirs.marks, position.dice)
        if spread.marks == use.marks
        and spread.targets == targets
        and all(not dice or spread.collected_with(target) == dice for target, dice in use.collects)
    )
    return max(fitting, key=lambda spread: (spread.points, -len(spread.actions)), default=None)


def apply(position: Position, move: FritzMove) -> Position:
    """Return the position after a move. An illegal move raises `IllegalMoveError`."""
    if outcome(position):
        raise IllegalMoveError(Reason.GAME_OVER)
    match move:
        case Roll():
            return _rolled(position, move)
        case Use() | Penalty() if not position.dice:
            raise IllegalMoveError(Reason.ROLL_FIRST)
        case Use():
            return _turn_over(position, _used(position, move), position.theirs)
        case Penalty():
            return _turn_over(position, position.mine, _penalised(position, move.box))
    raise IllegalMoveError(Reason.WRONG_GAME)


def _rolled(position: Position, roll: Roll) -> Position:
    if not can_roll(position):
        raise IllegalMoveError(Reason.NO_ROLLS_LEFT)
    mine = position.mine
    if position.rolls >= ROLLS_PER_TURN:
        mine = mine._replace(extra_rolls=mine.extra_rolls - 1)
    sheets = replaced(position.sheets, position.mover, mine)
    return Position(sheets, position.mover, roll.landed(position.dice), position.rolls + 1)


def marked(position: Position, use: Use) -> Sheet:
    """Return the mover's sheet with the crosses of `use`. Raise `IllegalMoveError` if no dice could allow it."""
    if not use:
        raise IllegalMoveError(Reason.NO_ACTION)
    sheet = position.mine
    for box in use.marks:
        if box not in ALL_BOXES:
            raise IllegalMoveError(Reason.NO_SUCH_BOX)
        if not sheet.has_room(box):
            raise IllegalMoveError(Reason.BOX_TAKEN)
        sheet = sheet.crossed(box)
    for collect in use.collects:
        held = position.with_sheet(position.mover, sheet).standing(collect.target, position.mover)
        if held != Standing.MINE:
            raise IllegalMoveError(Reason.CLOSED if held == Standing.CLOSED else Reason.NOT_OPEN)
    return sheet


def _used(position: Position, use: Use) -> Sheet:
    sheet = marked(position, use)
    spread = find_spread(position, use)
    if spread is None:
        raise IllegalMoveError(Reason.DICE_DO_NOT_FIT)
    return sheet.paid(spread.points)


def _penalised(position: Position, box: Box | None) -> Sheet:
    if not must_take_penalty(position):
        raise IllegalMoveError(Reason.NO_PENALTY)
    theirs = position.theirs
    allowed = [penalty.box for penalty in penalties(theirs)]
    if box is None and len(allowed) == 1:
        box = allowed[0]
    if box not in allowed:
        raise IllegalMoveError(Reason.FINISH_THE_HALF if theirs.half else Reason.PICK_A_BOX)
    return theirs.penalised(box) if box else theirs.paid(sum(position.dice))


def _turn_over(position: Position, mine: Sheet, theirs: Sheet) -> Position:
    return Position(replaced((theirs, theirs), position.mover, mine), 1 - position.mover)
