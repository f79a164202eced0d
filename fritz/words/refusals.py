"""Why a move is refused."""

from enum import Enum


class Reason(Enum):
    """The name is the code that programs test; the value is what a player reads."""

    GAME_OVER = "The game is over."
    WRONG_GAME = "That move is not part of this game."
    ROLL_FIRST = "Throw the dice first."
    NO_ROLLS_LEFT = "There are no throws left. Use the dice as they lie."
    NOT_ON_TABLE = "Those dice are not on the table."
    NOTHING_TO_THROW = "Leave at least one die to throw."
    WRONG_FACES = "A throw needs one face, 1 to 6, for each die thrown."

    NO_ACTION = "Mark or collect at least once."
    NO_SUCH_BOX = "The sheet has no such box."
    BOX_TAKEN = "That box is already marked."
    NOT_OPEN = "You can only collect on a target that you have opened."
    CLOSED = "That target is closed: nobody collects there any more."
    DICE_DO_NOT_FIT = "The dice do not stretch to that. Each die serves only once."
    NO_PENALTY = "These dice can be used, so there is no penalty."
    PICK_A_BOX = "Pick an empty box of your opponent’s for the half cross."
    FINISH_THE_HALF = "Your opponent already has half a cross, and that one must be finished."

    NO_FIVE_DICE = "No five dice could give all of that."
    SAY_THE_DICE = "Say which dice were collected."
    NO_USELESS_DICE = "Any such dice could mark or collect, so there is no penalty."
    NO_EXTRA_ROLLS = "All three extra rolls are spent."

    FIELD_TAKEN = "That field is already filled."
    NO_JOKERS = "All three jokers are spent."
    SAME_FACE = "A joker turns a die to another face."

    PASS_FIRST = "This turn is played. Pass it on first."
    NOTHING_TO_PASS = "Fill a field before you pass the turn on."
    NOTHING_TO_UNDO = "A throw, a hand-over or a reveal cannot be taken back."
