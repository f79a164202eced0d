"""Plays the expert's moves through the controls on the screen, counting taps and the seconds spent waiting."""

from dataclasses import dataclass, field

from fritz.boards.fritz import pencil
from fritz.boards.fritz.actions import Choose, TapBox, TapTarget, TapTheirBox
from fritz.boards.yatzy.actions import TapField
from fritz.bots.player import choose
from fritz.bots.stored import disk_cache
from fritz.bots.work import finish
from fritz.dice import ascending, write_faces
from fritz.games.fritz.rules import Penalty, Use
from fritz.games.protocol import Roll
from fritz.games.yatzy.rules import Enter, Joker

BOT_CACHE = disk_cache()
TICK = 0.02


@dataclass
class Played:
    taps: int = 0
    turns: int = 0
    waits: list = field(default_factory=list)
    """The length of each of the computer's turns, on the fake host's clock."""


def play_as_the_expert(tab, *, shortcut=True):
    played = Played()
    while not tab.match.outcome:
        if tab.match.mover == 1:
            ticks = 0
            while tab.match.mover == 1 and not tab.match.outcome:
                tab.wait(TICK)
                ticks += 1
            played.waits.append(ticks * TICK)
            continue
        view = tab.match.view
        played.turns += not view.dice
        taps = (
            ["confirm"]
            if tab.match.unconfirmed_turn_end
            else taps_for(tab, finish(choose(view, "expert", BOT_CACHE, "")), shortcut)
        )
        for action in taps:
            assert action in tab.actions, action
            tab.display.tap(action)
            played.taps += 1
    return played


def taps_for(tab, move, shortcut):
    """Each is looked for once the one before it has been made."""
    position = tab.match.view
    match move:
        case Roll(keep):
            yield from _throw(tab, ascending(keep), shortcut)
        case Joker(old, new):
            yield from ("joker", f"die {tab.match.log.layout.faces.index(old)}", f"face {new}")
        case Enter(chosen):
            yield TapField(chosen).code()
            yield from [] if tab.match.unconfirmed_turn_end else ["confirm"]
        case Penalty(box):
            yield from tab.starting("ask_for_penalty")
            yield from [] if "confirm" in tab.actions else [TapTheirBox(box).code()]
            yield "confirm"
        case Use() if Choose(move).code() in tab.actions:
            yield from [] if "confirm" in tab.actions else [Choose(move).code()]
            yield "confirm"
        case Use(marks, collects):
            for box in dict.fromkeys(marks):
                place = box.dots - 1 if box.dots else pencil.free_places(position, box.target)[marks.count(box) - 1]
                yield TapBox(box.target, place).code()
            yield from (TapTarget(collect.target).code() for collect in collects)
            yield "confirm"


def _throw(tab, keep, shortcut):
    offer = f"keep {write_faces(keep)}"
    while not (shortcut and offer in tab.actions):
        layout = tab.match.log.layout
        wrong = {*layout.held} ^ {*layout.holding(keep).held} if tab.match.view.dice else ()
        if not wrong:
            yield "roll" if "roll" in tab.actions else "extra"
            return
        # Strays are let go first, and then each face is touched once.
        yield f"die {min(wrong, key=lambda at: (at not in layout.held, layout.faces[at] in layout.held_faces))}"
    yield offer
