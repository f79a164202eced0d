"""This module explains Fritz to a newcomer: a row when its name is tapped, and each event the first time it happens."""

from collections.abc import Iterator

from fritz.boards.common.board import Explanation, Tip
from fritz.boards.fritz import pencil
from fritz.boards.fritz.actions import FritzScene
from fritz.boards.fritz.words import target_name
from fritz.dice import Dice
from fritz.games.fritz import rules, short
from fritz.games.fritz.rules import Use
from fritz.games.fritz.scorepad import ExtraRoll
from fritz.games.fritz.sheet import BOXED, BOXES_PER_TARGET, FACE_OF, Standing, Target
from fritz.games.protocol import ROLLS_PER_TURN
from fritz.language import _, gettext_noop

EXAMPLES: dict[Target, Dice] = {
    **{target: (face,) for target, face in FACE_OF.items()},
    Target.PAIR: (2, 2),
    Target.TRIO: (3, 3, 3),
    Target.QUADS: (1, 1, 1, 1),
    Target.RAINBOW: (1, 2, 3, 4, 5),
    Target.HOUSE: (3, 3, 3, 1, 1),
    Target.UNICORN: (2, 2, 2, 2, 2),
}
_TAKES = {
    Target.PAIR: gettext_noop("A box takes any two dice alike."),
    Target.TRIO: gettext_noop("A box takes any three dice alike."),
    Target.QUADS: gettext_noop("A box takes any four dice alike."),
    Target.RAINBOW: gettext_noop("A box takes five in a row: 1 to 5, or 2 to 6."),
    Target.HOUSE: gettext_noop("A box takes three of one face and two of another."),
}


def rows(scene: FritzScene) -> list[Target]:
    """List the targets with boxes that the sheet shows. Short Fritz leaves two out."""
    left_out = short.LEFT_OUT if scene.variant == short.NAME else ()
    return [row for row in BOXED if row not in left_out or scene.position.standing(row, 0) != Standing.CLOSED]


def explanation(scene: FritzScene, row: int) -> Explanation:
    target = Target(row)
    if target == Target.UNICORN:
        return Explanation(_("It takes any five dice alike."), _("It pays 50 and their pips."), _("It is always open."))
    if face := FACE_OF.get(target):
        takes = _("A box takes as many {face}s as it has dots.", face=face)
        return Explanation(takes, _("While open, it pays {face} for each {face}.", face=face), _stands(scene, target))
    return Explanation(_(_TAKES[target]), _("While open, it pays the pips of those dice."), _stands(scene, target))


def _stands(scene: FritzScene, target: Target) -> str:
    needs = {seat: BOXES_PER_TARGET - scene.position.sheets[seat].marks[target].bit_count() for seat in scene.sides}
    seat, other = sorted(needs, key=needs.__getitem__)
    places: dict[str, str | int] = {"name": scene.called(seat), "other": scene.called(other), "n": needs[other]}
    if not needs[other]:
        return _("It is closed, so nobody scores here.")
    if not needs[seat]:
        return _("It is open for {name}, until {other} has marked {n} more.", **places)
    return _(
        "The first to mark all three opens it: {name} needs {first} and {other} needs {n}.", first=needs[seat], **places
    )


def tips(scene: FritzScene) -> Iterator[Tip]:
    position = scene.position
    if pencil.penalties_on_offer(scene) or any(not isinstance(turn.end.move, Use) for turn in scene.turns[:1]):
        yield Tip("penalty", _("Dice that fit nowhere give the opponent half a cross, or the pips if no box is left."))
    could_spend = scene.takes_input and position.rolls == ROLLS_PER_TURN and rules.can_roll(position)
    has_spent = position.rolls > ROLLS_PER_TURN or isinstance(scene.last_move, ExtraRoll)
    # While there are several uses to choose from, the status line must say what to do.
    if has_spent or (could_spend and len(rules.whole_uses(position)) < 2):
        yield Tip("extra-roll", _("An extra roll is one more try, and each player has three for the whole game."))
    if position.dice:
        return
    if any(sheet.finished for sheet in position.sheets):
        yield Tip("behind", _("A full sheet wins only with more points, so play goes on."))
    for target in rows(scene):
        held, name = position.standing(target, 0), target_name(target)
        if held == Standing.CLOSED:
            words = _("Both have three crosses on {target}, so it is closed and pays nobody.", target=name)
            yield Tip("closed", words, target)
        elif held != Standing.CONTESTED:
            words = _(
                "{target} is open: it pays the player with three crosses until the other has three too.", target=name
            )
            yield Tip("open", words, target)
