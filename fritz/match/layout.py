"""This module tracks where the dice lie. The rules do not care, but a kept die must stay where it was tapped."""

from operator import eq
from typing import NamedTuple

from fritz.dice import DICE_COUNT, Dice, ascending
from fritz.games.protocol import Roll
from fritz.match.events import Step

Places = tuple[int, ...]
"""A place is the index of a die on the screen, counted from 0 at the left."""


class Layout(NamedTuple):
    """A layout says in which order the dice lie on the screen, and which of them are held."""

    faces: Dice = ()
    """These are the dice that were thrown last, from left to right."""
    held: Places = ()

    @property
    def held_faces(self) -> Dice:
        return tuple(self.faces[place] for place in self.held)

    def places_of(self, wanted: Dice, preferred: Places = ()) -> Places:
        """Find the places where these faces lie, looking at the preferred places first."""
        free = [*preferred, *(place for place in range(len(self.faces)) if place not in preferred)]
        found = []
        for face in wanted:
            place = next(place for place in free if self.faces[place] == face)
            free.remove(place)
            found.append(place)
        return tuple(sorted(found))

    def holding(self, keep: Dice) -> "Layout":
        """Return the layout with exactly these faces held."""
        return Layout(self.faces, self.places_of(keep, self.held))

    def turned(self, place: int, face: int) -> "Layout":
        return Layout((*self.faces[:place], face, *self.faces[place + 1 :]), self.held)

    def in_order(self) -> "Layout":
        """Return the layout with the dice in ascending order, and the same ones held."""
        order = sorted(range(len(self.faces)), key=self.faces.__getitem__)
        return Layout(ascending(self.faces), tuple(new for new, old in enumerate(order) if old in self.held))

    def after(self, step: Step) -> "Layout":
        """Return the layout after a step, in which the dice that were not thrown keep their places."""
        if isinstance(step.move, Roll):
            kept, fallen = self.holding(step.move.keep).held, iter(step.move.faces)
            return Layout(tuple(self.faces[at] if at in kept else next(fallen) for at in range(DICE_COUNT)), kept)
        if change := _turned_die(step):
            loose = tuple(place for place in range(DICE_COUNT) if place not in self.held)
            return self.turned(self.places_of(change[:1], loose)[0], change[1])
        return self

    def before(self, step: Step, as_thrown: Dice) -> "Layout":
        """Return the layout with a step taken back, leaving the dice as close as possible to how they fell."""
        if not (change := _turned_die(step)):
            return self
        ways = [self.turned(place, change[0]) for place, face in enumerate(self.faces) if face == change[1]]

        def likeness(way: Layout) -> tuple[bool, bool, int]:
            return way.faces == as_thrown, way.faces == ascending(way.faces), sum(map(eq, way.faces, as_thrown))

        return max(ways, key=likeness)


def _turned_die(step: Step) -> Dice:
    """Return the old face and the new one if a move other than a throw changed a die, and otherwise nothing."""
    old, new = step.before.dice, step.after.dice
    if not new or old == new:
        return ()
    lost = next(face for face in old if old.count(face) > new.count(face))
    return lost, lost + sum(new) - sum(old)
