"""Whole games by the built-in players, for the benchmarks that study their play."""

from tqdm import trange

from fritz.api.contests import SeededGame, built_in_players
from fritz.bots.stored import data_folder, disk_cache
from fritz.games import GAMES

BOT_CACHE = disk_cache()
DATA_FILES = sorted(file.name for file in data_folder().glob("*.bin") if not file.name.startswith("puzzles"))


def steps_of(name, level, number):
    """Each step of a game that a level plays against itself: the position, the move and the position after it."""
    game = GAMES[name]
    seeded, player = SeededGame(game, f"study/{number}", first=0), built_in_players(game, BOT_CACHE)[level]
    while not game.outcome(seeded.position):
        before, move = seeded.position, player(seeded.view, str(number))
        seeded.play(move)
        yield before, move, seeded.position


def self_play(name, level, games):
    for number in trange(games, desc=f"{name}, {level}", leave=False, disable=None):
        yield steps_of(name, level, number)
