"""The rules, as players read them. A point that starts with a code is a ruling; `**` marks bold words."""

from typing import NamedTuple


class Section(NamedTuple):
    heading: str
    points: tuple[str, ...]
    table: tuple[tuple[str, ...], ...] = ()
    """Its first row is the heading."""


TITLE = "How to play {game}"
RULING = "Ruling {code}"
RULINGS_NOTE = "A ruling settles a point that the published rules leave open."

FRITZ = (
    Section(
        "The aim",
        (
            "**Mark all 24 of your boxes and have more points than your opponent,** both at once. Fritz was designed "
            "by Jonas, who crossed the combinations of Yatzy with the darts game Cricket.",
        ),
    ),
    Section(
        "Your turn",
        (
            "**Roll** five dice. Hold any and roll the others, up to three rolls. You may stop sooner.",
            "Still unhappy? You have three **extra rolls** for the whole game, and may spend several in a turn.",
            "Then **use the dice** to mark boxes, collect points, or both. Do as many things as they allow, but each "
            "die serves only once.",
            "F8 A die that you held may be rolled again later. Every roll throws at least one die.",
            "F1 If the dice allow anything, you must do at least one thing. The other dice may go unused.",
        ),
    ),
    Section(
        "The targets",
        (
            "On 4, 5 and 6 a box costs as many dice as it has **dots**, and you may mark them in any order.",
            "The **Unicorn** has no boxes. Either player collects it, every time they roll it.",
            "F2 Two pairs, or four alike, can serve as Pair twice. Part of a larger group can serve a smaller target.",
            "F3 Five alike is not a House. You may spend it on other targets instead of the Unicorn, but not on both.",
        ),
        (
            ("Target", "Takes", "Collects"),
            ("4, 5, 6", "dice of that face", "their pips"),
            ("Pair", "two alike", "their pips"),
            ("Trio", "three alike", "their pips"),
            ("Quads", "four alike", "their pips"),
            ("Rainbow", "1 to 5, or 2 to 6", "15 or 20"),
            ("House", "three of one face, two of another", "all five dice"),
            ("Unicorn", "five alike", "50 and the pips"),
        ),
    ),
    Section(
        "Opening and closing",
        (
            "Be first to three crosses on a target and it is **open** for you: from then on your hits there collect "
            "points, even with other dice of the same turn.",
            "When your opponent gets their third cross too, it is **closed**, and nobody scores there again.",
        ),
    ),
    Section(
        "The penalty",
        (
            "If your dice can neither mark nor collect, draw **half a cross** in an empty box of your opponent’s. If "
            "they have a half already, finish it instead. If all their boxes are marked, they score your dice’s pips.",
            "F6 You pick the box. A cross finished this way opens, closes and wins like any other.",
            "F4 Half a cross counts for nothing. Its owner can still mark that box, at the full price.",
            "F5 From Pair to House, the owner’s own crosses fill the empty boxes before the half-marked one.",
        ),
    ),
    Section(
        "Winning",
        (
            "If you finish your boxes while behind, play goes on until you take the lead or your opponent finishes.",
            "F7 The win is checked for both players after every turn. Level points win nothing, so nobody draws.",
            "The loser starts the next game, and the winner keeps score.",
            "F9 On a screen you choose who starts. The last loser is suggested.",
        ),
    ),
)

YATZY = (
    Section(
        "The aim",
        (
            "**Score the higher total in thirteen rounds.** You both get the same dice, so your choices decide.",
            "Y6 Equal totals are a draw.",
        ),
    ),
    Section(
        "Your turn",
        (
            "**Toss** five dice, up to three times. Between tosses, move the dice that you want to keep into the tray.",
            "Then **fill one free field.**",
            "You have three **jokers** for the whole game. Each changes one die.",
            "Y3 A joker turns a die to any other face, whenever you like between the first toss and your entry. It "
            "costs no toss, and you may spend several in a round.",
            "Y6 A die in the tray may come out and be tossed again.",
            "Y4 You may fill any free field. If the dice miss it, it scores 0.",
        ),
    ),
    Section(
        "The fields",
        (
            "Reach 63 in fields 1 to 6 together and you earn a **bonus** of 35.",
            "Y5 More alike than needed will do for Threes and Fours, and a big flush will do for a small one. Five "
            "alike is not a full house, and a second Yatzy brings nothing extra.",
        ),
        (
            ("Field", "Takes", "Scores"),
            ("1 to 6", "any dice", "the dice of that face"),
            ("Threes", "three alike", "only those three"),
            ("Fours", "four alike", "only those four"),
            ("Full house", "three of one face, two of another", "25"),
            ("Small flush", "four faces in a row", "30"),
            ("Big flush", "five faces in a row", "40"),
            ("Yatzy", "five alike", "50"),
            ("Chance", "any dice", "all five"),
        ),
    ),
    Section(
        "The same dice",
        (
            "Y1 Every toss has five faces waiting in a fixed order, the same for you both. Toss three dice and you get "
            "the first three. Keep what your opponent kept, and you get what they got.",
            "Y2 Your turn stays hidden until you have both played the round. Then the two are shown side by side. The "
            "computer and the hints cannot peek either.",
            "Y7 It makes no difference who goes first. On one device, whoever ends a round begins the next.",
        ),
    ),
)

RULES = {"fritz": FRITZ, "yatzy": YATZY}
