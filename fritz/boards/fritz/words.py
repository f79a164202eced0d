"""This module puts Fritz's moves and standings into words, for buttons, the status line and screen readers."""

from fritz.boards.common.words import Labels, Measure, RulesPart, Words
from fritz.boards.fritz.rules import rules_text
from fritz.games.fritz.hits import hit_points
from fritz.games.fritz.rules import Penalty, Position, Use, find_spread, scores_unicorn
from fritz.games.fritz.scorepad import ExtraRoll, PipsPenalty
from fritz.games.fritz.sheet import BOXED, FACE_OF, Box, Standing, Target
from fritz.games.protocol import ROLLS_PER_TURN, Move, Roll, Seat
from fritz.language import _, gettext_noop, ngettext, sentences
from fritz.shell.wording import called, faces

_TARGET_NAMES = {
    # Translators: The names of rows have room for about ten letters.
    Target.PAIR: gettext_noop("Pair"),
    Target.TRIO: gettext_noop("Trio"),
    Target.QUADS: gettext_noop("Quads"),
    Target.RAINBOW: gettext_noop("Rainbow"),
    Target.HOUSE: gettext_noop("House"),
    Target.UNICORN: gettext_noop("Unicorn"),
}
# Translators: A box, named by the dice that it takes. {face} is 4, 5 or 6. It fills {box} and {boxes}.
_DOTTED_BOXES = (gettext_noop("one {face}"), gettext_noop("two {face}s"), gettext_noop("three {face}s"))


def target_name(target: Target) -> str:
    return str(FACE_OF[target]) if target in FACE_OF else _(_TARGET_NAMES[target])


def box_name(box: Box) -> str:
    return _(_DOTTED_BOXES[box.dots - 1], face=FACE_OF[box.target]) if box.dots else target_name(box.target)


def _box_names(marks: tuple[Box, ...]) -> list[str]:
    names = (_("{box} twice", box=box_name(box)) if marks.count(box) > 1 else box_name(box) for box in marks)
    return [*dict.fromkeys(names)]


def _use_points(position: Position, use: Use) -> int:
    spread = find_spread(position, use) if position.dice else None
    return spread.points if spread else sum(hit_points(*collect) for collect in use.collects)


def use_offer(position: Position, use: Use, *, on_two_lines: bool = False) -> str:
    """Describe a use of the dice for a button. On two lines, more buttons fit side by side."""
    names, points = _box_names(use.marks), _use_points(position, use)
    boxes = " + ".join(names)
    if scores_unicorn(position, use):
        return _("Unicorn: collect {points}", points=points)
    if not names:
        return _("Collect {points}", points=points)
    if points and on_two_lines:
        # Translators: On a small button. Keep the line break.
        return _("Mark {boxes},\ncollect {points}", boxes=boxes, points=points)
    if points:
        return _("Mark {boxes}, collect {points}", boxes=boxes, points=points)
    if on_two_lines and names[1:]:
        boxes = f"{' + '.join(names[:-1])}\n+ {names[-1]}"
    return _("Mark {boxes}", boxes=boxes)


def standings_changed(before: Position, after: Position) -> list[tuple[Target, Seat | None]]:
    """List the targets that a turn opened, each with its opener's seat, or closed, each with None."""
    now = ((target, after.standing(target, 0)) for target in BOXED)
    opener = {Standing.MINE: 0, Standing.THEIRS: 1}
    return [(target, opener.get(held)) for target, held in now if held != before.standing(target, 0)]


def turn_news(before: Position, move: Move, after: Position, names: tuple[str, ...]) -> str:
    """Say what a player did in a turn, and which targets that opened or closed."""
    changes = (
        _("{target} is closed.", target=target_name(target))
        if opener is None
        else _("{target} is open for {name}.", target=target_name(target), name=called(names[opener]))
        for target, opener in standings_changed(before, after)
    )
    return sentences(_what_was_done(before, move, after, called(names[before.mover])), *changes)


def _what_was_done(before: Position, move: Move, after: Position, name: str) -> str:
    points = sum(after.scores) - sum(before.scores)
    if isinstance(move, Use):
        boxes = " + ".join(_box_names(move.marks))
        if scores_unicorn(before, move):
            return _("{name} rolled a Unicorn for {points}.", name=name, points=points)
        if boxes and points:
            return _("{name} marked {boxes} and collected {points}.", name=name, boxes=boxes, points=points)
        if boxes:
            return _("{name} marked {boxes}.", name=name, boxes=boxes)
        return _("{name} collected {points}.", name=name, points=points)
    if before.theirs.half:
        return _("{name} took the penalty: a whole cross on {box}.", name=name, box=box_name(before.theirs.half))
    if after.mine.half:
        return _("{name} took the penalty: half a cross on {box}.", name=name, box=box_name(after.mine.half))
    return ngettext(
        "{name} took the penalty and gave away {n} point.",
        "{name} took the penalty and gave away {n} points.",
        points,
        name=name,
    )


class FritzWords(Words[Position]):
    rules = staticmethod(rules_text)

    def labels(self) -> Labels:
        return Labels(
            game=_("Fritz"),
            blurb=_("Open targets, score on them, shut theirs."),
            rules=_("How to play Fritz"),
            sheets=_("Fritz sheets to print"),
            fives=_("Unicorns"),
        )

    def variant_labels(self, variant: str) -> Labels:
        return self.labels()._replace(game=_("Short Fritz"), blurb=_("Our variant: no Quads, no Rainbow."))

    def variant_rules(self, variant: str) -> list[RulesPart]:
        return rules_text(is_short=True)

    def measure(self) -> Measure:
        return Measure(
            is_chance=True,
            worth=_("Your chance of winning"),
            chart=_("Who was winning"),
            units=_(
                "Each sums what throws or choices did to the chance of winning. "
                "An accuracy of 100 is the expert’s play."
            ),
        )

    def move(self, position: Position, move: Move) -> str:
        match move:
            case Use():
                return use_offer(position, move)
            case Roll(keep) if position.rolls >= ROLLS_PER_TURN:
                return _("Keep {faces}, extra roll", faces=faces(keep)) if keep else _("Extra roll with all five")
            case Roll(keep):
                return _("Keep {faces}", faces=faces(keep)) if keep else _("Roll all five again")
            case ExtraRoll(back=back):
                return _("Give back an extra roll") if back else _("Cross off an extra roll")
            case Penalty(box) if position.theirs.half:
                return _("Penalty: finish their {box}", box=box_name(box or position.theirs.half))
            case Penalty(Box() as box):
                return _("Penalty: half a cross on {box}", box=box_name(box))
        pips = move.pips if isinstance(move, PipsPenalty) else sum(position.dice)
        return ngettext("Penalty: give {n} point", "Penalty: give {n} points", pips)

    def points(self, position: Position, move: Move, after: Position) -> tuple[Seat, int]:
        seat = position.mover if isinstance(move, Use) else 1 - position.mover
        return seat, after.scores[seat] - position.scores[seat]

    def still_needed(self, position: Position, seat: Seat) -> str:
        sheet = position.sheets[seat]
        if not sheet.finished:
            # Translators: Under a score, with room for about twenty letters.
            return ngettext("{n} box to go", "{n} boxes to go", sheet.boxes_left)
        behind = position.scores[1 - seat] - sheet.points
        if behind > 0:
            return _("All marked, {n} behind", n=behind)
        # Translators: Under a score. "Level" is with the same points as the other player.
        return _("All marked, level") if not behind else _("All marked")

    def why_won(self, position: Position, winner: Seat, name: str, other: str) -> str:
        lead, left = position.scores[winner] - position.scores[1 - winner], position.sheets[1 - winner].boxes_left
        won = ngettext(
            "{name} marked every box and led by {n} point.",
            "{name} marked every box and led by {n} points.",
            lead,
            name=name,
        )
        if not left:
            return sentences(won, _("{other} had a full sheet too.", other=other))
        return sentences(won, ngettext("{other} had {n} box to go.", "{other} had {n} boxes to go.", left, other=other))

    def to_throw(self, name: str) -> str:
        return _("{name} to roll.", name=name)

    def has_thrown(self, name: str, times: int) -> str:
        return ngettext("{name} has rolled once.", "{name} has rolled {n} times.", times, name=name)
