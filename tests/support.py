"""Positions and games for the tests."""

import random

from fritz.dice import FACES
from fritz.games import GAME_CHOICES, GAMES, parse_position
from fritz.games.protocol import Roll
from fritz.match.chance import Real, Seeded
from fritz.match.events import PassOn, read_event
from fritz.match.log import Log
from fritz.match.match import replay
from fritz.match.scripts import next_from
from fritz.match.seats import Computer, Here, Recorded
from fritz.match.setup import Purpose, Setup, start_of
from fritz.store.storage import StorageError
from fritz.tables.rows import Row, moves_of, replayed
from fritz.tables.table import Table

ROWS = ("four", "five", "six", "pair", "trio", "quads", "rainbow", "house")
FULL = dict.fromkeys(ROWS, "xxx")
EMPTY_YATZY = "-,-,-,-,-,-,-,-,-,-,-,-,-:3"


def sheet(points=0, extra=3, **rows):
    """A Fritz sheet in the notation. Rows not named are empty."""
    return f"{','.join(rows.get(row, '---') for row in ROWS)}:{points}:{extra}"


def fritz_text(dice="-", mine=None, theirs=None, rolls=3):
    return f"fritz {mine or sheet()} {theirs or sheet()} 1 {dice} {0 if dice == '-' else rolls}"


def fritz(*arguments, **options):
    return parse_position(fritz_text(*arguments, **options))


def yatzy_text(dice="-", mine=EMPTY_YATZY, theirs=None, rolls=3):
    return f"yatzy {mine} {theirs or mine} 1 {dice} {0 if dice == '-' else rolls}"


def yatzy(*arguments, **options):
    return parse_position(yatzy_text(*arguments, **options))


def after(position, *moves):
    game = GAMES[position.game]
    for move in moves:
        position = game.apply(position, game.parse_move(move))
    return position


def random_move(game, position, chance):
    """Ends of turns are as likely as rolls, so that games come to an end."""
    moves = game.legal_moves(position)
    ends = [move for move in moves if not isinstance(move, Roll)]
    return chance.choice(ends if ends and chance.random() < 0.5 else moves)


def random_steps(name, seed):
    """Each position of a random game, with the move made and the position after it."""
    game, chance = GAMES[name], random.Random(seed)
    position = game.start(seed % 2)
    while not game.outcome(position):
        move = random_move(game, position, chance)
        if isinstance(move, Roll):
            move = move.showing(tuple(chance.choices(FACES, k=5)))
        following = game.apply(position, move)
        yield position, move, following
        position = following


PURPOSES = {"practice": Purpose.PRACTICE, "solo": Purpose.TABLE}


def new_match(start="fritz", kind="game", *, level="", seed="5eed", fixed_dice=(), names=("Ada", "Ben"), **fields):
    """A match at a position, or at the start of the named game. `kind` is a key of PURPOSES, or "scorepad"."""
    players = (Here(), Computer(level) if level else Here())[: 1 if kind == "solo" else 2]
    dice = Real() if kind == "scorepad" else Seeded(seed, fixed_dice)
    fields_of_start = start_of(start) if start in GAME_CHOICES else {"start": start}
    setup = Setup(**fields_of_start, players=players, dice=dice, purpose=PURPOSES.get(kind, Purpose.GAME))
    return replay(Log("abc123", "2026-05-01T19:30:00", setup, names[: len(players)])._replace(**fields))


def changed(match, **fields):
    return match.with_log(match.log._replace(**fields))


def played(match, *moves):
    for move in moves:
        match = match.play(read_event(match.game, move))
    return match


def played_on(match, seed=0, events=10_000):
    """Played at random, to the end or for so many events. Recorded turns are played as recorded."""
    chance = random.Random(seed)
    while not match.outcome and len(match.steps) < events:
        if isinstance(match.waiting_for, Recorded):
            match = match.play(next_from(match, match.waiting_for.script))
        else:
            match = match.play(
                PassOn() if match.unconfirmed_turn_end else random_move(match.game, match.position, chance)
            )
    return match


def a_row(seed, number, name="", events=10_000):
    """Return a row of random play at the table with this seed. Each number plays in its own way."""
    return Row(f"{number:02}{number * 7919:06x}", name, moves_of(played_on(replayed(seed, ""), number, events)))


def a_table(*names, seed="5eed"):
    return Table(seed, frozenset(a_row(seed, number, name) for number, name in enumerate(names)))


class MemoryStorage(dict):
    """localStorage, with room for so many characters."""

    room = 5_000_000

    def names(self, prefix):
        return [key for key in self if key.startswith(prefix)]

    def set(self, key, text):
        if sum(len(other) for name, other in self.items() if name != key) + len(text) > self.room:
            raise StorageError
        self[key] = text

    def remove(self, key):
        self.pop(key, None)
