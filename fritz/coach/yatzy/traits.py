"""These are the things that a turn of Yatzy Duel may bring, with the messages that compare two moves on each."""

from fritz.coach.outlook import AmountTexts, EventTexts
from fritz.games.yatzy.sheet import Field
from fritz.language import _, cached_per_language, gettext_noop, ngettext, pgettext


@cached_per_language(4)
def _names() -> tuple[str, ...]:
    return (
        # Translators: These fill {name} in the coach's sentences, and never begin one.
        _("the 1s"),
        _("the 2s"),
        _("the 3s"),
        _("the 4s"),
        _("the 5s"),
        _("the 6s"),
        pgettext("in a sentence", "Threes"),
        pgettext("in a sentence", "Fours"),
        pgettext("in a sentence", "Full house"),
        pgettext("in a sentence", "Small flush"),
        pgettext("in a sentence", "Big flush"),
        pgettext("in a sentence", "Yatzy"),
        pgettext("in a sentence", "Chance"),
    )


def name_of(field: Field) -> str:
    """Return a field's name as it stands inside a sentence."""
    return _names()[field]


SCORE = EventTexts(
    figure=gettext_noop("You score in {name} {chance} of the time."),
    sure=gettext_noop("It passes up {name}."),
    likely=gettext_noop("It scores in {name} {chance} of the time, instead of {other}."),
    risky=gettext_noop("It lets go of a sure score in {name}."),
    never=gettext_noop("It passes up {name}, where you would score {other} of the time."),
    likely_merit=gettext_noop("In return, it is likelier to score in {name}."),
)
USE_CHANCE = EventTexts(
    figure=gettext_noop("You fall back on Chance {chance} of the time."),
    sure=gettext_noop("It uses up Chance, which could rescue a bad turn later."),
    likely=gettext_noop("It uses up Chance {chance} of the time, instead of {other}."),
)
GIVE_UP = EventTexts(
    figure="",
    sure=gettext_noop("It gives up {name}, where a later round could still score."),
    likely="",
)
ZERO = EventTexts(
    figure=gettext_noop("You have to enter a zero {chance} of the time."),
    sure=gettext_noop("It enters a zero where you could score."),
    likely=gettext_noop("It ends in a zero {chance} of the time, instead of {other}."),
    likely_merit=gettext_noop("In return, it runs less risk of a zero."),
)
EARN_BONUS = EventTexts(
    figure=gettext_noop("You earn the bonus in this turn {chance} of the time."),
    sure=gettext_noop("It passes up the bonus, which you could have now."),
    likely=gettext_noop("It earns the bonus in this turn {chance} of the time, instead of {other}."),
    never=gettext_noop("It passes up the bonus, which this turn would bring {other} of the time."),
    sure_merit=gettext_noop("In return, it earns the bonus now."),
)
LOSE_BONUS = EventTexts(
    figure=gettext_noop("You put the bonus out of reach {chance} of the time."),
    sure=gettext_noop("It puts the bonus out of reach."),
    likely=gettext_noop("It puts the bonus out of reach {chance} of the time, instead of {other}."),
    sure_merit=gettext_noop("In return, it keeps the bonus in reach."),
)
JOKER = EventTexts(
    figure=gettext_noop("You spend a joker {chance} of the time."),
    sure=gettext_noop("It spends a joker that you could save for a later round."),
    likely=gettext_noop("It needs a joker {chance} of the time, instead of {other}."),
    sure_merit=gettext_noop("In return, it saves a joker."),
    likely_merit=gettext_noop("In return, it is likelier to save a joker."),
)
SECOND_JOKER = EventTexts(
    figure="",
    sure=gettext_noop("It needs more than one joker."),
    likely=gettext_noop("It needs more than one joker {chance} of the time, instead of {other}."),
)
POINTS = AmountTexts(
    short=lambda gap, exact: (
        ngettext("It scores {n} point less in this round.", "It scores {n} points less in this round.", gap)
        if exact
        else ngettext(
            "It scores {n} point less in this round, on average.",
            "It scores {n} points less in this round, on average.",
            gap,
        )
    ),
    ahead=lambda gap, exact: (
        ngettext("In return, it scores {n} point more now.", "In return, it scores {n} points more now.", gap)
        if exact
        else ngettext(
            "In return, it scores {n} point more now, on average.",
            "In return, it scores {n} points more now, on average.",
            gap,
        )
    ),
)
PACE = AmountTexts(
    short=lambda gap, exact: (
        ngettext(
            "It leaves you {n} point worse placed for the bonus.",
            "It leaves you {n} points worse placed for the bonus.",
            gap,
        )
        if exact
        else ngettext(
            "It leaves you {n} point worse placed for the bonus, on average.",
            "It leaves you {n} points worse placed for the bonus, on average.",
            gap,
        )
    ),
    ahead=lambda gap, exact: _("In return, it leaves you better placed for the bonus."),
)
LATER = AmountTexts(
    short=lambda gap, exact: ngettext(
        "It costs you about {n} point in later rounds.",
        "It costs you about {n} points in later rounds.",
        gap,
    )
)
