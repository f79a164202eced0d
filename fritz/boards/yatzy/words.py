from fritz.boards.common.words import Labels, Measure, Words
from fritz.boards.yatzy.rules import rules_text
from fritz.games.protocol import Move, Roll, Seat
from fritz.games.yatzy.rules import Enter, Joker, Position
from fritz.games.yatzy.sheet import FIELDS, Field, score
from fritz.language import _, gettext_noop, ngettext, sentences
from fritz.shell.wording import faces

_FIELD_NAMES = (
    # Translators: The names of fields have room for about twelve letters.
    *(gettext_noop("1s"), gettext_noop("2s"), gettext_noop("3s"), gettext_noop("4s"), gettext_noop("5s")),
    *(gettext_noop("6s"), gettext_noop("Threes"), gettext_noop("Fours"), gettext_noop("Full house")),
    *(gettext_noop("Small flush"), gettext_noop("Big flush"), gettext_noop("Yatzy"), gettext_noop("Chance")),
)


def field_name(field: Field) -> str:
    return _(_FIELD_NAMES[field])


def entry_offer(position: Position, field: Field) -> str:
    return _("Enter {points} in {field}", points=score(field, position.dice), field=field_name(field))


class YatzyWords(Words[Position]):
    rules = staticmethod(rules_text)

    def labels(self) -> Labels:
        return Labels(
            game=_("Yatzy Duel"),
            blurb=_("Both get the same dice. Choices decide."),
            rules=_("How to play Yatzy Duel"),
            sheets=_("Yatzy Duel sheets to print"),
            fives=_("Yatzys"),
        )

    def measure(self) -> Measure:
        return Measure(
            is_chance=False,
            worth=_("Your expected final total"),
            chart=_("Expected final totals"),
            units=_("Luck and errors are in points. An accuracy of 100 is the expert’s play."),
        )

    def move(self, position: Position, move: Move) -> str:
        match move:
            case Enter(field):
                return entry_offer(position, field)
            case Joker(old, new):
                return _("Turn a {old} into a {new}", old=old, new=new)
            case Roll(keep) if keep:
                return _("Keep {faces}", faces=faces(keep))
        return _("Toss all five again")

    def points(self, position: Position, move: Move, after: Position) -> tuple[Seat, int]:
        return position.mover, score(move.field, position.dice) if isinstance(move, Enter) else 0

    def still_needed(self, position: Position, seat: Seat) -> str:
        return ngettext("{n} joker left", "{n} jokers left", position.sheets[seat].jokers)

    def why_won(self, position: Position, winner: Seat, name: str, other: str) -> str:
        won, lost = position.sheets[winner], position.sheets[1 - winner]
        lead = ngettext(
            "{name} finished {n} point ahead.", "{name} finished {n} points ahead.", won.total - lost.total, name=name
        )
        pairs = {field: (won.entries[field] or 0, lost.entries[field] or 0) for field in FIELDS}
        field = max(pairs, key=lambda one: pairs[one][0] - pairs[one][1])
        high, low = pairs[field]
        if won.bonus - lost.bonus > high - low:
            return sentences(lead, _("The biggest gain was the bonus, which {other} missed.", other=other))
        return sentences(
            lead, _("The biggest gain was in {field}, {high} to {low}.", field=field_name(field), high=high, low=low)
        )

    def to_throw(self, name: str) -> str:
        return _("{name} to toss.", name=name)

    def has_thrown(self, name: str, times: int) -> str:
        return ngettext("{name} has tossed once.", "{name} has tossed {n} times.", times, name=name)

    def start_remark(self, position: Position, other: str) -> str:
        if position.rolls <= 1:
            return ""
        return _("Tosses made before this position are unknown, so {name} gets fresh ones in their place.", name=other)
