"""What lies over the Yatzy Duel sheet between turns: the hand-over and the reveal."""

from fritz.dice import ascending
from fritz.games.protocol import Roll
from fritz.games.yatzy.rules import Enter, Joker
from fritz.session.match import Step
from fritz.session.turns import Turn
from fritz.ui import phrases
from fritz.ui.art import icon, small_dice
from fritz.ui.html import Html, classes, html, tag
from fritz.ui.scene import Scene
from fritz.ui.widgets import icon_button, player_name, unseen
from fritz.words import play


def hand_over(scene: Scene) -> Html:
    name, other = (phrases.called(scene.names[seat]) for seat in (scene.mover, 1 - scene.mover))
    return html(
        '<div class="cover hand-over seat-{seat}">{seal}<h2>{heading}</h2><p>{text}</p></div>',
        seat=scene.mover,
        seal=icon("seal"),
        heading=play.OVER_TO.format(name=name),
        text=play.LOOK_AWAY.format(name=name, other=other),
    )


def reveal(scene: Scene) -> Html:
    """Both turns side by side, growing from the toss that they share."""
    turns = sorted(scene.turns[:2], key=lambda turn: turn.seat)
    openings = {ascending(_opening(turn)) for turn in turns}
    shared = len(openings) == 1
    best = max(phrases.points_made(turn.end) for turn in turns)
    return html(
        '<div class="{style}"><header><h2>{heading}</h2>{close}</header>{first}<div class="paths">{paths}</div></div>',
        style=classes("cover reveal", fresh=scene.desk.fresh),
        heading=play.ROUND_REVEALED.format(n=turns[0].end.before.round),
        close=None if scene.readonly else icon_button("close", play.SHOW_SHEET, "close_reveal"),
        first=tag("p", [small_dice(min(openings)), tag("small", play.SAME_FIRST_TOSS)], "first-toss")
        if shared
        else None,
        paths=(_path(scene, turn, shared, phrases.points_made(turn.end) == best) for turn in turns),
    )


def _opening(turn: Turn) -> tuple[int, ...]:
    first = turn.steps[0]
    dice: tuple[int, ...] = first.before.dice or first.after.dice
    return dice


def _path(scene: Scene, turn: Turn, shared: bool, leads: bool) -> Html:
    end = turn.end
    assert isinstance(end.move, Enter)
    earned_bonus = end.before.mine.entered(end.move.field, end.before.dice).bonus > end.before.mine.bonus
    later = [_step(step) for step in turn.steps[:-1] if step.before.dice]
    if any(isinstance(step.move, Joker) for step in turn.steps[-2:]):
        later.append(tag("li", small_dice(end.before.dice)))
    return html(
        '<div class="{style}">{name}<ol>{steps}</ol><p class="outcome"><b>{points}</b> {field}</p></div>',
        style=classes("path", f"seat-{turn.seat}", leads=leads),
        name=unseen(player_name(scene.names[turn.seat])),
        steps=[None if shared else tag("li", small_dice(_opening(turn))), later or tag("li", play.NO_MORE_TOSSES)],
        points=phrases.points_made(end),
        field=" ".join(
            [play.IN_FIELD.format(field=play.FIELD_NAMES[end.move.field]), *[play.EARNED_BONUS] * earned_bonus]
        ),
    )


def _step(step: Step) -> Html:
    if isinstance(step.move, Roll):
        return tag("li", small_dice(step.move.keep + step.move.faces, kept=len(step.move.keep)))
    assert isinstance(step.move, Joker)
    change = [
        icon("joker"),
        unseen(play.JOKER),
        small_dice((step.move.old,)),
        icon("forward"),
        small_dice((step.move.new,)),
    ]
    return tag("li", change, "joker-step")
