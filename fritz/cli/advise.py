"""`fritz advise` says what the computer would do in a position."""

import argparse
import sys
from collections.abc import Sequence

from fritz.bots.computer import computer_for
from fritz.bots.player import choose
from fritz.bots.stored import disk_cache
from fritz.bots.work import finish
from fritz.cli.positions import Answer, add_position_argument, answer_positions
from fritz.coach.hints import expert_options, gambles_for, said_once
from fritz.coach.study import Option, study
from fritz.dice import write_faces
from fritz.games import GAMES
from fritz.games.protocol import Move, Roll, State
from fritz.games.registry import GAMBLER, LEVELS

SHOWN = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", type=str.lower, choices=LEVELS, default=LEVELS[-1], help="default: %(default)s")
    parser.add_argument(
        "--aim", type=str.lower, choices=("points", "wins"), help="default: points in Yatzy Duel, wins in Fritz"
    )
    add_position_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    bot_cache, level = disk_cache(), arguments.level
    if arguments.aim == "wins" and level != LEVELS[-1]:
        print(f"fritz: --aim wins gives the best moves, so it cannot go with --level {level}", file=sys.stderr)
        return 2

    def for_scripts(view: State) -> Answer:
        if gambles := gambles_for(view, arguments.aim, bot_cache, 1):
            move, value = gambles[0].move, gambles[0].value
        else:
            move = finish(choose(view, level, bot_cache, noise=""))
            value = finish(bot_cache.solver(view)).move_value(view, move)
        return {**_action(view, move), "value": round(value, 6), "move": GAMES[view.game].format_move(move)}

    def for_people(view: State) -> str:
        if gambles := gambles_for(view, arguments.aim, bot_cache, SHOWN):
            return _listing(view, GAMBLER, gambles[0].move, gambles, are_chances=True)
        move = finish(choose(view, level, bot_cache, noise=""))
        listed = finish(expert_options(view, bot_cache, SHOWN))
        if move not in [option.move for option in listed]:
            listed.append(finish(finish(study(view, bot_cache, for_points=True)).compare(move))[1])
        return _listing(view, level, move, said_once(listed), computer_for(view.game).values_are_chances)

    return answer_positions(arguments.position, for_scripts, for_people)


def _action(view: State, move: Move) -> Answer:
    if isinstance(move, Roll):
        return {"action": "roll", "keep": write_faces(move.keep)}
    game = GAMES[view.game]
    if game.ends_turn(move):
        return {"action": "end", "ending": game.format_ending(view, move)}
    return {"action": game.format_move(move).split()[0], "dice": write_faces(game.apply(view, move).dice)}


def _listing(view: State, level: str, move: Move, options: Sequence[Option], are_chances: bool) -> str:
    write = GAMES[view.game].format_move
    who = "The gambler" if level == GAMBLER else f"The {level} player"
    measure, form = ("chance of winning", "6.1%") if are_chances else ("expected total", "6.2f")
    width = max(len(write(option.move)) for option in options)
    rows = [f"  {write(option.move):{width}}  {option.value:{form}}  {option.reason}" for option in options]
    return "\n".join([f"{who}'s move: {write(move)}", f"Player {view.mover + 1}'s {measure}:", *rows])
