"""The computer's four levels play a day's table in the background, a round at a time, to keep ahead of the player."""

from fritz.app.session import Session
from fritz.gameplay.coaching.bot_runner import BotRunner
from fritz.games.registry import LEVELS
from fritz.games.yatzy.rules import ROUNDS
from fritz.match.scripts import forced_move
from fritz.shell.wording import LEVEL_NAMES
from fritz.store.tables import add_to_table, stored_table
from fritz.tables.rows import Row, moves_of, replayed
from fritz.tables.table import Table


def rounds_to_play(table: Table) -> range:
    """Return the rounds that some level has yet to play. They play only a day's table at which somebody sits."""
    if not (table.day and table.rows):
        return range(0)
    return range(min(replayed(table.seed, table.row(level).moves).turns for level in LEVELS) + 1, ROUNDS + 1)


def let_levels_play(session: Session, table: Table) -> None:
    key = f"levels {table.seed}"
    if rounds_to_play(table) and not session.lasting_jobs.is_running(key):
        session.lasting_jobs.start(key, lambda: _play(session, table.seed))


async def _play(session: Session, seed: str) -> None:
    runner, table = BotRunner(session.host), stored_table(session.library, seed)
    games = {level: replayed(seed, table.row(level).moves) for level in LEVELS}
    for number in rounds_to_play(table):
        for level in LEVELS:
            while games[level].turns < number or games[level].unconfirmed_turn_end:
                game = games[level]
                games[level] = game.play(forced_move(game) or await runner.choose(game, level))
        rows = (Row(level, table.row(level).name or LEVEL_NAMES[level], moves_of(games[level])) for level in LEVELS)
        add_to_table(session.library, Table(seed, frozenset(rows)))
        session.lasting_jobs.show_progress()
