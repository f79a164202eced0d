from fritz.boards.common.words import RuleParagraph, Section
from fritz.language import _


def rules_text() -> list[Section]:
    return [
        Section(
            _("The aim"),
            [
                RuleParagraph(
                    _(
                        "**Score the higher total in thirteen rounds.** You both get the same dice, so your "
                        "choices decide."
                    )
                ),
                RuleParagraph(_("Equal totals are a draw."), "Y6"),
            ],
        ),
        Section(
            _("Your turn"),
            [
                RuleParagraph(
                    _(
                        "**Toss** five dice, up to three times. Between tosses, move the dice that you want to "
                        "keep into the tray."
                    )
                ),
                RuleParagraph(_("Then **fill one free field.**")),
                RuleParagraph(_("You have three **jokers** for the whole game. Each changes one die.")),
                RuleParagraph(
                    _(
                        "A joker turns a die to any other face, whenever you like between the first toss and your "
                        "entry. It costs no toss, and you may spend several in a round."
                    ),
                    "Y3",
                ),
                RuleParagraph(_("A die in the tray may come out and be tossed again."), "Y6"),
                RuleParagraph(_("You may fill any free field. If the dice miss it, it scores 0."), "Y4"),
            ],
        ),
        Section(
            _("The fields"),
            [
                RuleParagraph(_("Reach 63 in fields 1 to 6 together and you earn a **bonus** of 35.")),
                RuleParagraph(
                    _(
                        "More alike than needed will do for Threes and Fours, and a big flush will do for a small "
                        "one. Five alike is not a full house, and a second Yatzy brings nothing extra."
                    ),
                    "Y5",
                ),
            ],
            [
                (_("Field"), _("Takes"), _("Scores")),
                (_("1 to 6"), _("any dice"), _("the dice of that face")),
                (_("Threes"), _("three alike"), _("only those three")),
                (_("Fours"), _("four alike"), _("only those four")),
                (_("Full house"), _("three of one face, two of another"), "25"),
                (_("Small flush"), _("four faces in a row"), "30"),
                (_("Big flush"), _("five faces in a row"), "40"),
                (_("Yatzy"), _("five alike"), "50"),
                (_("Chance"), _("any dice"), _("all five")),
            ],
        ),
        Section(
            _("The same dice"),
            [
                RuleParagraph(
                    _(
                        "Every toss has five faces waiting in a fixed order, the same for you both. Toss three "
                        "dice and you get the first three. Keep what your opponent kept, and you get what they "
                        "got."
                    ),
                    "Y1",
                ),
                RuleParagraph(
                    _(
                        "Your turn stays hidden until you have both played the round. Then the two are shown side "
                        "by side. The computer and the hints cannot peek either."
                    ),
                    "Y2",
                ),
                RuleParagraph(
                    _("It makes no difference who goes first. On one device, whoever ends a round begins the next."),
                    "Y7",
                ),
            ],
        ),
    ]
