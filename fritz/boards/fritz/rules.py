from fritz.boards.common.words import Heading, RulesPart, Ruling
from fritz.language import _


def rules_text(*, is_short: bool = False) -> list[RulesPart]:
    long_rows = (_("Quads"), _("four alike"), _("their pips")), (_("Rainbow"), _("1 to 5, or 2 to 6"), _("15 or 20"))
    return [
        Heading(_("The aim")),
        _(
            "**Mark all {n} of your boxes and have more points than your opponent,** both at once. Fritz was designed "
            "by Jonas, who crossed the combinations of Yatzy with the darts game Cricket.",
            n=18 if is_short else 24,
        ),
        Heading(_("Your turn")),
        _("**Roll** five dice. Hold any and roll the others, up to three rolls. You may stop sooner."),
        _("Still unhappy? You have three **extra rolls** for the whole game, and may spend several in a turn."),
        _(
            "Then **use the dice** to mark boxes, collect points, or both. Do as many things as they allow, but each "
            "die serves only once."
        ),
        Ruling("F8", _("A die that you held may be rolled again later. Every roll throws at least one die.")),
        Ruling("F1", _("If the dice allow anything, you must do at least one thing. The other dice may go unused.")),
        Heading(_("The targets")),
        [
            (_("Target"), _("Takes"), _("Collects")),
            ("4, 5, 6", _("dice of that face"), _("their pips")),
            (_("Pair"), _("two alike"), _("their pips")),
            (_("Trio"), _("three alike"), _("their pips")),
            *([] if is_short else long_rows),
            (_("House"), _("three of one face, two of another"), _("all five dice")),
            (_("Unicorn"), _("five alike"), _("50 and the pips")),
        ],
        _("On 4, 5 and 6 a box costs as many dice as it has **dots**, and you may mark them in any order."),
        _("The **Unicorn** has no boxes. Either player collects it, every time they roll it."),
        Ruling(
            "F2",
            _("Two pairs, or four alike, can serve as Pair twice. Part of a larger group can serve a smaller target."),
        ),
        Ruling(
            "F3",
            _("Five alike is not a House. You may spend it on other targets instead of the Unicorn, but not on both."),
        ),
        Heading(_("Opening and closing")),
        _(
            "Be first to three crosses on a target and it is **open** for you: from then on your hits there collect "
            "points, even with other dice of the same turn."
        ),
        _("When your opponent gets their third cross too, it is **closed**, and nobody scores there again."),
        Heading(_("The penalty")),
        _(
            "If your dice can neither mark nor collect, draw **half a cross** in an empty box of your opponent’s. If "
            "they have a half already, finish it instead. If all their boxes are marked, they score your dice’s pips."
        ),
        Ruling("F6", _("You pick the box. A cross finished this way opens, closes and wins like any other.")),
        Ruling("F4", _("Half a cross counts for nothing. Its owner can still mark that box, at the full price.")),
        Ruling("F5", _("From Pair to House, the owner’s own crosses fill the empty boxes before the half-marked one.")),
        Heading(_("Winning")),
        _("If you finish your boxes while behind, play goes on until you take the lead or your opponent finishes."),
        Ruling(
            "F7",
            _("The win is checked for both players after every turn. Level points win nothing, so nobody draws."),
        ),
        _("The loser starts the next game, and the winner keeps score."),
        Ruling("F9", _("On a screen you choose who starts. The last loser is suggested.")),
        Heading(_("Short Fritz")),
        _("The same rules **without Quads and Rainbow,** so each player has 18 boxes. It is our variant, not Jonas’s."),
    ]
