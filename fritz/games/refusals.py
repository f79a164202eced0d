from enum import Enum

from fritz.language import _, gettext_noop


class Reason(Enum):
    """A reason says why a move is refused. Programs test its name, and players read its `message`."""

    GAME_OVER = gettext_noop("The game is over.")
    WRONG_GAME = gettext_noop("That move is not part of this game.")
    ROLL_FIRST = gettext_noop("Throw the dice first.")
    NO_ROLLS_LEFT = gettext_noop("There are no throws left. Use the dice as they lie.")
    NOT_ON_TABLE = gettext_noop("Those dice are not on the table.")
    NOTHING_TO_THROW = gettext_noop("Leave at least one die to throw.")
    WRONG_FACES = gettext_noop("A throw needs one face, 1 to 6, for each die thrown.")

    NO_ACTION = gettext_noop("Mark or collect at least once.")
    NO_SUCH_BOX = gettext_noop("The sheet has no such box.")
    BOX_TAKEN = gettext_noop("That box is already marked.")
    NOT_OPEN = gettext_noop("You can only collect on a target that you have opened.")
    CLOSED = gettext_noop("That target is closed: nobody collects there any more.")
    DICE_DO_NOT_FIT = gettext_noop("The dice do not stretch to that. Each die serves only once.")
    NO_PENALTY = gettext_noop("These dice can be used, so there is no penalty.")
    PICK_A_BOX = gettext_noop("Pick an empty box of your opponent’s for the half cross.")
    FINISH_THE_HALF = gettext_noop("Your opponent already has half a cross, and that one must be finished.")

    NO_FIVE_DICE = gettext_noop("No five dice could give all of that.")
    SAY_THE_DICE = gettext_noop("Say which dice were collected.")
    NO_USELESS_DICE = gettext_noop("Any such dice could mark or collect, so there is no penalty.")
    NO_EXTRA_ROLLS = gettext_noop("All three extra rolls are spent.")
    NONE_CROSSED_OFF = gettext_noop("No extra roll is crossed off.")

    FIELD_TAKEN = gettext_noop("That field is already filled.")
    NO_JOKERS = gettext_noop("All three jokers are spent.")
    SAME_FACE = gettext_noop("A joker turns a die to another face.")

    PASS_FIRST = gettext_noop("This turn is played. Pass it on first.")
    NOTHING_TO_PASS = gettext_noop("Fill a field before you pass the turn on.")
    CHANGES_THE_PAST = gettext_noop("It changes something that was final.")
    NO_SHARE = gettext_noop("The dice of that turn need a share from each player.")
    NOTHING_TO_UNDO = gettext_noop("A throw, a hand-over or a reveal cannot be taken back.")

    @property
    def message(self) -> str:
        return _(self.value)
