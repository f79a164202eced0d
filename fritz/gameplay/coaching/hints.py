"""A hint lists the best moves with their reasons. The coach sees only what the mover may know."""

from collections.abc import Sequence

from fritz.boards.common.words import Words
from fritz.coach.verdicts import Judgement
from fritz.gameplay.actions import FollowHint, Hint
from fritz.gameplay.coaching.figures import figures
from fritz.games.protocol import State
from fritz.language import _, sentences
from fritz.shell.html import Content, Html, html, tag
from fritz.shell.widgets import button, icon_button


def spoken_hints(words: Words[State], position: State, hints: Sequence[Judgement]) -> str:
    lines = []
    for option in (hint.chosen for hint in hints):
        move, worth = words.move(position, option.move), words.measure().value(option.value)
        lines.append(_("{move}: {worth}. {reason}", move=move, worth=worth, reason=option.reason))
    return sentences(*lines)


def judged_move(move: str, worth: Content, judgement: Judgement) -> Html:
    """Draw a move with its value, its verdict and its reason, for an element of the class `option`."""
    return html(
        "<span>{move}</span> <b>{worth}</b> <small>{label} {reason}</small>",
        move=move,
        worth=worth,
        label=tag("span", judgement.label, f"badge {judgement.grade or 'sound'}"),
        reason=judgement.chosen.reason,
    )


def hint_card(words: Words[State], position: State, hints: Sequence[Judgement]) -> Html:
    measure, lines = words.measure(), []
    for place, hint in enumerate(hints):
        line = judged_move(words.move(position, hint.chosen.move), measure.value(hint.chosen.value), hint)
        lines.append(tag("li", [button(line, FollowHint(place), "option"), figures(hint.chosen.figures, str(place))]))
    return html(
        '<section class="card hints" aria-labelledby="hints"><header><h2 id="hints">{title}</h2><small>{worth}</small>'
        "</header>{close}<ol>{options}</ol></section>",
        title=_("The coach"),
        worth=measure.worth,
        close=icon_button("close", _("Close"), Hint()),
        options=lines,
    )
