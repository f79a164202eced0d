"""`fritz moves` lists every way in which a turn can end."""

import argparse

from fritz.cli.positions import Answer, add_position_argument, answer_positions
from fritz.dice import write_faces
from fritz.games import GAMES
from fritz.games.protocol import Move, Order, State
from fritz.games.registry import SPECS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_position_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    return answer_positions(arguments.position, _endings, _listing)


def _endings(position: State) -> Answer:
    return {"endings": GAMES[position.game].endings(position)}


def _listing(position: State) -> str:
    game = GAMES[position.game]
    if game.outcome(position):
        return "The game is over."
    if not position.dice:
        return f"Player {position.mover + 1} has yet to throw the dice."
    moves = [move for move in game.legal_moves(position) if game.ends_turn(move)]
    rows = sorted((game.format_move(move), _effect(position, move)) for move in moves)
    width = max(len(text) for text, _ in rows)
    ways = "1 way" if len(rows) == 1 else f"{len(rows):,} ways"
    heading = f"Player {position.mover + 1} has {write_faces(position.dice)} and {ways} to end the turn:"
    return "\n".join([heading, *(f"  {text:{width}}  {effect}".rstrip() for text, effect in rows)])


def _effect(position: State, move: Move) -> str:
    game, mover = GAMES[position.game], position.mover
    if SPECS[game.name].hidden_turns:
        # A hidden turn scores only when the round ends, and for somebody who plays alone that is at once.
        return f"+{game.apply(game.with_order(position, Order.ALONE), move).scores[mover] - position.scores[mover]}"
    after = game.apply(position, move)
    points, result = sum(after.scores) - sum(position.scores), game.outcome(after)
    winner = f"player {result.winner + 1} wins" if result and result.winner is not None else ""
    return f"{f'+{points}' if points else ''} {winner}".strip()
