"""This module explains Yatzy Duel to a newcomer: a field when its name is tapped, and the joker at its first use."""

from collections.abc import Iterator

from fritz.boards.common.board import Explanation, Tip
from fritz.boards.yatzy.actions import YatzyScene
from fritz.dice import Dice
from fritz.games.protocol import ROLLS_PER_TURN, Seat
from fritz.games.yatzy.rules import Enter, Joker
from fritz.games.yatzy.sheet import BONUS, BONUS_FROM, FIELDS, UPPER, Field, Sheet, score
from fritz.language import _, gettext_noop, sentences

BONUS_ROW = len(FIELDS)
EXAMPLES: dict[Field, Dice] = {
    Field.THREES: (5, 5, 5),
    Field.FOURS: (2, 2, 2, 2),
    Field.FULL_HOUSE: (3, 3, 3, 1, 1),
    Field.SMALL_FLUSH: (1, 2, 3, 4),
    Field.BIG_FLUSH: (1, 2, 3, 4, 5),
    Field.YATZY: (4, 4, 4, 4, 4),
    Field.CHANCE: (6, 1, 4, 6, 3),
}
_LOWER = {
    Field.THREES: (gettext_noop("It takes any three dice alike."), gettext_noop("It pays the pips of those three.")),
    Field.FOURS: (gettext_noop("It takes any four dice alike."), gettext_noop("It pays the pips of those four.")),
    Field.FULL_HOUSE: (gettext_noop("It takes three of one face and two of another."), gettext_noop("It pays 25.")),
    Field.SMALL_FLUSH: (gettext_noop("It takes any four faces in a row."), gettext_noop("It pays 30.")),
    Field.BIG_FLUSH: (gettext_noop("It takes five faces in a row."), gettext_noop("It pays 40.")),
    Field.YATZY: (gettext_noop("It takes any five dice alike."), gettext_noop("It pays 50.")),
    Field.CHANCE: (gettext_noop("It takes any dice."), gettext_noop("It pays the pips of all five.")),
}


def shown_sheet(scene: YatzyScene, seat: Seat) -> Sheet:
    """Return a player's sheet, with this round's entry if the viewer may know it."""
    for step in scene.unrevealed:
        if step.before.mover == seat and isinstance(step.move, Enter):
            return scene.before(step).mine.entered(step.move.field, step.before.dice)
    return scene.position.sheets[seat]


def explanation(scene: YatzyScene, row: int) -> Explanation:
    if row == BONUS_ROW:
        takes = _("It takes {n} points in the fields 1s to 6s together.", n=BONUS_FROM)
        stands = (_bonus_stands(shown_sheet(scene, seat), scene.called(seat)) for seat in scene.sides)
        return Explanation(takes, _("It pays {n}.", n=BONUS), sentences(*stands))
    field = Field(row)
    now = sentences(*(_stands(scene, field, seat) for seat in scene.sides))
    if field in UPPER:
        pays = _("It pays {face} for each {face}, and counts towards the bonus.", face=field + 1)
        return Explanation(_("It takes any dice."), pays, now)
    return Explanation(_(_LOWER[field][0]), _(_LOWER[field][1]), now)


def _stands(scene: YatzyScene, field: Field, seat: Seat) -> str:
    entry, name = shown_sheet(scene, seat).entries[field], scene.called(seat)
    if entry is not None:
        return _("{name} has {n} there.", name=name, n=entry)
    if seat == scene.mover and scene.dice_in_play:
        return _("{name} would get {n} now.", name=name, n=score(field, scene.position.dice))
    return _("It is free for {name}.", name=name)


def _bonus_stands(sheet: Sheet, name: str) -> str:
    if sheet.bonus:
        return _("{name} has it.", name=name)
    if sheet.bonus_in_reach:
        return _("{name} needs {n} more.", name=name, n=BONUS_FROM - sheet.upper)
    return _("{name} can no longer reach it.", name=name)


def tips(scene: YatzyScene) -> Iterator[Tip]:
    position = scene.position
    could_spend = scene.takes_input and scene.dice_in_play and position.rolls >= ROLLS_PER_TURN and position.mine.jokers
    if could_spend or isinstance(scene.last_move, Joker):
        yield Tip("joker", _("A joker turns one die to any face, and each player has three for the whole game."))
