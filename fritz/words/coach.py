"""Words for hints, the tutor and the review. The coach's reasons are in `advice`."""

HINTS = "The coach"
KEEP = "Keep {faces}"
THROW_ALL = {"fritz": "Roll all five again", "yatzy": "Toss all five again"}
WITH_EXTRA_ROLL = "{move}, extra roll"
JOKER = "Turn a {old} into a {new}"
WORTH = {"fritz": "Your chance of winning", "yatzy": "Your expected final total"}

ARE_YOU_SURE = "Are you sure?"
TUTOR_WARNS = "“{move}” gives away about {cost}. There is something clearly better."
COST = {"fritz": "{n} points of winning chance", "yatzy": "{n} points"}
THINK_AGAIN = "Think again"
SHOW_ME = "Show me"
ANYWAY = "Play it anyway"

REVIEW = "Review"
SHARED = "Shared game"
WORKING = "Working through the game…"
CHART = {"fritz": "Who was winning", "yatzy": "Expected final totals"}
CHART_SAYS = "From {start} at the start to {end} at the end, for {name}."
LUCK_AND_SKILL = "Luck and skill"
UNITS = {
    "fritz": "Luck and errors are in points of winning chance. An accuracy of 100 is the expert’s play.",
    "yatzy": "Luck and errors are in points. An accuracy of 100 is the expert’s play.",
}
MEASURE = "Measure"
LUCK = "Luck of the dice"
LOST = "Lost by choices"
ACCURACY = "Accuracy"
GRADES = {"inaccuracy": "Inaccuracy", "mistake": "Mistake", "blunder": "Blunder"}
GRADE_COUNTS = {"inaccuracy": "Inaccuracies", "mistake": "Mistakes", "blunder": "Blunders"}
COSTLIEST = "The costliest choices"
NO_ERRORS = "No choice cost anything worth a mention."
BETTER = "Better: {move}"
BEST_PLAY = "The best play."
NEARLY_BEST = "Nearly the best play."
TRY_AGAIN = "Try it again"
SO_FAR = "The game has come this far."
STEP = "{n} of {total}"
STEPS = {"first": "To the start", "back": "One step back", "forward": "One step on", "last": "To the end"}
