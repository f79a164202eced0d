"""Moves and standings in plain words, for buttons, the status line and the live region alike."""

from collections.abc import Iterable
from typing import Any

from fritz.games.fritz import rules as fritz
from fritz.games.fritz import scorepad
from fritz.games.fritz.hits import hit_points
from fritz.games.fritz.sheet import BOXED, Box, Standing, Target
from fritz.games.protocol import Seat
from fritz.games.yatzy import rules as yatzy
from fritz.games.yatzy.sheet import score
from fritz.session.match import Step
from fritz.session.statistics import Tally
from fritz.ui.scene import Scene
from fritz.words import counted, listed, menus, play, sentence_case

NAME_IN_SENTENCE = 20


def called(name: str) -> str:
    """A name that fits in a sentence, and cannot turn the sentence's direction."""
    short = name if len(name) <= NAME_IN_SENTENCE else name[: NAME_IN_SENTENCE - 1].rstrip() + "…"
    return short if max(name, default="") < "\u0590" else f"\u2068{short}\u2069"


def faces(dice: Iterable[int]) -> str:
    return " ".join(map(str, dice))


def day(date: str) -> str:
    return menus.DATE.format(day=int(date[8:10]), month=menus.MONTHS[int(date[5:7]) - 1], year=date[:4])


def box_name(box: Box) -> str:
    name = play.TARGET_NAMES[box.target]
    return play.DOTTED_BOXES[box.dots - 1].format(face=name) if box.dots else name


def _boxes(marks: tuple[Box, ...]) -> str:
    names = (play.TWICE.format(box=box_name(box)) if marks.count(box) > 1 else box_name(box) for box in marks)
    return " + ".join(dict.fromkeys(names))


def use_points(position: fritz.Position, use: fritz.Use) -> int:
    spread = fritz.find_spread(position, use) if position.dice else None
    return spread.points if spread else sum(hit_points(*collect) for collect in use.collects)


def _use(use: fritz.Use, points: int, mark: str, collect: str, unicorn: str) -> list[str]:
    if any(target == Target.UNICORN for target, _ in use.collects):
        return [unicorn.format(points=points)]
    return [mark.format(boxes=_boxes(use.marks))] * bool(use.marks) + [collect.format(points=points)] * bool(points)


def offer(position: Any, move: object) -> str:
    """What a move that ends the turn would do: "Mark Pair, collect 10"."""
    match move:
        case fritz.Use():
            parts = _use(move, use_points(position, move), play.MARK, play.COLLECT, play.UNICORN_OFFER)
            return sentence_case(", ".join(parts))
        case fritz.Penalty(Box() as box):
            return (play.FINISH_CROSS if position.theirs.half else play.DRAW_HALF).format(box=box_name(box))
        case yatzy.Enter(field):
            return play.ENTER_IN.format(points=score(field, position.dice), field=play.FIELD_NAMES[field])
    pips = move.pips if isinstance(move, scorepad.PipsPenalty) else sum(position.dice)
    return play.GIVE_PIPS.format(points=counted(pips, play.POINTS))


def standings_changed(step: Step) -> list[tuple[Target, bool]]:
    """The targets that a Fritz turn opened or closed, each with whether it is now closed."""
    now = ((target, step.after.standing(target, 0)) for target in BOXED)
    return [(target, held == Standing.CLOSED) for target, held in now if held != step.before.standing(target, 0)]


def points_made(step: Step) -> int:
    """By a step that ends a turn, for whichever player got them."""
    if isinstance(step.move, yatzy.Enter):
        return score(step.move.field, step.before.dice)
    return sum(step.after.scores) - sum(step.before.scores)


def news(step: Step, names: tuple[str, str]) -> str:
    """What a step that ended a turn did: "Ada marked Pair and opened Pair.\""""
    points = points_made(step)
    if isinstance(step.move, yatzy.Enter):
        deeds = [play.ENTERED.format(points=points, field=play.FIELD_NAMES[step.move.field])]
    elif isinstance(step.move, fritz.Use):
        deeds = _use(step.move, points, play.MARKED, play.COLLECTED, play.UNICORN_NEWS)
        deeds += [
            (play.CLOSED_IT if closed else play.OPENED).format(target=play.TARGET_NAMES[target])
            for target, closed in standings_changed(step)
        ]
    elif box := penalty_box(step):
        deeds = [(play.FINISHED_CROSS if step.before.theirs.half else play.DREW_HALF).format(box=box_name(box))]
    else:
        deeds = [play.GAVE_PIPS.format(points=counted(points, play.POINTS))]
    return play.NEWS.format(name=called(names[step.before.mover]), deed=listed(deeds))


def penalty_box(step: Step) -> Box | None:
    box: Box | None = step.before.theirs.half or step.after.mine.half
    return box


def still_needed(position: Any, seat: Seat) -> str:
    """The line under a player's score."""
    sheet = position.sheets[seat]
    if isinstance(position, yatzy.Position):
        return counted(sheet.jokers, play.JOKERS_LEFT)
    if not sheet.finished:
        return counted(sheet.boxes_left, play.BOXES_TO_GO)
    behind = position.scores[1 - seat] - sheet.points
    return play.FINISHED if behind < 0 else play.FINISHED_BEHIND.format(n=behind) if behind else play.FINISHED_LEVEL


def verdict(scene: Scene) -> str:
    """The headline of a finished game."""
    if len(scene.seats) == 1:
        return play.SOLO_DONE.format(points=counted(scene.position.scores[0], play.POINTS))
    winner = scene.outcome.winner if scene.outcome else None
    return play.DRAW if winner is None else play.WINS.format(name=called(scene.names[winner]))


def verdict_detail(scene: Scene) -> str:
    if scene.resigned is not None:
        return play.RESIGNED.format(name=called(scene.names[scene.resigned]))
    low, high = sorted(scene.position.scores)
    return play.FINAL_SCORE.format(high=high, low=low) if len(scene.seats) > 1 else ""


def tally(score: Tally, names: tuple[str, str]) -> str:
    if not score.games:
        return ""
    low, high = sorted(score.wins)
    leader = called(names[score.wins.index(high)])
    wins = (play.TALLY_LEADS if high > low else play.TALLY_LEVEL).format(name=leader, high=high, low=low)
    return wins + (play.TALLY_DRAWS.format(n=score.draws) if score.draws else "")
