"""Times the computer's work. The benchmarks run this same file on CPython and in the page."""

from time import perf_counter

from fritz.bots.computer import Knowledge
from fritz.bots.player import choose
from fritz.coach.hints import options
from fritz.games import parse_position


def timed(work):
    """The milliseconds that the work takes in all, and its longest stretch between yields."""
    stretches, last = [], perf_counter()
    for _ in work:
        stretches.append(perf_counter() - last)
        last = perf_counter()
    stretches.append(perf_counter() - last)
    return 1000 * sum(stretches), 1000 * max(stretches)


def whole_turn(views, knowledge, files, level="expert", tosses=None):
    """Every choice of a turn, from taking in its data onwards. `tosses` has those seen before each choice."""
    for name in knowledge.missing(views[0], level):
        knowledge.add(name, files[name])
    for view, seen in zip(views, tosses or [()] * len(views), strict=True):
        yield
        yield from choose(view, level, knowledge, "", seen)


def time_turns(turns, files):
    """For each turn, given as its positions: the times of playing it, and of a hint after its first throw."""
    knowledge, times = Knowledge(), []
    for positions in turns:
        views = [parse_position(position) for position in positions]
        times.append([*timed(whole_turn(views, knowledge, files)), *timed(options(views[1], knowledge))])
    return times


def time_level(level, turns, files):
    """For each turn, given as its positions and the tosses seen at each: the times of playing it."""
    knowledge, times = Knowledge(), []
    for steps in turns:
        views = [parse_position(position) for position, _ in steps]
        tosses = [[*map(tuple, seen)] for _, seen in steps]
        times.append(timed(whole_turn(views, knowledge, files, level, tosses)))
    return times
