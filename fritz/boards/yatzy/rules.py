from fritz.boards.common.words import Heading, RulesPart, Ruling
from fritz.language import _


def rules_text() -> list[RulesPart]:
    return [
        Heading(_("The aim")),
        _("**Score the higher total in thirteen rounds.** You both get the same dice, so your choices decide."),
        Ruling("Y6", _("Equal totals are a draw.")),
        Heading(_("Your turn")),
        _("**Toss** five dice, up to three times. Between tosses, move the dice that you want to keep into the tray."),
        _("Then **fill one free field.**"),
        _("You have three **jokers** for the whole game. Each changes one die."),
        Ruling(
            "Y3",
            _(
                "A joker turns a die to any other face, whenever you like between the first toss and your entry. It "
                "costs no toss, and you may spend several in a round."
            ),
        ),
        Ruling("Y6", _("A die in the tray may come out and be tossed again.")),
        Ruling("Y4", _("You may fill any free field. If the dice miss it, it scores 0.")),
        Heading(_("The fields")),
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
        _("Reach 63 in fields 1 to 6 together and you earn a **bonus** of 35."),
        Ruling(
            "Y5",
            _(
                "More alike than needed will do for Threes and Fours, and a big flush will do for a small one. Five "
                "alike is not a full house, and a second Yatzy brings nothing extra."
            ),
        ),
        Heading(_("The same dice")),
        Ruling(
            "Y1",
            _(
                "Every toss has five faces waiting in a fixed order, the same for you both. Toss three dice and you "
                "get the first three. Keep what your opponent kept, and you get what they got."
            ),
        ),
        Ruling(
            "Y2",
            _(
                "Your turn stays hidden until you have both played the round. Then the two are shown side by side. The "
                "computer and the hints cannot peek either."
            ),
        ),
        Ruling("Y7", _("It makes no difference who goes first. On one device, whoever ends a round begins the next.")),
    ]
