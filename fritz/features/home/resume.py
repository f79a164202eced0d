"""Choose the game that the start screen offers to continue, and put the others in order."""

from collections.abc import Sequence

from fritz.app.routes import OpenGame
from fritz.features.common.game_list import delete_button, score_line
from fritz.features.common.labels import game_and_kind, game_status, title_of, waits_for_friend
from fritz.language import _, ngettext
from fritz.match.setup import Purpose
from fritz.shell.html import Html, html, tag
from fritz.shell.widgets import button, unseen
from fritz.store.saves import Save


def _friend_waits(save: Save) -> bool:
    return save.log.setup.has_friend and not waits_for_friend(save)


def by_urgency(games: Sequence[Save], last_id: str) -> tuple[Save | None, list[Save]]:
    """Return the game to continue, and the others. Games come first if a friend waits for me, and last if I wait."""
    ordered = sorted(games, key=lambda save: (waits_for_friend(save), save.log.id != last_id, not _friend_waits(save)))
    return (ordered[0], ordered[1:]) if ordered and not waits_for_friend(ordered[0]) else (None, ordered)


def continue_card(save: Save, others: Sequence[Save]) -> Html:
    waiting = sum(map(_friend_waits, others))
    more = ngettext("Your move in {n} more game, below", "Your move in {n} more games, below", waiting)
    return html(
        '<section class="resume paper"><header><h2>{game}</h2> <small>{progress}</small>{delete}</header>'
        "{scores}{button}</section>",
        game=title_of(save.log) if save.log.setup.purpose == Purpose.DAILY else game_and_kind(save.log),
        progress=game_status(save),
        delete=delete_button(save.log),
        scores=score_line(save),
        button=button(
            [_("Continue"), " ", unseen(game_and_kind(save.log)), tag("small", more) if waiting else None],
            OpenGame(save.log.id),
            "button primary",
            main=True,
        ),
    )
