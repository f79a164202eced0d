"""Words for the start screen, the menus and messages."""

TITLE = "Fritz"
TAGLINE = "Two dice games for two"
GAME = "Game"
GAME_BLURBS = {"fritz": "Open targets, score on them, shut theirs.", "yatzy": "Both get the same dice. Choices decide."}
OPPONENT = "Opponent"
OPPONENTS = {"friend": "A friend, here", "computer": "The computer"}
NAME_LABELS = ("First player’s name", "Second player’s name")
DEFAULT_NAMES = ("Player 1", "Player 2")
LEVEL = "The computer’s level"
LEVEL_NAMES = {"beginner": "Beginner", "casual": "Casual", "strong": "Strong", "expert": "Expert"}
WHO_STARTS = "Who starts"
STARTS = "{name} starts"
SAME_NAMES = "Give the two players different names."
PLAY = "Play"
MORE_WAYS = "More ways to play"
LEARN = "Learn to play"
RULES = "Rules"
CREDIT = "Fritz was designed by Jonas."
LICENCES = "Licences"
OFFLINE_READY = "Ready to play offline"
UPDATE_READY = "A new version is ready."
UPDATE = "Update"

IN_PROGRESS = "Games in progress"
RESUME = "Resume"
HINTS_USED = "with hints"
DELETE_UNREADABLE = "Delete the unreadable game"
DELETE = "Delete {game}"
DELETED = ("The game is deleted.", "{n} games are deleted.")
UNREADABLE = "A saved game cannot be opened"
UNREADABLE_WHY = "It is kept as it is, but {why}."
UNREADABLE_OPENED = "That game cannot be opened: {why}. It is kept as it is."
REPLAYS_PARTLY = "This save is damaged at {why} It is shown as far as it goes, and kept as it is."
MODE_NAMES = {
    "practice": "Practice",
    "scorepad": "Scorepad",
    "daily": "Daily duel",
    "solo": "Challenge",
    "reply": "Challenge",
    "result": "Challenge",
}
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
DATE = "{day} {month} {year}"

DAILY = ("Daily duel", "Today’s Yatzy dice, the same for everybody, against the expert")
DAILY_AGAIN = ("Play these dice again", "Only the first try counts")
CHALLENGE = ("Challenge a friend", "Play Yatzy Duel alone, then send them the same dice")
PASTE = ("Open a code", "Paste a challenge, a result or a game")
SCOREPAD = ("Scorepad", "Play Fritz with real dice, and keep score here")
SHEETS = {"fritz": "Fritz sheets to print", "yatzy": "Yatzy Duel sheets to print"}
ONE_FILE = "Download as one file"
RECORD = "Your record"
SCOREPAD_START = "Start the scorepad"
SCOREPAD_HELP = "In a first game, whoever is nearest keeps score and the other starts. After that the loser starts."

HOME = "Start screen"
MENU = "Menu"
UNDO = "Undo"
HINT = "Hint"
CLOSE = "Close"
DISMISS = "Dismiss"
RETRY = "Try again"
RESIGN = "Resign"
RESIGN_QUESTION = "Resign this game?"
RESIGNS = "{name} resigns"
PLAY_ON = "Play on"
REMATCH = "Rematch"
REVIEW = "Review"
LOOK_THROUGH = "Look through"
CHALLENGE_AGAIN = "Set a new challenge"
SEND_CHALLENGE = "Send the challenge"
SEND_RESULT = "Send the result back"
SHARE_DAILY = "Share the result"
SEND_GAME = "Send this game as a link"
COPY_POSITION = "Copy position"
POSITION = "Position"
COPIED = "Copied."
COPY_BY_HAND = "Select this line and copy it."

SETTINGS = "Settings"
SETTING_NAMES = {
    "theme": "Theme",
    "sound": "Sound",
    "sorting": "Sort the dice",
    "pace": "The computer’s pace",
    "tutor": "Tutor: ask before a blunder",
}
VALUE_NAMES = {
    "auto": "Auto",
    "light": "Light",
    "dark": "Dark",
    "off": "Off",
    "on": "On",
    "slow": "Slow",
    "normal": "Normal",
    "fast": "Fast",
}

KEYS = "Keys"
KEY_LIST = (
    ("1 to 5", "Hold a die, or let it go"),
    ("R", "Roll or toss"),
    ("X", "Spend an extra roll"),
    ("J", "Use a joker: then 1 to 5 picks the die, and 1 to 6 its face"),
    ("N", "Pencil in the next way to use the dice, or the next field"),
    ("Enter", "Confirm"),
    ("Tab, Space", "Move between controls, and press one"),
    ("U", "Undo"),
    ("H", "Hint"),
    ("S", "Say the state of the game, for a screen reader"),
    ("Esc", "Close or cancel"),
    ("?", "This list"),
)

NOT_SAVED = "Not saved: storage is full or blocked."
EXPORT = "Export"
LOAD_FAILED = "A part of the game could not be loaded. Are you offline?"
CRASH_TITLE = "Something went wrong"
CRASH_TEXT = "That was our mistake, not yours. Your game is saved as it stood before."
CRASH_QUOTE = "If you report it, please quote this:"
CARRY_ON = "Carry on"
