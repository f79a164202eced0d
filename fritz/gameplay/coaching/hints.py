"""A hint lists the best moves with their reasons. The coach sees only what the mover may know."""

from collections.abc import Sequence

from fritz.boards.common.words import Words
from fritz.coach import hints
from fritz.coach.gambles import with_gamble
from fritz.coach.study import Option
from fritz.gameplay.actions import FollowHint, Hint
from fritz.gameplay.coaching.bot_runner import BotRunner
from fritz.gameplay.coaching.figures import figures
from fritz.games.protocol import State
from fritz.language import _, sentences
from fritz.match.match import Match
from fritz.shell.html import Html, html, tag
from fritz.shell.widgets import button, icon_button


async def find_hints(match: Match, runner: BotRunner) -> list[Option]:
    view = match.view
    paid = hints.paid_to_opponent(match.steps, view.mover)
    options = await runner.run(view, hints.options(view, runner.bot_cache, paid=paid))
    return with_gamble(options, await runner.gamble(view, match.steps))


def spoken_hints(words: Words[State], position: State, options: Sequence[Option]) -> str:
    lines = []
    for option in options:
        move, worth = words.move(position, option.move), words.measure().value(option.value)
        reason = sentences(option.reason, option.contrast)
        lines.append(_("{move}: {worth}. {reason}", move=move, worth=worth, reason=reason))
    return sentences(*lines)


def hint_card(words: Words[State], position: State, options: Sequence[Option]) -> Html:
    measure = words.measure()
    lines = (
        html(
            "<span>{move}</span> <b>{worth}</b> <small>{reason} <i>{contrast}</i></small>",
            move=words.move(position, option.move),
            worth=measure.value(option.value),
            reason=option.reason,
            contrast=option.contrast,
        )
        for option in options
    )
    return html(
        '<section class="card hints" aria-labelledby="hints"><header><h2 id="hints">{title}</h2><small>{worth}</small>'
        "</header>{close}<ol>{options}</ol></section>",
        title=_("The coach"),
        worth=measure.worth,
        close=icon_button("close", _("Close"), Hint()),
        options=(
            tag("li", [button(line, FollowHint(place), "option"), figures(options[place].figures, str(place))])
            for place, line in enumerate(lines)
        ),
    )
