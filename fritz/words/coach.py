"""Words for hints, the tutor and the review. The coach's reasons are in `advice`."""

HINTS = "The coach"
KEEP = "Keep {faces}"
THROW_ALL = {"fritz": "Roll all five again", "yatzy": "Toss all five again"}
WITH_EXTRA_ROLL = "{move}, extra roll"
JOKER = "Turn a {old} into a {new}"
WORTH = {"fritz": "Your chance of winning", "yatzy": "Your expected final total"}

ARE_YOU_SURE = "Are you sure?"
TUTOR_WARNS = {
    "fritz": "“{move}” leaves you a {chosen} chance of winning. Another move gives you {best}.",
    "yatzy": "“{move}” leaves you an expected total of {chosen}. Another move gives you {best}.",
}
THINK_AGAIN = "Think again"
SHOW_ME = "Show me"
ANYWAY = "Play it anyway"

REVIEW = "Review"
SHARED = "Shared game"
WORKING = "Working through the game…"
CHART = {"fritz": "Who was winning", "yatzy": "Expected final totals"}
CHART_SAYS = "From {start} at the start to {end} at the end, for {name}."
BOTH_BETTER = "{lucky} had the better luck, and played better too."
LUCK_AGAINST_SKILL = "{skilled} played better, and {lucky} had the better luck."
EQUAL_PLAY = "The play was even, and {lucky} had the better luck."
ALL_EVEN = "There was nothing between the two, in luck or in play."
LUCK_AND_SKILL = "Luck and skill"
UNITS = {
    "fritz": "Each sums what throws or choices did to the chance of winning. An accuracy of 100 is the expert’s play.",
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
