"""These are the taps on the Yatzy Duel board, and the two questions that a joker asks."""

from fritz.boards.common.board import BoardAction
from fritz.boards.common.scene import Question, Scene
from fritz.games.yatzy.notation import field_text
from fritz.games.yatzy.rules import Position
from fritz.games.yatzy.sheet import Field


class WhichDie(Question):
    pass


class WhichFace(Question):
    place: int
    advised: int = 0


YatzyQuestion = WhichDie | WhichFace
YatzyScene = Scene[Position, YatzyQuestion]


class TapField(BoardAction, verb="field"):
    field: Field

    def subject(self) -> str:
        return field_text(self.field)


class TapJoker(BoardAction, verb="joker"):
    pass


class AnswerFace(BoardAction, verb="face"):
    face: int
