"""An exercise gives a verdict and a reason for each try at a goal, and can then show a solution."""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from fritz.boards.common.scene import AnyScene, scene_of
from fritz.exercises.example_viewer import ExampleViewer
from fritz.exercises.goals import BEST
from fritz.exercises.judging import Problem, Verdict, mistake_made, readers_choices
from fritz.exercises.solutions import solution_of
from fritz.gameplay import speech
from fritz.gameplay.coaching.views import figures
from fritz.gameplay.controller import GameController
from fritz.gameplay.views import game_view, scene_with_choice
from fritz.games.protocol import Move, Roll
from fritz.language import _, sentences
from fritz.match.layout import Layout
from fritz.match.match import Match
from fritz.shell.actions import Action
from fritz.shell.graphics.art import icon, small_dice
from fritz.shell.host import LoadError
from fritz.shell.html import Content, Html, html, tag
from fritz.shell.services import Services
from fritz.shell.widgets import button
from fritz.signals import Signal

if TYPE_CHECKING:
    from fritz.coach.verdicts import Judgement

JOB = "exercise"
_SIGNS = {"right": "tick", "wrong": "again", "stopped": "flag", "pending": "hint", "answer": "hint"}


class StartAgain(Action):
    pass


class SeeSolution(Action):
    pass


class Feedback(NamedTuple):
    kind: str
    """The kind is a verdict's value, or "answer"."""
    headline: str
    words: str
    move: str = ""
    """The words are about this move."""
    layout: Layout | None = None
    figures: tuple[str, ...] = ()

    def spoken(self) -> str:
        return sentences(self.headline, self.lead, self.words)

    @property
    def lead(self) -> str:
        """Return the move as an opening sentence, or "" if the words already begin with it."""
        return _("{move}.", move=self.move) if self.move and not self.words.startswith(f"{self.move}:") else ""


class Exercise:
    """An exercise listens to a game, and stops it once there is a verdict."""

    def __init__(self, services: Services, problem: Problem) -> None:
        self._services, self.problem = services, problem
        self.judged: Signal[Match] = Signal()
        """This signal is sent for each try, once it has its verdict."""
        self.verdict: Verdict | None = None
        self.opens_answer = False
        """True means that a wrong try is shown with the coach's answer, since that has been seen before."""
        self._result: Judgement | None = None
        self._judged: str | None = None
        """The verdict is about the match with these events."""
        self._answer: Match | None = None
        """While the coach's answer is shown, this holds the match with that move made."""
        self._viewer: ExampleViewer | None = None
        self._search_note = ""

    def watch(self, controller: GameController) -> None:
        self._controller, self._game = controller, controller.game
        self._game.subscribe_to_moves(lambda _change: self.assess(aloud=True))

    def assess(self, *, aloud: bool) -> None:
        """Judge the game as it stands. With `aloud`, a screen reader says the verdict."""
        problem, match = self.problem, self._game.match
        is_settled = self.shows_solution or (problem.goal == BEST and self.verdict != Verdict.PENDING)
        if match.log.events == self._judged and is_settled:
            self._game.is_stopped = self.verdict is not None
            return
        was, self._judged = self.verdict, match.log.events
        self._services.jobs.stop(JOB)
        self._result, self._answer, self._viewer, self._search_note = None, None, None, ""
        self.verdict = problem.verdict(match)
        self._game.is_stopped = self.verdict is not None
        if self.verdict == Verdict.PENDING:
            self._services.jobs.start(JOB, lambda: self._ask_the_coach(match, aloud=aloud))
        elif self.verdict and self.verdict != was:
            self.judged.send(match)
            if aloud:
                self._services.jobs.start(JOB, self._speak)  # After the move has been told.

    def prepare(self) -> None:
        """Have the coach study the position while the player does, so that the verdict comes at once."""

        async def study() -> None:
            with suppress(LoadError):  # A try will ask again, and say so.
                view = self._game.match.view
                await self._controller.bots.run(view, lambda cache: cache.solver(view))

        self._services.jobs.start(JOB, study)

    async def _ask_the_coach(self, match: Match, *, aloud: bool) -> None:
        self._services.host.forget_announcements()  # They may tell of a throw that is not shown.
        before, move = _choice_in(match)
        result = self._result = await self._controller.bots.judge(before.view, move)
        is_right = result.is_best or (self.problem.is_lenient and not result.grade)
        self.verdict = Verdict.RIGHT if is_right else Verdict.WRONG
        if self.opens_answer and not is_right:
            self._answer = before.play(result.best.move)
        self.judged.send(match)
        if aloud:
            await self._speak()

    async def _speak(self) -> None:
        self._services.host.announce(self._feedback().spoken())

    @property
    def shows_solution(self) -> bool:
        return bool(self._answer or self._viewer)

    def handle(self, action: Action) -> bool:
        if action != SeeSolution():
            return bool(self._viewer and self._viewer.handle(action))
        if self._result:
            self._answer = _choice_in(self._game.match)[0].play(self._result.best.move)
            self._services.host.announce(self._feedback().spoken())
        else:
            self._search_note = _("Looking for a solution…")
            self._services.jobs.start(JOB, self._find_solution)
        return True

    async def _find_solution(self) -> None:
        host = self._services.host
        if example := await solution_of(self.problem, self._game.match.until(0), host, self._controller.bots):
            self._viewer = ExampleViewer(host, example)
            host.announce(example[0].caption)
        else:
            self._search_note = _("No solution was found with these dice.")
            host.announce(self._search_note)

    def action_for_key(self, key: str) -> Action | None:
        return self._viewer.action_for_key(key) if self._viewer else None

    def scene(self, match: Match) -> AnyScene:
        """Return the scene. A try at the best move stays pencilled in until it proves right, and never throws."""
        is_judged = match.log.events == self._judged
        if self._viewer and is_judged:
            return self._viewer.scene()
        if self.problem.goal != BEST or not readers_choices(match):
            return self._controller.scene() if match is self._game.match else scene_of(match)
        before, move = _choice_in(self._answer or match)
        if match.game.ends_turn(move) and is_judged and (self._answer or self.verdict == Verdict.RIGHT):
            return scene_of(self._answer or match, readonly=True)._replace(fresh=self._controller.scene().fresh)
        return scene_with_choice(before, move)

    def _feedback(self) -> Feedback:
        problem, match, result, verdict = self.problem, self._game.match, self._result, self.verdict
        assert verdict
        headline = {
            Verdict.RIGHT: _("That’s it!"),
            Verdict.WRONG: _("Not quite"),
            Verdict.STOPPED: _("The game stops here"),
            Verdict.PENDING: _("Let’s see…"),
        }[verdict]
        foreseen = mistake_made(problem.mistakes, match) if verdict == Verdict.WRONG else ""
        own = foreseen or {Verdict.RIGHT: problem.right, Verdict.WRONG: problem.wrong}.get(verdict, "")
        if problem.goal != BEST or not readers_choices(match):
            scene = self._controller.scene()
            words = self._search_note or own or (speech.result_sentence(scene) if scene.outcome else "")
            return Feedback(verdict.value, headline, words, "", scene.layout if scene.dice_in_play else None)
        before, move = _choice_in(self._answer or match)
        layout = scene_with_choice(before, move).layout
        feedback = Feedback(verdict.value, headline, own, self._game.board.words.move(before.view, move), layout)
        if not result:
            return feedback
        tried, best = result.chosen, result.best
        if self._answer:
            return feedback._replace(kind="answer", headline=_("The answer"), words=best.reason, figures=best.figures)
        if verdict == Verdict.WRONG:
            aim = _("It may win more often, but the most points are asked for here.") if result.is_gamble else ""
            return feedback._replace(words=foreseen or sentences(own, aim, result.against_gamble or tried.reason))
        feedback = feedback._replace(words=sentences(own, tried.reason), figures=tried.figures)
        if result.is_gamble:
            return feedback._replace(headline=_("A right gamble!"))
        if result.is_best:
            return feedback
        better = _("A little better still: “{move}”.", move=self._game.board.words.move(before.view, best.move))
        return feedback._replace(headline=_("Good enough!"), words=sentences(better, tried.reason))

    def view(self, top: Content, onward: Content, side: Content = None) -> Html:
        """Draw the game with its verdict, which must exist. `onward` holds the buttons for when no try is left open."""
        if self._viewer:
            return self._viewer.view(top, button(_("Try again"), StartAgain(), "chip"), leads_on=True)
        buttons = onward
        if self.verdict == Verdict.PENDING:  # It holds the focus, and is the way out if the coach cannot be loaded.
            buttons = button(_("Start again"), StartAgain(), enabled=not self._services.jobs.is_running(JOB), main=True)
        elif self.verdict == Verdict.WRONG and not self._answer:
            words = _("See the answer") if self.problem.goal == BEST else _("See a solution")
            again = button(_("Try again"), StartAgain(), "button primary", main=True)
            buttons = [button(words, SeeSolution(), enabled=not self._search_note), again]
        below = _verdict_dock(self._feedback(), buttons)
        return game_view(self._game.board, self.scene(self._game.match), below, top=top, side=side)


def _choice_in(match: Match) -> tuple[Match, Move]:
    """Return the match before the reader's first choice, and that choice."""
    at = readers_choices(match)[0]
    move = match.steps[at].move
    return match.until(at), Roll(move.keep) if isinstance(move, Roll) else move


def _verdict_dock(feedback: Feedback, buttons: Content) -> Html:
    move = [tag("b", feedback.lead), " "] if feedback.lead else None
    return html(
        '<div class="dock judged {kind}"><div class="ruling" id="ruling-{kind}"><p class="headline">{icon}'
        '<b>{headline}</b>{dice}</p><div class="reasons" tabindex="0" role="group" aria-label="{label}">'
        '{words}{figures}</div></div><div class="bar">{buttons}</div></div>',
        kind=feedback.kind,
        icon=icon(_SIGNS[feedback.kind]),
        headline=feedback.headline,
        dice=_dice(feedback.layout) if feedback.layout else None,
        label=_("The reason"),
        words=tag("p", [move, feedback.words], dir="auto"),
        figures=figures(feedback.figures, feedback.kind),
        buttons=buttons,
    )


def _dice(layout: Layout) -> Html:
    loose = (face for place, face in enumerate(layout.faces) if place not in layout.held)
    return small_dice((*layout.held_faces, *loose), kept=len(layout.held))
