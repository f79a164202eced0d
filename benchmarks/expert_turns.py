"""Times the computer's work. The benchmarks run this same file on CPython and in the page."""

from time import perf_counter

from fritz.bots.computer import BotCache
from fritz.bots.player import choose
from fritz.coach.hints import hints
from fritz.games import parse_position


def timed(work):
    """The milliseconds that the work takes in all, and its longest stretch between yields."""
    stretches, last = [], perf_counter()
    for _ in work:
        stretches.append(perf_counter() - last)
        last = perf_counter()
    stretches.append(perf_counter() - last)
    return 1000 * sum(stretches), 1000 * max(stretches)


def whole_turn(views, bot_cache, files, level="expert", tosses=None):
    """Every choice of a turn, from taking in its data onwards. `tosses` has those seen before each choice."""
    for name in bot_cache.missing(views[0], level):
        bot_cache.add(name, files[name])
    for view, seen in zip(views, tosses or [()] * len(views), strict=True):
        yield
        yield from choose(view, level, bot_cache, "", seen)


def time_turns(turns, files):
    """For each turn, given as its positions: the times of playing it, and of a hint after its first throw."""
    bot_cache, times = BotCache(files.__getitem__), []  # A Yatzy hint needs the gambler's data too.
    for positions in turns:
        views = [parse_position(position) for position in positions]
        times.append([*timed(whole_turn(views, bot_cache, files)), *timed(hints(views[1], bot_cache))])
    return times


def time_level(level, turns, files):
    """For each turn, given as its positions and the tosses seen at each: the times of playing it."""
    bot_cache, times = BotCache(), []
    for steps in turns:
        views = [parse_position(position) for position, _ in steps]
        tosses = [[*map(tuple, seen)] for _, seen in steps]
        times.append(timed(whole_turn(views, bot_cache, files, level, tosses)))
    return times
