"""Taps on the Fritz board, and the questions that the scorepad asks."""

from fritz.boards.common.board import BoardAction
from fritz.boards.common.scene import Question, Scene
from fritz.dice import Dice, write_faces
from fritz.games.fritz.notation import box_text, format_move, target_text
from fritz.games.fritz.rules import Position, Use
from fritz.games.fritz.sheet import Box, Target
from fritz.games.protocol import Seat


class WhichDice(Question):
    target: Target
    so_far: Dice = ()


class WhichPenalty(Question):
    pass


FritzQuestion = WhichDice | WhichPenalty
FritzScene = Scene[Position, FritzQuestion]


class TapBox(BoardAction, verb="mark"):
    target: Target
    place: int

    def subject(self) -> str:
        return f"{target_text(self.target)} {self.place}"


class TapTarget(BoardAction, verb="collect"):
    target: Target

    def subject(self) -> str:
        return target_text(self.target)


class TapTheirBox(BoardAction, verb="penalty"):
    box: Box

    def subject(self) -> str:
        return box_text(self.box)


class Choose(BoardAction):
    use: Use

    def subject(self) -> str:
        return format_move(self.use)


class RollExtra(BoardAction, verb="extra"):
    pass


class AskForPenalty(BoardAction):
    pass


class AnswerDice(BoardAction, verb="dice"):
    dice: Dice

    def subject(self) -> str:
        return write_faces(self.dice)


class AnswerPips(BoardAction, verb="pips"):
    pips: int


class CrossOff(BoardAction):
    """An extra roll."""

    seat: Seat


class GiveBack(BoardAction):
    """An extra roll."""

    seat: Seat
