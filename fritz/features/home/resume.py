"""Choose the game that the start screen offers to continue, and put the others in order."""

from collections.abc import Sequence

from fritz.app.routes import OpenGame
from fritz.features.common.game_list import delete_button, score_line
from fritz.features.common.labels import game_and_kind, game_status, waits_for_friend, waits_for_me
from fritz.language import _
from fritz.match.chance import Need
from fritz.shell.html import Html, html
from fritz.shell.widgets import button, unseen
from fritz.store.saves import Save
from fritz.store.statistics import need_of


def by_urgency(games: Sequence[Save], last_id: str) -> tuple[Save | None, list[Save]]:
    """Return the game to continue, and the others. Those that wait for me come first, and a friend's move last."""

    def urgency(save: Save) -> tuple[bool, ...]:
        return waits_for_friend(save), need_of(save) != Need.SEND, not waits_for_me(save), save.log.id != last_id

    ordered = sorted(games, key=urgency)
    return (ordered[0], ordered[1:]) if ordered and not waits_for_friend(ordered[0]) else (None, ordered)


def continue_card(save: Save) -> Html:
    return html(
        '<section class="resume paper"><header><h2>{game}</h2> <small>{progress}</small>{delete}</header>'
        "{scores}{button}</section>",
        game=game_and_kind(save.log),
        progress=game_status(save),
        delete=delete_button(save.log),
        scores=score_line(save),
        button=button(
            [_("Continue"), " ", unseen(game_and_kind(save.log))],
            OpenGame(save.log.id),
            "button primary",
            main=True,
        ),
    )
