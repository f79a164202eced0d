"""Sum Up is the smallest real game, and the recipe for adding one: rules, notation, words, a board and one spec.

Each player has two turns. In a turn you roll up to three times, holding any dice, and then take their sum.
The higher total wins. To register the game, put `SPEC` into `fritz.games.registry.SPECS` under the name "toy".
"""

from typing import NamedTuple

from fritz.boards.common import parts
from fritz.boards.common.board import Board
from fritz.boards.common.words import Heading, Labels, Words
from fritz.dice import DICE_COUNT, Dice, keeps
from fritz.games.protocol import ROLLS_PER_TURN, Game, IllegalMoveError, Move, NotationError, Outcome, Roll, replaced
from fritz.games.refusals import Reason
from fritz.games.registry import GameSpec
from fritz.games.text import quoted, read_number, read_parts, read_roll, tidy, write_position, write_roll
from fritz.shell.graphics.art import die
from fritz.shell.html import tag
from fritz.shell.wording import faces

TURNS = 2

# 1. The rules are a frozen position, the game's own moves, and pure functions.


class Position(NamedTuple):
    scores: tuple[int, int] = (0, 0)
    turns_left: tuple[int, int] = (TURNS, TURNS)
    mover: int = 0
    dice: Dice = ()
    rolls: int = 0
    game: str = "toy"


class Take(Move):
    """This move ends the turn, and scores the sum of the dice."""


def outcome(position):
    if position.turns_left[position.mover]:
        return None
    first, second = position.scores
    return Outcome(None if first == second else int(second > first))


def legal_moves(position):
    if outcome(position):
        return []
    if not position.dice:
        return [Roll()]
    return [Take(), *(Roll(keep) for keep in keeps(position.dice) if position.rolls < ROLLS_PER_TURN)]


def apply(position, move):
    if outcome(position):
        raise IllegalMoveError(Reason.GAME_OVER)
    if isinstance(move, Roll):
        if position.rolls == ROLLS_PER_TURN:
            raise IllegalMoveError(Reason.NO_ROLLS_LEFT)
        return position._replace(dice=move.landed(position.dice), rolls=position.rolls + 1)
    if not position.dice:
        raise IllegalMoveError(Reason.ROLL_FIRST)
    mover = position.mover
    scores = replaced(position.scores, mover, position.scores[mover] + sum(position.dice))
    return Position(scores, replaced(position.turns_left, mover, position.turns_left[mover] - 1), 1 - mover)


# 2. The notation is what saves and links hold. A sheet is `points:turns left`, as in `toy 21:1 0:2 2 13356 1`.


def parse(text):
    found = read_parts(text, "toy", ROLLS_PER_TURN)
    sheets = [sheet.partition(":") for sheet in found.sheets]
    scores = tuple(read_number(points, "points", 30 * TURNS) for points, _, _ in sheets)
    turns_left = tuple(read_number(left, "turns left", TURNS) for _, _, left in sheets)
    return Position(scores, turns_left, found.mover, found.dice, found.rolls)


def format_sheets(position):
    return " ".join(f"{points}:{left}" for points, left in zip(position.scores, position.turns_left, strict=True))


def parse_move(text):
    if tidy(text) == "take":
        return Take()
    if roll := read_roll(tidy(text)):
        return roll
    raise NotationError(f"a move is roll, keep or take, not {quoted(text)}")


RULES = Game(
    name="toy",
    start=lambda first: Position(mover=first),
    legal_moves=legal_moves,
    apply=apply,
    outcome=outcome,
    format_ending=lambda position, move: format_sheets(apply(position, move)),
    parse=parse,
    format=lambda position: write_position(position, format_sheets(position)),
    parse_move=parse_move,
    format_move=lambda move: write_roll(move) if isinstance(move, Roll) else "take",
)

# 3. The words name the game and its moves. A game that ships passes each of them through `_`, to be translated.


class ToyWords(Words):
    def labels(self):
        return Labels(game="Sum Up", blurb="Two turns each. Roll high.", rules="How to play Sum Up")

    def rules(self):
        return [Heading("Your turn"), "Roll up to three times, then **take** the sum. The higher total wins."]

    def move(self, position, move):
        return f"Keep {faces(move.keep)}" if isinstance(move, Roll) else f"Take {sum(position.dice)}"

    def points(self, position, move, after):
        return position.mover, sum(position.dice)

    def still_needed(self, position, seat):
        return f"Turns left: {position.turns_left[seat]}"

    def why_won(self, position, winner, name, other):
        return f"{name} rolled higher than {other}."

    def to_throw(self, name):
        return f"{name} to roll."

    def has_thrown(self, name, times):
        return f"{name} has made roll {times}."


# 4. The board draws a scene and says which move is ready. Rolling, holding and confirming are common to all games.


class ToyBoard(Board):
    words = ToyWords()

    def ready_moves(self, scene):
        return [Take()]

    def ready_move(self, scene):
        return Take() if self.can_choose(scene) else None

    def picture(self, variant):
        return tag("span", die(6), "box with-die")

    def sheet(self, scene):
        lines = (tag("p", f"{scene.called(seat)}: {scene.position.scores[seat]}") for seat in scene.sides)
        return tag("div", lines, "sheet")

    def dice(self, scene):
        return parts.dice_row(scene, "toy-felt", (parts.die_slot(scene, place) for place in range(DICE_COUNT)), None)

    def bar(self, scene):
        ready = self.words.move(scene.position, Take()) if self.can_choose(scene) else ""
        return parts.two_buttons(scene, "Roll", ready, "Take the sum")

    def prompt(self, scene):
        return "Roll again, or take the sum." if self.can_choose(scene) else ""

    def spoken_dice(self, scene):
        return f"{scene.called(scene.mover)} rolled {faces(scene.layout.faces)}."


# 5. The spec ties these together. All that it leaves out, such as a computer player, the page does not offer.

SPEC = GameSpec(rules=RULES, board="tests.toy_game:ToyBoard")
