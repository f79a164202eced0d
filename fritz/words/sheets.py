"""Words on the blank scoresheets. `**` marks bold words, and the engine's numbers fill the slots."""

from fritz.words.rules import Section

# Around the sheet, on a screen
TITLE = "{game} scoresheet"
BACK = "Back to the game"
HOW_TO_PRINT = "{games} games on one page, in black ink. Print this page, or download it."
DOWNLOAD = "{paper} PDF"

# On the paper
BYLINES = {"fritz": "A dice game for two, designed by Jonas", "yatzy": "Two players, and the same dice for both"}
PICTURES = {
    "fritz": "Blank sheet for game {game}: each player’s name, boxes, running score and extra rolls",
    "yatzy": "Blank sheet for {games} games: each player’s name, fields, bonus, total and jokers",
}
EXAMPLES = {"fritz": "Targets", "yatzy": "Fields"}
FOR_EXAMPLE = "For example"
NAME = "Name"
INITIALS = "Initials"
GAME = "Game {game}"
RUNNING_SCORE = "Running score"
JOKERS = "Jokers"
PAR = "aim for {points}"
SUM = "Sum"
BONUS_TERMS = "{bonus} for a sum of {bonus_from}+"
TOTAL = "Total"

REMINDERS = {
    "fritz": (
        Section(
            "To win",
            (
                "Have all {boxes} boxes marked **and** more points. Finished, but behind? Play on. "
                "The loser starts the next game.",
            ),
        ),
        Section(
            "Your turn",
            (
                "Roll {dice} dice up to {rolls} times, holding any. "
                "For each roll after that, cross off an **extra roll.**",
                "Then **mark** boxes, **collect** points, or both. Each die serves once. "
                "A dotted box takes a die per dot.",
            ),
        ),
        Section(
            "Open and closed",
            (
                "Get {crosses} crosses on a target first and it is **open:** you collect the pips of each further "
                "hit. Once you both have {crosses}, it is **closed** for good.",
                "The **Unicorn** pays either player, every time: {unicorn} plus the pips.",
            ),
        ),
        Section(
            "Nothing fits?",
            (
                "Draw **half a cross** in an empty box of your opponent’s, or finish the half that is there. If "
                "their boxes are all marked, they get your pips.",
            ),
        ),
    ),
    "yatzy": (
        Section("To win", ("Have the higher total after {rounds} rounds. Level totals are a draw.",)),
        Section(
            "A round",
            (
                "Toss {dice} dice up to {rolls} times, keeping any. Then fill one free field. Dice that miss it "
                "score 0.",
            ),
        ),
        Section(
            "Jokers",
            (
                "You have {jokers} for the game. Cross one off to turn a die to **any face,** at any time before you "
                "fill the field. It costs no toss.",
            ),
        ),
        Section(
            "Good to know",
            (
                "Threes and Fours score **only the dice that match,** not all five.",
                "A big flush will do for a small one. Five alike is no full house, and a second Yatzy earns nothing "
                "extra.",
            ),
        ),
    ),
}

SAME_DICE = Section(
    "The same dice, at a real table",
    (
        "**Play each round together.** Toss once for you both. Each jots down, in secret, the dice they keep.",
        "**Toss all {dice} again** and line them up below as they fell, left to right. Kept three? Add the first two.",
        "**Do that once more** for the last toss. Choose jokers and fields in secret, then show each other.",
    ),
)
COUNT_FROM_HERE = "Count from this end"
PLACES = ("1st", "2nd", "3rd", "4th", "5th")
