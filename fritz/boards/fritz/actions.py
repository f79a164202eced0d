from fritz.boards.common.board import BoardAction
from fritz.boards.common.scene import Question, Scene
from fritz.dice import Dice, write_faces
from fritz.games.fritz.notation import box_text, format_move, target_text
from fritz.games.fritz.rules import Position, Use
from fritz.games.fritz.sheet import Box, Target
from fritz.games.protocol import Seat


class WhichDice(Question):
    """The scorepad asks which dice were collected. `so_far` holds the first part of an answer in two parts."""

    target: Target
    so_far: Dice = ()


class WhichPenalty(Question):
    """The board asks where the penalty goes, or how many pips it pays."""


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
    """This crosses off one of a player's extra rolls on the scorepad."""

    seat: Seat


class GiveBack(BoardAction):
    """This gives a player back an extra roll that was crossed off on the scorepad."""

    seat: Seat
