"""With one person at the screen, sentences about that person speak to them: "Your roll.", not "Ann to roll."."""

from fritz.language import Addressee, gettext_noop

# Each message that names a player has a form without that name. One that names two players has a form for each.
# A message that only puts a name in front of something, as "{name}: {move}" does, needs none.
FORMS: dict[str, str | tuple[str, str]] = {
    "{name} wins": gettext_noop("You win"),
    "{name} wins.": gettext_noop("You win."),
    "{name} resigns": gettext_noop("Yes, I resign"),
    "{name} resigned": gettext_noop("You resigned"),
    "{name} resigned.": gettext_noop("You resigned."),
    "{name} played with hints.": gettext_noop("You played with hints."),
    "{name} leads {high}–{low} in games": gettext_noop("You lead {high}–{low} in games"),
    "{name} leads {high}–{low} in games, with {n} drawn": gettext_noop("You lead {high}–{low} in games, {n} drawn"),
    "{name} to roll.": gettext_noop("Your roll."),
    "{name} to toss.": gettext_noop("Your toss."),
    "{name} has rolled once.": gettext_noop("That was your roll number {n}."),
    "{name} has tossed once.": gettext_noop("That was your toss number {n}."),
    "{name} rolled {faces}.": gettext_noop("You rolled {faces}."),
    "{name} tossed {faces}.": gettext_noop("You tossed {faces}."),
    "{name} marked {boxes}.": gettext_noop("You marked {boxes}."),
    "{name} collected {points}.": gettext_noop("You collected {points}."),
    "{name} marked {boxes} and collected {points}.": gettext_noop("You marked {boxes} and collected {points}."),
    "{name} rolled a Unicorn for {points}.": gettext_noop("You rolled a Unicorn for {points}."),
    "{name} took the penalty: half a cross on {box}.": gettext_noop("You took the penalty: half a cross on {box}."),
    "{name} took the penalty: a whole cross on {box}.": gettext_noop("You took the penalty: a whole cross on {box}."),
    "{name} took the penalty and gave away {n} point.": gettext_noop("You took the penalty and gave away {n}."),
    "open for {name}": gettext_noop("open for you"),
    "Open for {name}: {targets}.": gettext_noop("Open for you: {targets}."),
    "{target} is open for {name}.": gettext_noop("{target} is open for you."),
    "It is open for {name}, until {other} has marked {n} more.": (
        gettext_noop("It is open for you, until {other} has marked {n} more."),
        gettext_noop("It is open for {name}, until you have marked {n} more."),
    ),
    "The first to mark all three opens it: {name} needs {first} and {other} needs {n}.": (
        gettext_noop("The first to mark all three opens it: you need {first} and {other} needs {n}."),
        gettext_noop("The first to mark all three opens it: {name} needs {first} and you need {n}."),
    ),
    "{name} marked every box and led by {n} point.": gettext_noop("You marked every box and led by {n}."),
    "{other} had a full sheet too.": gettext_noop("You had a full sheet too."),
    "{other} had {n} box to go.": gettext_noop("You had {n} to go."),
    "{name} turned a {old} into a {new}.": gettext_noop("You turned a {old} into a {new}."),
    "{name} entered {n} in {field}.": gettext_noop("You entered {n} in {field}."),
    "{name} has {n} there.": gettext_noop("You have {n} there."),
    "{name} would get {n} now.": gettext_noop("You would get {n} now."),
    "It is free for {name}.": gettext_noop("It is free for you."),
    "{name} has it.": gettext_noop("You have it."),
    "{name} needs {n} more.": gettext_noop("You need {n} more."),
    "{name} can no longer reach it.": gettext_noop("You can no longer reach it."),
    "{name} finished {n} point ahead.": gettext_noop("You finished {n} ahead."),
    "The widest gap was the bonus, which {other} missed.": gettext_noop("The widest gap was the bonus you missed."),
    "The play was even, and {lucky} had the better luck.": gettext_noop("The play was even, and you were luckier."),
    "{lucky} had the better luck, and played better too.": gettext_noop("You were luckier, and played better too."),
    "{skilled} played better, and {lucky} had the better luck.": (
        gettext_noop("You played better, and {lucky} had the better luck."),
        gettext_noop("{skilled} played better, and you had the better luck."),
    ),
    "{skilled} played better, and the luck was even.": gettext_noop("You played better, and the luck was even."),
    "Good dice for {name}": gettext_noop("Good dice for you"),
    "Bad dice for {name}": gettext_noop("Bad dice for you"),
    "From {start} at the start to {end} at the end, for {name}.": gettext_noop("You went from {start} to {end}."),
}


class You(Addressee):
    """This is the name of the one person at the screen, which is "You" until they give another."""

    def form_of(self, message: str, place: str) -> str:
        forms = FORMS.get(message, ())
        return next((form for form in ([forms] if isinstance(forms, str) else forms) if f"{{{place}}}" not in form), "")
