"""This module draws what replaces the Yatzy Duel sheet between turns: the hand-over and the reveal."""

from fritz.boards.common.actions import CloseReveal
from fritz.boards.yatzy.actions import YatzyScene
from fritz.boards.yatzy.words import field_name
from fritz.dice import ascending
from fritz.games.protocol import Roll
from fritz.games.yatzy.rules import Enter, Joker, Position
from fritz.games.yatzy.sheet import score
from fritz.language import _
from fritz.match.events import Step
from fritz.match.turns import Turn
from fritz.shell.graphics.art import icon, small_dice
from fritz.shell.html import Content, Html, classes, html, tag
from fritz.shell.widgets import icon_button, player_name, unseen, with_bold


def hand_over(scene: YatzyScene) -> Html:
    name, other = scene.called(scene.mover), scene.called(1 - scene.mover)
    return html(
        '<div class="cover hand-over {ink}">{seal}<h2>{heading}</h2><p>{text}</p></div>',
        ink=scene.ink(scene.mover),
        seal=icon("seal"),
        heading=_("Over to {name}", name=name),
        text=_("{other}’s turn is sealed. {name} now gets the same dice.", name=name, other=other),
    )


def reveal(scene: YatzyScene) -> Html:
    """Draw both turns of a round side by side, starting from the toss that they share."""
    turns = sorted(scene.turns[:2], key=lambda turn: scene.sides.index(turn.seat))
    openings = {ascending(opening_toss(turn)) for turn in turns}
    shared = len(openings) == 1
    best = max(_points(turn) for turn in turns)
    return html(
        '<div class="{style}"><header><h2>{heading}</h2>{close}</header>{first}<div class="paths">{paths}</div></div>',
        style=classes("cover reveal", fresh=scene.fresh),
        heading=_("Round {n}", n=scene.before(turns[0].end).round),
        close=None if scene.readonly else icon_button("close", _("Show the sheet"), CloseReveal()),
        first=tag("p", [small_dice(min(openings)), tag("small", _("The same first toss"))], "first-toss")
        if shared
        else None,
        paths=(_path(scene, turn, shared, _points(turn) == best) for turn in turns),
    )


def opening_toss(turn: Turn) -> tuple[int, ...]:
    first = turn.steps[0]
    return first.before.dice or first.after.dice


def _path(scene: YatzyScene, turn: Turn, shared: bool, leads: bool) -> Html:
    return html(
        '<div class="{style}">{name}<ol>{steps}</ol><p class="outcome">{outcome}</p></div>',
        style=classes("path", scene.ink(turn.seat), leads=leads),
        name=unseen(player_name(scene.names[turn.seat])),
        steps=[None if shared else tag("li", small_dice(opening_toss(turn))), later_steps(turn)],
        outcome=outcome_words(turn),
    )


def later_steps(turn: Turn) -> Content:
    """Draw what a player did after the first toss, as the items of a list."""
    later = [_step(step) for step in turn.steps[:-1] if step.before.dice]
    if any(isinstance(step.move, Joker) for step in turn.steps[-2:]):
        later.append(tag("li", small_dice(turn.end.before.dice)))
    return later or tag("li", _("Kept them all"))


def outcome_words(turn: Turn) -> Content:
    before, move, _after = turn.end
    assert isinstance(before, Position)
    assert isinstance(move, Enter)
    if before.mine.entered(move.field, before.dice).bonus > before.mine.bonus:
        return with_bold(_("**{n}** in {field} and the bonus", n=_points(turn), field=field_name(move.field)))
    return with_bold(_("**{n}** in {field}", n=_points(turn), field=field_name(move.field)))


def _points(turn: Turn) -> int:
    assert isinstance(turn.end.move, Enter)
    return score(turn.end.move.field, turn.end.before.dice)


def _step(step: Step) -> Html:
    if isinstance(step.move, Roll):
        return tag("li", small_dice(step.move.keep + step.move.faces, kept=len(step.move.keep)))
    assert isinstance(step.move, Joker)
    old, new = small_dice((step.move.old,)), small_dice((step.move.new,))
    return tag("li", [icon("joker"), unseen(_("Joker")), old, icon("forward"), new], "joker-step")
