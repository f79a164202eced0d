"""The end of a game tells what decided it, what it did to my rating, the milestones it reached, and what comes next."""

from typing import TYPE_CHECKING

from fritz.app.routes import Review
from fritz.boards.common.scene import AnyScene
from fritz.boards.registry import board_for, labels_for
from fritz.features.common.ratings import milestone, rating_figure
from fritz.features.play.actions import MoveUp
from fritz.language import _, conventions
from fritz.match.log import Log
from fritz.match.match import Match
from fritz.record.results import is_own_work, rated_errors
from fritz.record.totals import Record
from fritz.shell.graphics.art import small_dice
from fritz.shell.graphics.portraits import portrait
from fritz.shell.html import Content, Html, tag
from fritz.shell.widgets import button
from fritz.shell.wording import LEVEL_NAMES, level_in
from fritz.store.statistics import counts

if TYPE_CHECKING:
    from fritz.gameplay.coaching.analysis import Analysis


def deciding_moment(match: Match, scene: AnyScene, analysis: "Analysis | None") -> Html | None:
    """Draw the choice or the dice that did most for the result. Its row is there from the start, so nothing shifts."""
    if not match.setup.has_coach or scene.winner is None or scene.resigned is not None or match.setup.is_alone:
        return None
    if not (analysis and (moment := max(analysis.moments(), key=lambda one: one.swing, default=None))):
        return tag("p", None if analysis else _("Looking for the moment that decided it…"), "moment")
    before, move, _after = analysis.steps[moment.step]
    number = 1 + match.until(moment.step).turns // match.game.turns_per_round
    when = _("Round {n}", n=number) if match.setup.spec.counts_rounds else _("Turn {n}", n=number)
    cause = _("{when}: the dice decided it", when=when) if moment.is_luck else _("{when}: a slip decided it", when=when)
    played = _("{name}: {move}", name=scene.called(before.mover), move=board_for(match.game).words.move(before, move))
    words = tag("span", [tag("small", cause), " ", tag("b", played)], "words")
    style = f"moment {scene.ink(before.mover)}"
    return button([words, small_dice(before.dice)], Review(match.log.id, moment.step), style)


def rewards(log: Log, record: Record) -> Content:
    """Draw what this game has changed in my record."""
    if not (counts(log) and log.setup.has_one_person):
        return None
    reached = [tag("li", milestone(name)) for name, when in record.milestones.items() if when.id == log.id]
    return [
        tag("div", _rating(log, record), "rated") if log.setup.has_coach else None,
        tag("ul", reached, "reached-now", aria_label=_("Milestones")) if reached else None,
    ]


def _rating(log: Log, record: Record) -> Content:
    game = log.setup.game_name
    if not is_own_work(log):
        return _("A game with hints or the tutor is not rated.")
    if not (played := rated_errors(log)):
        return _("This game was too short to rate.") if log.errors else _("Rating your choices…")
    why = _("Your choices in this game were worth {n}.", n=str(played.rating(game)))
    if not (rated := next((one for one in record.ratings.get(game, ()) if one.id == log.id), None)):
        return why
    step = rated.change
    change = tag("span", conventions().number(step, signed=True), "gain" if step > 0 else "drop") if step else None
    why = _("Your first rating. It follows your choices, not your luck.") if step is None else why
    return [rating_figure(game, rated.errors, labels_for(game).game, [" ", change]), tag("p", why)]


def next_step(match: Match, record: Record, analysis: "Analysis | None") -> Html | None:
    """Return the button that comes before a rematch, if any. The result alone decides which, so it never moves."""
    log, winner = match.log, match.outcome.winner if match.outcome else None
    if not (log.setup.has_one_person and (rivalry := record.rivalry(log))):
        return None
    if winner == 1 - log.setup.me and match.resigned is None and log.setup.has_coach:
        # Until the coach has found the mistake, this leads to the review, which shows how far it has got.
        worst = analysis.my_worst[:1] if analysis else []
        words = _("No mistake to see") if analysis and not worst else _("My costliest mistake")
        return button(words, Review(log.id, *worst), "button primary ink-0", main=True)
    level, levels = level_in(log), log.setup.spec.levels
    wins_most = 2 * rivalry.losers.count(rivalry.sides[1].identity) > len(rivalry.losers)
    if winner != log.setup.me or level not in levels[:-1] or not wins_most:
        return None
    higher = levels[levels.index(level) + 1]
    words = tag("span", [tag("small", _("Next level")), " ", _(LEVEL_NAMES[higher])])
    return button([portrait(higher), words], MoveUp(higher), "button primary move-up", main=True)
