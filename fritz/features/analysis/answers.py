"""The coach answers two questions for the board: which moves are best here, and what the last move was worth."""

from collections.abc import Callable
from functools import partial

from fritz.app.session import Session
from fritz.boards.common.words import Measure
from fritz.boards.registry import BOARDS
from fritz.bots.computer import computer_for
from fritz.coach.hints import ranking, ranking_for_points
from fritz.coach.verdicts import Judgement
from fritz.gameplay.coaching.bot_runner import BotRunner
from fritz.gameplay.coaching.views import judged_move
from fritz.games import GAMES
from fritz.games.protocol import Move, State
from fritz.language import _, sentences
from fritz.match.events import Step
from fritz.shell.actions import Action
from fritz.shell.html import Content, Html, tag
from fritz.shell.widgets import button, card, radios

JOB = "answers"
AT_A_TIME = 4
"""The list starts with this many moves, and each request for more doubles it."""


class PlayListed(Action):
    place: int


class MoreMoves(Action):
    pass


def _runner(session: Session) -> BotRunner:
    """Make the board's one runner, which keeps its data from one address to the next."""
    return BotRunner(session.host)


class Answers:
    def __init__(self, session: Session, say: Callable[[str], None]) -> None:
        """`say` is given the best move, for the status line, since a phone shows only the top of the list."""
        self._session, self._say, self._runner = session, say, session.shared(_runner)
        self._view: State | None = None
        self._last: Step | None = None
        self._aim, self._most = "points", AT_A_TIME
        self.listed: list[Judgement] = []
        self._priced: tuple[Judgement, Judgement] | None = None
        """This holds the verdict on the last move, and that on the first of its position's list."""

    def ask(self, view: State | None, last: Step | None) -> None:
        """Work out the moves of `view`, unless it is None, and the price of the choice that led to it."""
        self._view, self._last, self._most, self.listed, self._priced = view, last, AT_A_TIME, [], None
        self._session.jobs.start(JOB, self._work)

    def aim_at(self, aim: str) -> None:
        self._aim = aim
        self.ask(self._view, self._last)

    def list_more(self) -> None:
        self._most *= 2
        self._session.jobs.start(JOB, self._work)

    def _is_for_the_win(self, view: State) -> bool:
        return self._aim == "wins" and computer_for(view.game).gambler is not None

    async def _ranked(self, view: State, most: int) -> list[Judgement]:
        return await self._runner.ask(view, partial(ranking, most=most, for_the_win=self._is_for_the_win(view)))

    async def _work(self) -> None:
        if (view := self._view) and computer_for(view.game).gambler and self._aim == "points" and not self.listed:
            self.listed = await self._runner.ask(view, partial(ranking_for_points, most=self._most))
            self._session.jobs.show_progress()
        if self._last and not self._priced:
            before, move, _after = self._last
            judgement = await self._runner.judge(before, move)
            self._priced = judgement, (await self._ranked(before, 1))[0]
            self._session.host.announce(sentences(_("{verdict}.", verdict=judgement.label), judgement.chosen.reason))
        if self._view:
            self.listed = await self._ranked(self._view, self._most)
            if self._view.dice:
                self._say(_("Best here: {move}.", move=_move_words(self._view, self.listed[0].chosen.move)))

    def _measure(self, view: State) -> Measure:
        measure = BOARDS[view.game].words.measure()
        by_chance = measure._replace(is_chance=True, worth=_("Your chance of winning"))
        return by_chance if self._is_for_the_win(view) else measure

    def _value(self, view: State, judgement: Judgement) -> float:
        chosen = judgement.chosen
        return judgement.chances.by_move[chosen.move] if self._is_for_the_win(view) else chosen.value

    def _line(self, view: State, judgement: Judgement, first: Judgement) -> Html:
        measure, value = self._measure(view), self._value(view, judgement)
        gap = value - self._value(view, first)
        loss = None if measure.is_nil(gap) else tag("i", measure.amount(gap, signed=True), "loss")
        return judged_move(_move_words(view, judgement.chosen.move), [loss, " ", measure.value(value)], judgement)

    def last_move_card(self) -> Html | None:
        if not (self._last and self._priced):
            return None
        view, (judgement, first) = self._last.before, self._priced
        best = _("Best: {move}.", move=_move_words(view, first.chosen.move))
        is_first = first.chosen.move == judgement.chosen.move
        line = [self._line(view, judgement, first), None if is_first else tag("small", best, "better")]
        return card(_("The last move"), tag("div", line, "option"))

    def moves_card(self) -> Html | None:
        if not (view := self._view):
            return None
        aims = [("points", _("Points")), ("wins", _("The win"))]
        has_aims = computer_for(view.game).gambler is not None
        body: Content = [
            tag("small", self._measure(view).worth, "measure"),
            radios("aim", _("Play for"), aims, self._aim, "segments") if has_aims else None,
            tag("ol", (self._item(view, place) for place in range(len(self.listed)))),
            None if self.listed else tag("p", _("The coach is thinking…"), "quiet"),
            button(_("More moves"), MoreMoves(), "link-button") if len(self.listed) == self._most else None,
        ]
        return tag("div", card(_("The best moves"), body), "ranking")

    def _item(self, view: State, place: int) -> Html:
        judgement = self.listed[place]
        choice = button(self._line(view, judgement, self.listed[0]), PlayListed(place), "option shows-board")
        move, value = GAMES[view.game].format_move(judgement.chosen.move), round(self._value(view, judgement), 6)
        return tag("li", choice, data_move=move, data_value=str(value))


def _move_words(view: State, move: Move) -> str:
    return BOARDS[view.game].words.move(view, move) if view.dice else _("The first throw")
