"""These are the things that a turn of Fritz may bring, with the messages that compare two moves on each."""

from fritz.coach.outlook import AmountTexts, EventTexts
from fritz.games.fritz.sheet import Target
from fritz.language import _, cached_per_language, gettext_noop, ngettext, pgettext


@cached_per_language(4)
def _names() -> tuple[str, ...]:
    return (
        # Translators: These fill {name} in the coach's sentences, and never begin one.
        _("the 4s"),
        _("the 5s"),
        _("the 6s"),
        pgettext("in a sentence", "Pair"),
        pgettext("in a sentence", "Trio"),
        pgettext("in a sentence", "Quads"),
        pgettext("in a sentence", "Rainbow"),
        pgettext("in a sentence", "House"),
        _("the Unicorn"),
    )


def name_of(target: Target) -> str:
    """Return a target's name as it stands inside a sentence."""
    return _names()[target]


WIN = EventTexts(
    # Translators: {chance} and {other} are percentages, or "under 1%". "It" is a move, and "they" the opponent.
    figure=gettext_noop("You win in this turn {chance} of the time."),
    sure=gettext_noop("It passes up a sure win."),
    likely=gettext_noop("It wins in this turn {chance} of the time, instead of {other}."),
    risky=gettext_noop("It lets go of a sure win."),
    never=gettext_noop("It passes up a win in this turn, which would come {other} of the time."),
)
LOSE = EventTexts(
    figure=gettext_noop("You lose in this turn {chance} of the time."),
    sure=gettext_noop("It loses the game on the spot."),
    likely=gettext_noop("It loses the game in this turn {chance} of the time, instead of {other}."),
)
CLOSE = EventTexts(
    figure=gettext_noop("You close {name} {chance} of the time."),
    sure=gettext_noop("It leaves {name} open against you."),
    likely=gettext_noop("It closes {name} {chance} of the time, instead of {other}."),
    risky=gettext_noop("It lets go of a sure way to close {name}."),
    never=gettext_noop("It leaves {name} open against you, though you could close that target {other} of the time."),
    sure_merit=gettext_noop("In return, it closes {name}."),
    likely_merit=gettext_noop("In return, it is likelier to close {name}."),
)
OPEN = EventTexts(
    figure=gettext_noop("You open {name} {chance} of the time."),
    sure=gettext_noop("It does not open {name}."),
    likely=gettext_noop("It opens {name} {chance} of the time, instead of {other}."),
    risky=gettext_noop("It lets go of a sure way to open {name}."),
    never=gettext_noop("It passes up opening {name}, which would come off {other} of the time."),
    sure_merit=gettext_noop("In return, it opens {name}."),
    likely_merit=gettext_noop("In return, it is likelier to open {name}."),
)
MARK = EventTexts(
    figure=gettext_noop("You mark {name} {chance} of the time."),
    sure=gettext_noop("It passes up a cross on {name}."),
    likely=gettext_noop("It marks {name} {chance} of the time, instead of {other}."),
    risky=gettext_noop("It lets go of a sure cross on {name}."),
    never=gettext_noop("It passes up a cross on {name}, which would come {other} of the time."),
    sure_merit=gettext_noop("In return, it marks {name}."),
    likely_merit=gettext_noop("In return, it is likelier to mark {name}."),
)
MARK_AGAIN = EventTexts(
    figure="",
    sure=gettext_noop("It passes up a second cross on {name}."),
    likely=gettext_noop("It gets two crosses on {name} {chance} of the time, instead of {other}."),
    never=gettext_noop("It passes up two crosses on {name}, which would come {other} of the time."),
    sure_merit=gettext_noop("In return, it gets two crosses on {name}."),
)
TWO_DOTS = EventTexts(
    figure=gettext_noop("You mark the 2-dot box of {name} {chance} of the time."),
    sure=gettext_noop("It leaves the 2-dot box of {name} for later."),
    likely=gettext_noop("It marks the 2-dot box of {name} {chance} of the time, instead of {other}."),
    risky=gettext_noop("It lets go of a sure cross in the 2-dot box of {name}."),
    never=gettext_noop("It passes up the 2-dot box of {name}, which would come {other} of the time."),
    sure_merit=gettext_noop("In return, it marks the 2-dot box of {name}."),
    likely_merit=gettext_noop("In return, it is likelier to mark the 2-dot box of {name}."),
)
THREE_DOTS = EventTexts(
    figure=gettext_noop("You mark the 3-dot box of {name} {chance} of the time."),
    sure=gettext_noop("It leaves the 3-dot box of {name}, the hardest one there, for later."),
    likely=gettext_noop("It marks the 3-dot box of {name} {chance} of the time, instead of {other}."),
    risky=gettext_noop("It lets go of a sure cross in the 3-dot box of {name}."),
    never=gettext_noop("It passes up the 3-dot box of {name}, which would come {other} of the time."),
    sure_merit=gettext_noop("In return, it marks the 3-dot box of {name}."),
    likely_merit=gettext_noop("In return, it is likelier to mark the 3-dot box of {name}."),
)
UNICORN = EventTexts(
    figure=gettext_noop("You collect the Unicorn {chance} of the time."),
    sure=gettext_noop("It passes up the Unicorn."),
    likely=gettext_noop("It collects the Unicorn {chance} of the time, instead of {other}."),
    risky=gettext_noop("It lets go of a sure Unicorn."),
    never=gettext_noop("It passes up the Unicorn, which would come {other} of the time."),
    sure_merit=gettext_noop("In return, it collects the Unicorn."),
    likely_merit=gettext_noop("In return, it is likelier to collect the Unicorn."),
)
PENALTY = EventTexts(
    figure=gettext_noop("You take the penalty {chance} of the time."),
    sure=gettext_noop("It takes a penalty that you could avoid."),
    likely=gettext_noop("It ends in the penalty {chance} of the time, instead of {other}."),
    sure_merit=gettext_noop("In return, it avoids the penalty."),
    likely_merit=gettext_noop("In return, it runs less risk of the penalty."),
)
STROKE = EventTexts(
    figure="", sure=gettext_noop("It does not put the half cross where it helps them least."), likely=""
)
EXTRA_ROLL = EventTexts(
    figure=gettext_noop("You spend an extra roll {chance} of the time."),
    sure=gettext_noop("It spends an extra roll that you could save for later."),
    likely=gettext_noop("It needs an extra roll {chance} of the time, instead of {other}."),
    sure_merit=gettext_noop("In return, it saves an extra roll."),
    likely_merit=gettext_noop("In return, it is likelier to save an extra roll."),
)
POINTS = AmountTexts(
    short=lambda gap, exact: (
        ngettext("It collects {n} point less.", "It collects {n} points less.", gap)
        if exact
        else ngettext("It collects {n} point less on average.", "It collects {n} points less on average.", gap)
    ),
    ahead=lambda gap, exact: (
        ngettext("In return, it collects {n} point more.", "In return, it collects {n} points more.", gap)
        if exact
        else ngettext(
            "In return, it collects {n} point more on average.",
            "In return, it collects {n} points more on average.",
            gap,
        )
    ),
)
PIPS = AmountTexts(
    short=lambda gap, exact: ngettext(
        "Its penalties pay them {n} point more on average.", "Its penalties pay them {n} points more on average.", gap
    )
)
