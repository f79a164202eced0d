"""What the tests of the computer players and the coach share."""

from collections import Counter
from functools import cache
from itertools import product

from fritz.bots.player import choose
from fritz.bots.stored import disk_cache
from fritz.bots.work import finish
from fritz.dice import FACES
from fritz.games import GAMES
from tests.support import random_steps

BOT_CACHE = disk_cache()


def solved(view):
    return finish(BOT_CACHE.solver(view))


def value(view):
    return solved(view).value(view)


def move_text(view, level="expert", noise=""):
    return GAMES[view.game].format_move(finish(choose(view, level, BOT_CACHE, noise)))


@cache
def _random_views(name, seed):
    return [GAMES[name].view(before, before.mover) for before, _, _ in random_steps(name, seed)]


def sampled_views(name, seeds, every):
    """Positions with dice from random games, which reach corners that good play never does."""
    return [view for seed in seeds for view in _random_views(name, seed) if view.dice][::every]


@cache
def throws(count):
    """Each distinct result of throwing so many dice, with its chance, by plain counting."""
    results = Counter(tuple(sorted(faces)) for faces in product(FACES, repeat=count))
    return [(faces, ways / 6**count) for faces, ways in results.items()]


def yatzy_sheet(free, jokers=0, **entries):
    """A sheet in the notation with only these fields (0 to 12) free. The others hold as little as they can."""
    filled = {12: 5} | {int(name.removeprefix("f")): points for name, points in entries.items()}
    return ",".join("-" if field in free else str(filled.get(field, 0)) for field in range(13)) + f":{jokers}"
