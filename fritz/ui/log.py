"""The log of turns. Under its words each has its moves in the notation, so that authors can copy them into a goal."""

from collections.abc import Sequence
from functools import lru_cache

from fritz.games import AnyGame
from fritz.games.protocol import Roll
from fritz.session.turns import Turn
from fritz.ui import phrases
from fritz.ui.art import small_dice
from fritz.ui.html import Html, html, tag
from fritz.ui.widgets import player_name
from fritz.words import play


def log(turns: Sequence[Turn], names: tuple[str, str], game: AnyGame) -> Html:
    if not turns:
        return tag("p", play.LOG_EMPTY, "quiet")
    return tag("ol", (_entry(turn, names, game) for turn in turns), "log")


@lru_cache(maxsize=16)
def _entry(turn: Turn, names: tuple[str, str], game: AnyGame) -> Html:
    end = turn.end
    points = phrases.points_made(end)
    return html(
        '<li class="seat-{seat}"><p>{name}{dice}</p><p><span>{move}</span><b>{points}</b></p><small>{way}</small></li>',
        seat=turn.seat,
        name=player_name(names[turn.seat]),
        dice=small_dice(end.before.dice) if end.before.dice else None,
        move=phrases.offer(end.before, end.move),
        points=f"+{points}" if points else "",
        way=" · ".join(_written(step.move, game) for step in turn.steps),
    )


def _written(move: object, game: AnyGame) -> str:
    if not isinstance(move, Roll):
        return game.format_move(move)
    fallen = "".join(map(str, move.faces))
    return f"{game.format_move(Roll(move.keep))} → {fallen}" if move.keep else fallen
