"""The coach's reasons. Each is a sentence without its full stop; `BOTH` joins two."""

BOTH = "{first}; {second}"
PERCENT = "{n}%"
UNDER_ONE_PERCENT = "under 1%"
OVER_99_PERCENT = "over 99%"
SURE = "sure"
POINTS = ("{n} point", "{n} points")
FIRST_THROW = "A turn starts with all five dice"

# Fritz
TARGETS = ("the 4s", "the 5s", "the 6s", "Pair", "Trio", "Quads", "Rainbow", "House", "the Unicorn")

WINS = "Wins the game"
LOSES = "Loses the game"
FINISHES = "Marks your last box, but you need {points} more to win"
UNICORN = "The Unicorn pays {n}"
OPENS = "Opens {target}"
CLOSES = "Closes {target}"
CLOSES_PAID = ("Closes {target}, which has paid them {n}", "Closes {target}, which have paid them {n}")
COLLECTS_TO_LEAD = "Collects {n}, to lead by {lead}"
COLLECTS_TO_TRAIL = "Collects {n}, to trail by {lead}"
COLLECTS_TO_LEVEL = "Collects {n}, to draw level"
NEARS_OPENING = "{crosses} short of opening {target}"
NEARS_CLOSING = "{crosses} short of closing {target}"
CROSSES = ("One cross", "Two crosses")
TAKES_DEAREST = "Takes the 3-dot box of {target}, the hardest of the three"
LEAVES_POINTS = "Leaves {points} lying"

PENALTY_PIPS = "The penalty pays them {points}"
PENALTY_HALF = "The penalty gives them half a cross on {target}"
PENALTY_CHEAPEST = "Half a cross on {target} helps them least"
PENALTY_CROSS = "The penalty finishes their cross on {target}"

TO_WIN = "{chance} to win in this turn"
TO_OPEN = "{chance} to open {target}"
TO_CLOSE = "{chance} to close {target}"
TO_UNICORN = "{chance} to roll a Unicorn"
TO_MARK = "{chance} to mark {target}"
TO_MARK_DEAREST = "{chance} to mark the 3-dot box of {target}"
AVERAGE_POINTS = "Collects about {points} on average"
PENALTY_RISK = "{chance} risk of the penalty"
WITH_EXTRA_ROLL = "With an extra roll, {reason}"
COUNTING_EXTRA_ROLLS = "Counting on extra rolls, {reason}"

# Yatzy Duel
FIELDS = (
    *("the 1s", "the 2s", "the 3s", "the 4s", "the 5s", "the 6s"),
    *("Threes", "Fours", "Full house", "Small flush", "Big flush", "Yatzy", "Chance"),
)

SCORES = "Scores {n}"
SCORES_MOST = "Scores {n}, the most that this field can"
EARNS_BONUS = "Scores {n} and earns the bonus of {bonus}"
ENDS_BONUS = "Scores {n} and puts the bonus out of reach"
AHEAD_OF_BONUS = "Scores {n}, to be {gap} ahead of the pace for the bonus"
BEHIND_BONUS = "Scores {n}, to be {gap} behind the pace for the bonus"
LEVEL_WITH_BONUS = "Scores {n}, right on the pace for the bonus"
GIVES_UP = "Gives up {field}"
GIVES_UP_CHEAPEST = "Gives up {field}: no other zero costs less"
JOKER_MAKES = "Makes {points} in {field}"
JOKERS_MAKE = "With {jokers}, makes {points} in {field}"
MORE_JOKERS = ("one more joker", "{n} more jokers")
JOKER_WORTH = "A joker saved is worth {worth}"
JOKER_CAN_WAIT = "A joker can wait until the last toss has fallen"
JOKER_IDLE = "This joker makes nothing"
TO_SCORE = "{chance} to score {field}"
TO_SCORE_ABOUT = "{chance} to score {field}, for about {n}"
TO_EARN_BONUS = "{chance} to earn the bonus in this turn"
ZERO_RISK = "{chance} risk of a zero"
COUNTING_JOKERS = "Counting on jokers, {reason}"
