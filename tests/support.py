"""Positions and games for the tests."""

import random

from fritz.dice import FACES
from fritz.games import GAMES, parse_position
from fritz.games.protocol import Roll
from fritz.session.library import StorageError
from fritz.session.match import PassOn, replay
from fritz.session.record import Mode, Record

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


def new_match(start="fritz", mode=Mode.TOGETHER, **fields):
    """A match at a position, or at the start of the named game."""
    start = GAMES[start].format(GAMES[start].start(0)) if start in GAMES else start
    return replay(Record("abc123", "2026-05-01T19:30:00", mode, ("Ada", "Ben"), start, "5eed")._replace(**fields))


def played(match, *moves):
    for move in moves:
        match = match.play(match.read_move(move))
    return match


def played_on(match, seed=0, events=10_000):
    """Played at random, to the end or for so many events. Recorded turns are played as recorded."""
    chance = random.Random(seed)
    while not match.outcome and len(match.steps) < events:
        if match.record.script and match.record.is_away(match.mover):
            match = match.play(match.next_from(match.record.script))
        else:
            match = match.play(PassOn() if match.unpassed_entry else random_move(match.game, match.position, chance))
    return match


class MemoryStorage(dict):
    """localStorage, with room for so many characters."""

    room = 5_000_000

    def names(self):
        return list(self)

    def set(self, key, text):
        if sum(len(other) for name, other in self.items() if name != key) + len(text) > self.room:
            raise StorageError
        self[key] = text

    def remove(self, key):
        self.pop(key, None)
