"""Hints and the tutor. Both see only the mover's view, and both mark the seat as helped. It loads late."""

from collections.abc import Sequence

from fritz.boards.common.words import Words
from fritz.coach import hints
from fritz.coach.gambles import with_gamble
from fritz.coach.hints import Judgement, Option
from fritz.gameplay.actions import FollowHint, Hint, PlayAnyway
from fritz.gameplay.advice import figures
from fritz.gameplay.live_game import LiveGame
from fritz.gameplay.thinker import Thinker
from fritz.games.protocol import Move, State
from fritz.language import _, sentences
from fritz.shell.actions import Action, Close
from fritz.shell.html import Html, html, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, button_row, icon_button


def _mark_as_helped(game: LiveGame) -> bool:
    match = game.match
    return game.commit(match.with_log(match.log._replace(hinted=tuple(sorted({*match.log.hinted, match.mover})))))


async def find_hints(game: LiveGame, thinker: Thinker) -> list[Option]:
    view, words = game.match.view, game.board.words
    paid = hints.paid_to_opponent(game.match.steps, view.mover)
    options = await thinker.about(view, hints.options(view, thinker.knowledge, paid=paid))
    options = with_gamble(options, await thinker.gamble(view, game.match.steps))
    if not _mark_as_helped(game):
        return []
    spoken = (
        _(
            "{move}: {worth}. {reason}",
            move=words.move(view, one.move),
            worth=worth,
            reason=sentences(one.reason, one.contrast),
        )
        for one in options
        for worth in [words.measure().value(one.value)]
    )
    game.app.host.announce(sentences(*spoken))
    return options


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


async def check_with_tutor(game: LiveGame, thinker: Thinker, move: Move) -> None:
    view, before = game.match.view, (game.match.log.layout, game.draft)
    judgement = await thinker.about(view, hints.judge(view, move, thinker.knowledge))
    is_blunder = judgement.grade == "blunder" and not await thinker.gamble(view, game.match.steps, move)
    if before != (game.match.log.layout, game.draft):
        return  # The player has had second thoughts meanwhile.
    if not is_blunder:
        game.play(move)
    elif _mark_as_helped(game):
        game.app.show(TutorDialog(game, judgement))


class TutorDialog(Dialog):
    def __init__(self, game: LiveGame, judgement: Judgement) -> None:
        self._game, self._events, self._move = game, game.match.log.events, judgement.chosen.move
        words = game.board.words
        measure, move = words.measure(), words.move(game.match.view, self._move)
        best, chosen = measure.value(judgement.best.value), measure.value(judgement.chosen.value)
        if measure.is_chance:
            warning = _("“{move}” leaves you a {chosen} chance of winning.", move=move, chosen=chosen)
        else:
            warning = _("“{move}” leaves you an expected total of {chosen}.", move=move, chosen=chosen)
        body = [
            tag("p", sentences(warning, _("Another move gives you {best}.", best=best))),
            tag(
                "p",
                sentences(_("Your move’s plan: {reason}", reason=judgement.chosen.reason), judgement.chosen.contrast),
            ),
            figures(judgement.chosen.figures, "chosen"),
            button_row(button(_("Show me"), Hint()), button(_("Play it anyway"), PlayAnyway())),
            button_row(button(_("Think again"), Close(), "button primary")),
        ]
        super().__init__(_("Are you sure?"), body)

    def handle(self, action: Action) -> bool:
        if action != PlayAnyway():
            return False
        self._game.app.show(None)
        if self._game.match.log.events == self._events:
            self._game.play(self._move)
        return True
