"""Where the dice lie. The rules do not care, but a kept die must stay under the finger that kept it."""

from operator import eq
from typing import NamedTuple

from fritz.dice import DICE_COUNT, Dice, ascending
from fritz.games.protocol import Roll
from fritz.match.events import Step

Places = tuple[int, ...]


class Layout(NamedTuple):
    faces: Dice = ()
    """The dice last thrown, from left to right."""
    held: Places = ()

    @property
    def held_faces(self) -> Dice:
        return tuple(self.faces[place] for place in self.held)

    def places_of(self, wanted: Dice, preferred: Places = ()) -> Places:
        """Where these faces lie, looking at the preferred places first."""
        free = [*preferred, *(place for place in range(len(self.faces)) if place not in preferred)]
        found = []
        for face in wanted:
            place = next(place for place in free if self.faces[place] == face)
            free.remove(place)
            found.append(place)
        return tuple(sorted(found))

    def holding(self, keep: Dice) -> "Layout":
        return Layout(self.faces, self.places_of(keep, self.held))

    def turned(self, place: int, face: int) -> "Layout":
        return Layout((*self.faces[:place], face, *self.faces[place + 1 :]), self.held)

    def in_order(self) -> "Layout":
        """The same dice, ascending."""
        order = sorted(range(len(self.faces)), key=self.faces.__getitem__)
        return Layout(ascending(self.faces), tuple(new for new, old in enumerate(order) if old in self.held))

    def after(self, step: Step) -> "Layout":
        if isinstance(step.move, Roll):
            kept, fallen = self.holding(step.move.keep).held, iter(step.move.faces)
            return Layout(tuple(self.faces[at] if at in kept else next(fallen) for at in range(DICE_COUNT)), kept)
        if change := _turned_die(step):
            loose = tuple(place for place in range(DICE_COUNT) if place not in self.held)
            return self.turned(self.places_of(change[:1], loose)[0], change[1])
        return self

    def before(self, step: Step, as_thrown: Dice) -> "Layout":
        """With a step taken back. Of several dice alike, the one turns back that leaves them as they fell."""
        if not (change := _turned_die(step)):
            return self
        ways = [self.turned(place, change[0]) for place, face in enumerate(self.faces) if face == change[1]]
        return max(
            ways,
            key=lambda way: (
                way.faces == as_thrown,
                way.faces == ascending(way.faces),
                sum(map(eq, way.faces, as_thrown)),
            ),
        )


def _turned_die(step: Step) -> Dice:
    """The old face and the new, if a move other than a throw changed a die."""
    old, new = step.before.dice, step.after.dice
    if not new or old == new:
        return ()
    lost = next(face for face in old if old.count(face) > new.count(face))
    return lost, lost + sum(new) - sum(old)
