"""Words on and around the sheet."""

GAME_NAMES = {"fritz": "Fritz", "yatzy": "Yatzy Duel"}
TARGET_NAMES = ("4", "5", "6", "Pair", "Trio", "Quads", "Rainbow", "House", "Unicorn")
FIELD_NAMES = (
    *("1s", "2s", "3s", "4s", "5s", "6s"),
    *("Threes", "Fours", "Full house", "Small flush", "Big flush", "Yatzy", "Chance"),
)
DOTTED_BOXES = ("one {face}", "two {face}s", "three {face}s")
POINTS = ("{n} point", "{n} points")

# The dice
DICE = "Dice"
DIE = "Die {place}: {face}"
TRAY = "Tray"
ROLL = {"fritz": "Roll", "yatzy": "Toss"}
ROLLS_LEFT = "{n} left"
EXTRA_ROLL = "Extra roll"
EXTRA_ROLLS = "Extra rolls"
EXTRA_ROLLS_LEFT = ("{n} extra roll left", "{n} extra rolls left")
CROSS_OFF = "Cross off an extra roll of {name}’s, {n} left"
JOKER = "Joker"
JOKERS_LEFT = ("{n} joker left", "{n} jokers left")
TURN_TO = "Turn it to {face}"

# The Fritz sheet
SHEET = "Score sheet"
TARGET = "Target"
BOXES_TO_GO = ("{n} box to go", "{n} boxes to go")
FINISHED_BEHIND = "All marked, {n} behind"
FINISHED_LEVEL = "All marked, level"
FINISHED = "All marked"
ROW_MARKED = "{n} of 3 marked"
ROW_FREE = "free: {boxes}"
ROW_HALF = "half a cross"
OPEN_FOR = "open for {name}"
CLOSED = "closed"
MARK_BOX = "Mark {box}"
MARK_BOX_AGAIN = "Mark {box}, box {n}"
HALF_IN_BOX = "Half a cross in {name}’s box: {box}"
COLLECT_ON = "Collect on "
CHOICES = "Ways to use the dice"

# What a use of the dice does: as an offer, and as news
MARK = "mark {boxes}"
MARKED = "marked {boxes}"
TWICE = "{box} twice"
COLLECT = "collect {points}"
COLLECTED = "collected {points}"
UNICORN_OFFER = "Unicorn: collect {points}"
UNICORN_NEWS = "rolled a Unicorn for {points}"
OPENED = "opened {target}"
CLOSED_IT = "closed {target}"
DRAW_HALF = "Penalty: half a cross on {box}"
FINISH_CROSS = "Penalty: finish their {box}"
GIVE_PIPS = "Penalty: give {points}"
DREW_HALF = "took the penalty: half a cross on {box}"
FINISHED_CROSS = "took the penalty: a whole cross on {box}"
GAVE_PIPS = "took the penalty and gave away {points}"
NEWS = "{name} {deed}."

# What to do now
TO_ROLL = {"fritz": "{name} to roll", "yatzy": "{name} to toss"}
IS_PLAYING = "{name} is playing…"
HOLDS = "Holding {faces}"
HOLD_OR_USE = "Tap dice to hold them, or use them on the sheet."
KEEP_OR_ENTER = "Tap dice into the tray, or pick a field."
USE_NOW = "Tap what is lit on the sheet, or a choice below."
ENTER_NOW = "Pick a field."
ENTER_OR_JOKER = "Pick a field, or spend a joker."
NOTHING_FITS_ROLL = "Nothing fits. Roll again, or take the penalty."
NOTHING_FITS_EXTRA = "Nothing fits. Spend an extra roll, or take the penalty."
NOTHING_FITS = "Nothing fits, so you take the penalty."
PICK_THEIR_BOX = "For the penalty, tap one of {name}’s boxes."
COULD_DO_MORE = "These dice can do more: {better}."
USE_THE_DICE = "Use the dice"
PICK_A_FIELD = "Pick a field"
PICK_A_DIE = "Joker: pick a die."
PICK_A_FACE = "Now pick its new face."
SKIP = "Skip ahead"
FIRST_TURN = "Mark all 24 boxes and lead on points to win."
FRESH_TOSSES = "Tosses made before this position are unknown, so {name} gets fresh ones in their place."

# The scorepad
PAD_TURN = "{name}’s turn. Tap what the dice gave."
PAD_START = "{starter} starts, and {keeper} keeps score."
PAD_NEXT = "Next game: {starter} starts, and {keeper} keeps score."
PAD_NEXT_TURN = "{name}’s turn."
PAD_EXTRA = "{name} spent an extra roll."
PENALTY = "Penalty"
TAP_THE_SHEET = "Tap the sheet"
WHICH_DICE = "Which dice?"
WHICH_FACE = "Of which face?"
WHICH_THREE = "Three of which face?"
WHICH_TWO = "And two of which?"
HOW_MANY_PIPS = "How many pips on the five dice?"
RUB_OUT = "Rub out"

# Yatzy Duel
ROUND = "Round\n{n} of 13"
FIELD = "Field"
FREE = "free"
UPPER_FIELDS = "Fields 1 to 6"
LOWER_FIELDS = "Combinations"
BONUS = "Bonus"
BONUS_TO_GO = "to go"
BONUS_MISSED = "out of reach"
ENTER_IN = "Enter {points} in {field}"
ENTERED = "entered {points} in {field}"
ASK_ZERO = "These dice score nothing there. Enter a zero?"
HAND_OVER = "Hand over to {name}"
REVEAL = "Reveal the round"
WATCH = "See {name}’s turn"
OVER_TO = "Over to {name}"
LOOK_AWAY = "{other}’s turn is sealed. {name} now gets the same dice."
SAME_FIRST_TOSS = "The same first toss"
NO_MORE_TOSSES = "Kept them all"
ROUND_REVEALED = "Round {n}"
SHOW_SHEET = "Show the sheet"
IN_FIELD = "in {field}"
EARNED_BONUS = "and the bonus"

# Big moments
OPENS = "{target} is open!"
CLOSES = "{target} is closed!"
UNICORN = "Unicorn!"
YATZY = "Yatzy!"
WINS = "{name} wins"
DRAW = "A draw"
SOLO_DONE = "{points} to beat"
RESIGNED = "{name} resigned."
FINAL_SCORE = "{high} to {low}."
TALLY_LEADS = "{name} leads {high}–{low} in games"
TALLY_LEVEL = "Level at {high}–{low} in games"
TALLY_DRAWS = ", with {n} drawn"
WITH_HINTS = "Played with hints."

# The log
LOG = "Turns"
LOG_EMPTY = "Turns appear here as they are played."
LOG_ALL = "All turns"

# For the live region
SPOKEN_THROW = {"fritz": "{name} rolled {faces}.", "yatzy": "{name} tossed {faces}."}
SPOKEN_KEPT = "{name} kept {faces}."
SPOKEN_ROLLS_LEFT = {"fritz": ("{n} roll left.", "{n} rolls left."), "yatzy": ("{n} toss left.", "{n} tosses left.")}
SPOKEN_JOKER = "{name} turned a {old} into a {new}: {faces}."
SPOKEN_HOLDING = "Holding {faces}."
SPOKEN_HOLDING_NONE = "Holding nothing."
SPOKEN_OFFERS = "Possible: {offers}."
SPOKEN_PENCIL = "Pencilled in: {offer}."
SPOKEN_RUBBED_OUT = "Rubbed out."
SPOKEN_UNDONE = "Taken back."
