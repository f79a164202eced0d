"""Where the dice lie. The rules do not care, but a kept die must stay under the finger that kept it."""

from collections.abc import Iterable
from operator import eq

from fritz.dice import DICE_COUNT, Dice, ascending
from fritz.games.protocol import Roll
from fritz.games.yatzy.rules import Joker

Places = tuple[int, ...]


def places_of(faces: Dice, table: Dice, preferred: Places = ()) -> Places:
    """Where these faces lie on the table, looking at the preferred places first."""
    free = [*preferred, *(place for place in range(len(table)) if place not in preferred)]
    found = []
    for face in faces:
        place = next(place for place in free if table[place] == face)
        free.remove(place)
        found.append(place)
    return tuple(sorted(found))


def after(table: Dice, held: Places, move: object) -> tuple[Dice, Places]:
    """The table and the held places after a legal move."""
    match move:
        case Roll(keep, faces):
            kept, fallen = places_of(keep, table, held), iter(faces)
            return tuple(table[place] if place in kept else next(fallen) for place in range(DICE_COUNT)), kept
        case Joker(old, new):
            loose = tuple(place for place in range(DICE_COUNT) if place not in held)
            return turned(table, places_of((old,), table, loose)[0], new), held
    return table, held


def unturned(table: Dice, joker: Joker, as_thrown: Dice) -> Dice:
    """The table before a joker. Of several dice alike, the one goes back that leaves them as they fell, or sorted."""
    ways = [turned(table, place, joker.old) for place, face in enumerate(table) if face == joker.new]
    return max(ways, key=lambda way: (way == as_thrown, way == ascending(way), sum(map(eq, way, as_thrown))))


def replayed(table: Dice, moves: Iterable[object]) -> tuple[Dice, Places]:
    held: Places = ()
    for move in moves:
        table, held = after(table, held, move)
    return table, held


def turned(table: Dice, place: int, face: int) -> Dice:
    return (*table[:place], face, *table[place + 1 :])


def in_order(table: Dice, held: Places) -> tuple[Dice, Places]:
    """The same dice, ascending."""
    order = sorted(range(len(table)), key=table.__getitem__)
    return tuple(table[place] for place in order), tuple(new for new, old in enumerate(order) if old in held)
