"""Words of a game in somebody else's page."""

VERDICTS = {"right": "That’s it!", "wrong": "Not quite", "stopped": "The game stops here"}
AGAIN = {"right": "Again", "wrong": "Try again", "stopped": "Start again"}
START_AGAIN = "Start again"
PLAY_AGAIN = "Play again"
RESTART_QUESTION = "Give up this game?"
THROWN = {
    "fritz": ("{name} has rolled once", "{name} has rolled {n} times"),
    "yatzy": ("{name} has tossed once", "{name} has tossed {n} times"),
}

MISTAKE = "This game cannot be shown"
MISTAKE_IN = "There is a mistake in its {attribute} attribute:"
SCRIPT_REFUSED = "'{move}' cannot be played with the dice {dice}. {why} A script leaves out each turn’s first throw."

SAVE_DAMAGED = "The saved game cannot be opened: {why}. It is kept, so this one is not saved."
REPLACE_SAVE = "Replace it"
