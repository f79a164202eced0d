"""The list of turns gives each turn in dice and words. The notation is apart, for authors to copy."""

from collections.abc import Sequence

from fritz.boards.common.scene import RECENT_TURNS, AnyScene
from fritz.boards.common.words import Words
from fritz.boards.registry import board_for
from fritz.gameplay.actions import ShowTurns
from fritz.games import AnyGame
from fritz.games.protocol import Roll, State
from fritz.language import _, cached_per_language
from fritz.match.events import Step
from fritz.match.turns import Turn
from fritz.shell.graphics.art import small_dice
from fritz.shell.html import Html, html, tag
from fritz.shell.widgets import button, player_name


def recent_turns(game: AnyGame, scene: AnyScene, *, more: bool = True) -> Html:
    """Draw only the last few turns, so that a tap costs as little on the last turn as on the first."""
    return html(
        '<section class="card recent" aria-labelledby="recent"><h2 id="recent">{title}</h2>{turns}{more}</section>',
        title=_("Turns"),
        turns=turn_list(game, scene, scene.turns),
        more=button(_("All turns"), ShowTurns(), "link-button") if more and len(scene.turns) == RECENT_TURNS else None,
    )


def turn_list(game: AnyGame, scene: AnyScene, turns: Sequence[Turn], *, with_steps: bool = False) -> Html:
    if not turns:
        return tag("p", _("Turns appear here as they are played."), "quiet")
    inks = scene.ink(0), scene.ink(1)
    return tag("ol", (_entry(game, turn, scene.names, inks, with_steps) for turn in turns), "log")


@cached_per_language(16)
def _entry(game: AnyGame, turn: Turn, names: tuple[str, ...], inks: tuple[str, str], with_steps: bool) -> Html:
    words, end = board_for(game).words, turn.end
    gainer, points = words.points(*end)
    return html(
        '<li class="{ink}"><p>{name}{dice}</p>{steps}<p><span>{move}</span>{points}</p>{notes}</li>',
        ink=inks[turn.seat],
        name=player_name(names[turn.seat]),
        dice=small_dice(end.before.dice) if end.before.dice else None,
        move=words.move(end.before, end.move),
        points=tag("b", f"+{points}", inks[gainer]) if points else None,
        steps=tag("div", (_step(words, step) for step in turn.steps[:-1]), "steps") if with_steps else None,
        notes=[
            tag("small", _("A player was invited again here, so the dice are new.")) if turn.has_new_dice else None,
            tag("small", _("You were not watching this turn.")) if turn.was_unwatched else None,
        ],
    )


def _step(words: Words[State], step: Step) -> Html:
    if isinstance(move := step.move, Roll):
        return small_dice(move.keep + move.faces, kept=len(move.keep))
    return tag("small", words.move(step.before, move))
