from fritz.boards.common.words import RuleParagraph, Section
from fritz.language import _


def rules_text() -> list[Section]:
    return [
        Section(
            _("The aim"),
            [
                RuleParagraph(
                    _(
                        "**Mark all 24 of your boxes and have more points than your opponent,** both at once. "
                        "Fritz was designed by Jonas, who crossed the combinations of Yatzy with the darts game "
                        "Cricket."
                    )
                )
            ],
        ),
        Section(
            _("Your turn"),
            [
                RuleParagraph(
                    _("**Roll** five dice. Hold any and roll the others, up to three rolls. You may stop sooner.")
                ),
                RuleParagraph(
                    _(
                        "Still unhappy? You have three **extra rolls** for the whole game, and may spend several "
                        "in a turn."
                    )
                ),
                RuleParagraph(
                    _(
                        "Then **use the dice** to mark boxes, collect points, or both. Do as many things as they "
                        "allow, but each die serves only once."
                    )
                ),
                RuleParagraph(
                    _("A die that you held may be rolled again later. Every roll throws at least one die."), "F8"
                ),
                RuleParagraph(
                    _("If the dice allow anything, you must do at least one thing. The other dice may go unused."), "F1"
                ),
            ],
        ),
        Section(
            _("The targets"),
            [
                RuleParagraph(
                    _("On 4, 5 and 6 a box costs as many dice as it has **dots**, and you may mark them in any order.")
                ),
                RuleParagraph(_("The **Unicorn** has no boxes. Either player collects it, every time they roll it.")),
                RuleParagraph(
                    _(
                        "Two pairs, or four alike, can serve as Pair twice. Part of a larger group can serve a "
                        "smaller target."
                    ),
                    "F2",
                ),
                RuleParagraph(
                    _(
                        "Five alike is not a House. You may spend it on other targets instead of the Unicorn, but "
                        "not on both."
                    ),
                    "F3",
                ),
            ],
            [
                (_("Target"), _("Takes"), _("Collects")),
                ("4, 5, 6", _("dice of that face"), _("their pips")),
                (_("Pair"), _("two alike"), _("their pips")),
                (_("Trio"), _("three alike"), _("their pips")),
                (_("Quads"), _("four alike"), _("their pips")),
                (_("Rainbow"), _("1 to 5, or 2 to 6"), _("15 or 20")),
                (_("House"), _("three of one face, two of another"), _("all five dice")),
                (_("Unicorn"), _("five alike"), _("50 and the pips")),
            ],
        ),
        Section(
            _("Opening and closing"),
            [
                RuleParagraph(
                    _(
                        "Be first to three crosses on a target and it is **open** for you: from then on your hits "
                        "there collect points, even with other dice of the same turn."
                    )
                ),
                RuleParagraph(
                    _("When your opponent gets their third cross too, it is **closed**, and nobody scores there again.")
                ),
            ],
        ),
        Section(
            _("The penalty"),
            [
                RuleParagraph(
                    _(
                        "If your dice can neither mark nor collect, draw **half a cross** in an empty box of your "
                        "opponent’s. If they have a half already, finish it instead. If all their boxes are "
                        "marked, they score your dice’s pips."
                    )
                ),
                RuleParagraph(
                    _("You pick the box. A cross finished this way opens, closes and wins like any other."), "F6"
                ),
                RuleParagraph(
                    _("Half a cross counts for nothing. Its owner can still mark that box, at the full price."), "F4"
                ),
                RuleParagraph(
                    _("From Pair to House, the owner’s own crosses fill the empty boxes before the half-marked one."),
                    "F5",
                ),
            ],
        ),
        Section(
            _("Winning"),
            [
                RuleParagraph(
                    _(
                        "If you finish your boxes while behind, play goes on until you take the lead or your "
                        "opponent finishes."
                    )
                ),
                RuleParagraph(
                    _(
                        "The win is checked for both players after every turn. Level points win nothing, so "
                        "nobody draws."
                    ),
                    "F7",
                ),
                RuleParagraph(_("The loser starts the next game, and the winner keeps score.")),
                RuleParagraph(_("On a screen you choose who starts. The last loser is suggested."), "F9"),
            ],
        ),
        Section(
            _("Short Fritz"),
            [
                RuleParagraph(
                    _(
                        "The same rules **without Quads and Rainbow,** so each player has 18 boxes. It is our "
                        "variant, not Jonas’s."
                    )
                )
            ],
        ),
    ]
