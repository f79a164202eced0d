"""Words for the record, the fairness of the dice, export and import."""

TITLE = "Your record"
EMPTY = "Finished games appear here, each with its review."
RIVALRY = "{game}: {games}"
GAMES = ("{n} game", "{n} games")
MEASURE = "Measure"
WINS = "Wins"
DRAWS = "Draws"
BEST_SCORE = "Best score"
FIVES = {"fritz": "Unicorns", "yatzy": "Yatzys"}
MEAN_ACCURACY = "Accuracy"
ACCURACY = "Accuracy, game by game"
ACCURACY_SAYS = "{name}: from {first} to {last}."
FINISHED = "Finished games"
OPEN = "Review"
SHOW_MORE = "Show more"

FAIR = "Are the dice fair?"
FAIR_HELP = (
    "The faces thrown in the games stored here. People and the computer draw from one source, and every throw of a "
    "game is fixed before its first move."
)
THROWERS = ("People", "The computer")
THROWN = "{who}: {total} dice, so about {expected} of each face"
FACE_COUNT = "Face {face}: {n}"
TOO_FEW = "Too few dice to tell yet."
EVEN = "That looks fair: fair dice come out at least this uneven {chance} of the time."
LUMPY = "A little uneven, as fair dice are now and then: {chance} of the time."
UNEVEN = "That is unusual: fair dice come out this uneven less than 1% of the time."

BACKUP = "Keep a copy"
BACKUP_HELP = (
    "Your games are stored only in this browser, and browsers can clear their storage without asking. "
    "An export holds everything."
)
EXPORT = "Export"
IMPORT = "Import"
FILE_NAME = "fritz-{day}.json"
CHECKING = "Checking the file…"
IMPORTED = ("Imported {n} game.", "Imported {n} games.")
ALREADY_HERE = ("{n} was here already.", "{n} were here already.")
IMPORT_THE_REST = "Import the rest"
