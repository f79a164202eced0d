"""Hints and the tutor's question."""

from collections.abc import Sequence
from typing import Any

from fritz.coach.hints import Judgement, Option
from fritz.games import GAMES
from fritz.games.protocol import ROLLS_PER_TURN, Roll
from fritz.games.yatzy.rules import Joker
from fritz.ui import phrases
from fritz.ui.html import Html, html, tag
from fritz.ui.widgets import Dialog, button, button_row, icon_button
from fritz.words import coach, menus


def move_words(position: Any, move: object) -> str:
    """Any choice, as an instruction."""
    if isinstance(move, Joker):
        return coach.JOKER.format(old=move.old, new=move.new)
    if not isinstance(move, Roll):
        return phrases.offer(position, move)
    words = coach.KEEP.format(faces=phrases.faces(move.keep)) if move.keep else coach.THROW_ALL[position.game]
    return coach.WITH_EXTRA_ROLL.format(move=words) if position.rolls >= ROLLS_PER_TURN else words


def points(game: str, amount: float, sign: str = "") -> str:
    """A gain or a loss: points of winning chance in Fritz, and plain points in Yatzy Duel."""
    rounded = round(amount * (100 if game == "fritz" else 1), 1) or 0.0
    return f"{rounded:{sign if rounded else ''}.1f}".replace("-", "−")


def worth(game: str, value: float) -> str:
    return points(game, value) + "%" * (game == "fritz")


def hint_card(position: Any, options: Sequence[Option]) -> Html:
    return html(
        '<section class="card hints" aria-labelledby="hints"><header><h2 id="hints">{title}</h2><small>{worth}</small>'
        "{close}</header>{options}</section>",
        title=coach.HINTS,
        worth=coach.WORTH[position.game],
        close=icon_button("close", menus.CLOSE, "hint"),
        options=(_option(position, option) for option in options),
    )


def _option(position: Any, option: Option) -> Html:
    content = html(
        "<span>{move}</span> <b>{worth}</b> <small>{reason}</small>",
        move=move_words(position, option.move),
        worth=worth(position.game, option.value),
        reason=option.reason,
    )
    return button(content, f"follow {GAMES[position.game].format_move(option.move)}", "option")


def spoken_hints(position: Any, options: Sequence[Option]) -> str:
    return " ".join(f"{move_words(position, o.move)}: {worth(position.game, o.value)}. {o.reason}." for o in options)


def tutor_dialog(position: Any, judgement: Judgement) -> Dialog:
    game, move = position.game, judgement.chosen.move
    best, chosen = (worth(game, option.value) for option in (judgement.best, judgement.chosen))
    body = [
        tag("p", coach.TUTOR_WARNS[game].format(move=move_words(position, move), best=best, chosen=chosen)),
        button_row(button(coach.SHOW_ME, "hint"), button(coach.ANYWAY, f"anyway {GAMES[game].format_move(move)}")),
        button_row(button(coach.THINK_AGAIN, "close", "button primary")),
    ]
    return Dialog(coach.ARE_YOU_SURE, body)
