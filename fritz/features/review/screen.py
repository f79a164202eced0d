"""The review's screen shows the game at one step, beside the coach's summary of all of it."""

from bisect import bisect_left

from fritz.app.route import ScreenRoute
from fritz.app.routes import Mistakes, Review, SendGame, TryAgain
from fritz.app.screen import PageScreen, back_button
from fritz.app.session import Session
from fritz.boards.common.scene import AnyScene, scene_of
from fritz.boards.registry import board_for
from fritz.coach.review import Assessment
from fritz.features.common.game_source import match_at
from fritz.features.common.grading import REVIEW_JOB, Grader
from fritz.features.common.labels import sending
from fritz.features.review import cards
from fritz.features.review.as_example import AskExample, ExampleDialog
from fritz.features.review.cards import Jump, Learn
from fritz.gameplay import speech
from fritz.gameplay.coaching.bot_runner import BotRunner
from fritz.gameplay.coaching.figures import figures
from fritz.gameplay.coaching.result_chart import chart
from fritz.gameplay.stepper import STEP_KEYS, StepBy, forward_button, stepper_bar
from fritz.gameplay.turn_list import recent_turns
from fritz.gameplay.views import game_view, scene_with_choice
from fritz.games import format_position
from fritz.games.protocol import Roll
from fritz.language import _, sentences
from fritz.match.events import ends_turn
from fritz.match.turns import latest_turns
from fritz.shell.actions import Action, CopyPosition, OpenDialog
from fritz.shell.html import Content, Html, html, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, icon_button, top_bar
from fritz.store.mistakes import keep_mistake, mistake_at
from fritz.store.saves import is_id


class ReviewScreen(PageScreen):
    name = "review"

    def __init__(self, session: Session, route: Review) -> None:
        analysis = session.shared(Grader).analysis_of(match_at(session, route.source))
        self._session, self._analysis, self._source = session, analysis, route.source
        self.game_id = route.source if is_id(route.source) else ""
        self._board, steps = board_for(analysis.match.game), analysis.steps
        game = analysis.match.game
        choices = (at for at, step in enumerate(steps) if (step.is_play and step.before.dice) or ends_turn(game, step))
        self._stops = [*choices, len(steps)]
        """The review stops at each step at which somebody chose, and at the end."""
        self._stop = self._stop_at(route.step)
        self._runner = BotRunner(session.host)

    def _stop_at(self, step: int) -> int:
        return min(bisect_left(self._stops, step), len(self._stops) - 1)

    @property
    def _at(self) -> int:
        return self._stops[self._stop]

    @property
    def _assessment(self) -> Assessment | None:
        assessments = self._analysis.assessments
        return assessments[self._at] if self._at < len(assessments) else None

    def enter(self) -> None:
        library, jobs = self._session.library, self._session.jobs
        jobs.start(REVIEW_JOB, lambda: self._analysis.work(self._runner, library, jobs.show_progress))
        self._look_for_a_gamble()

    def _look_for_a_gamble(self) -> None:
        analysis, at = self._analysis, self._at
        if analysis.match.hides_turns and at < len(analysis.steps):
            self._session.jobs.start("gamble", lambda: analysis.look_for_a_gamble(self._runner, at))

    def leave(self) -> None:
        if self.game_id and not self._analysis.is_done:
            self._session.shared(Grader).grade(self.game_id)

    def move_to(self, route: ScreenRoute) -> bool:
        if not isinstance(route, Review) or route.source != self._source:
            return False
        self._stop = self._stop_at(route.step)
        self._look_for_a_gamble()
        self._session.host.announce(sentences(*self._comment_lines(self._scene())))
        return True

    def action_for_key(self, key: str) -> Action | None:
        return self._session.router.previous if key == "Escape" else STEP_KEYS.get(key)

    def handle(self, action: Action) -> bool:
        match action:
            case StepBy():
                step = self._stops[action.target(self._stop, len(self._stops) - 1)]
            case Jump(step):
                pass
            case Learn():
                self._learn()
                return True
            case _:
                return False
        self._session.router.go(Review(self._source, step))
        return True

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        if wanted != AskExample():
            return None
        return ExampleDialog(self._session.overlay, self._analysis.match, self._at, self._session.host.public_url)

    def _learn(self) -> None:
        mistakes = [mistake_at(self._analysis.match, step) for step in self._analysis.my_worst]
        for mistake in mistakes:
            keep_mistake(self._session.library, mistake)
        self._session.router.go(Mistakes(tuple(dict.fromkeys(mistake.id for mistake in mistakes)), 1))

    def position_text(self) -> str:
        return format_position(self._scene().position)

    def _scene(self) -> AnyScene:
        """Return the game before the present step, with that step's choice shown but not made."""
        whole, at = self._analysis.match, self._at
        if at == len(self._analysis.steps):
            return scene_of(whole if whole.outcome else whole.until(at), readonly=True)._replace(is_reveal_closed=True)
        return scene_with_choice(whole.until(at), whole.steps[at].move)

    def view(self) -> Html:
        analysis, scene, match = self._analysis, self._scene(), self._analysis.match
        tools = [icon_button("copy", _("Copy position"), CopyPosition())]
        if latest_turns(match, 1):
            tools.append(icon_button("code", _("Copy as an example"), AskExample()))
        if self.game_id:
            as_game = _("Send this game as a link"), SendGame(self.game_id)
            tools.append(icon_button("send", *((match.outcome and sending(match.log)) or as_game)))
        top = top_bar(
            _("Review") if self.game_id else _("Shared game"), back_button(self._session.router.previous), tools
        )
        below = html(
            '<div class="dock compact {ink}">{chart}<div class="dice-line">{dice}{retry}</div>'
            '<div class="comment" tabindex="0" role="group" aria-label="{label}" id="comment-{at}">{comment}</div>'
            "{steps}</div>",
            ink=scene.ink(scene.mover if scene.winner is None else scene.winner),
            chart=self._chart(scene) if analysis.is_possible else None,
            dice=self._board.dice(scene),
            retry=self._retry(scene),
            label=_("This step"),
            at=self._at,
            comment=self._comment(scene),
            steps=self._stepper(),
        )
        if analysis.is_possible:
            side = cards.summary_cards(analysis, self._board, scene, self._at)
        else:
            side = recent_turns(match.game, scene, more=False)
        return tag("main", game_view(self._board, scene, below, top=top, side=side), "review")

    def _stepper(self) -> Html:
        last = len(self._stops) - 1
        onward = [
            forward_button(_("Next"), enabled=self._stop < last, main=True),
            icon_button("last", _("To the end"), STEP_KEYS["End"], enabled=self._stop < last),
        ]
        return stepper_bar(self._stop, last, onward, first_number=1)

    def _comment_lines(self, scene: AnyScene) -> list[str]:
        """Say what was played at this step, and what the coach thinks of it."""
        analysis, words, at = self._analysis, self._board.words, self._at
        if at == len(analysis.steps):
            so_far = [_("The game has come this far.")]
            return (
                [speech.result_sentence(scene), speech.result_reason(self._board, scene)] if scene.outcome else so_far
            )
        before, move, _after = analysis.steps[at]
        played = _("{name}: {move}", name=scene.called(before.mover), move=words.move(before, move))
        assessment = self._assessment
        if assessment is None or not assessment.is_choice:
            return [played]
        best, measure = assessment.better, words.measure()
        gamble, for_the_win = analysis.gambles.get(at), ""
        if gamble and gamble.option.move == (Roll(move.keep) if isinstance(move, Roll) else move):
            return [played, _("A right gamble."), gamble.comparison()]
        if gamble:
            other = _("For the win, gamble: {move}.", move=words.move(before, gamble.option.move))
            for_the_win = sentences(other, gamble.comparison())
        if best is None or assessment.grade is None:
            if for_the_win:
                return [played, _("A good play for points."), for_the_win]
            return [played, _("The best play.") if measure.is_nil(assessment.loss) else _("Nearly the best play.")]
        # Translators: Such as "Mistake, -3.2."
        cost = _("{grade}, {loss}.", grade=cards.grade_name(assessment.grade), loss=measure.amount(-assessment.loss))
        better = _("Better: {move}.", move=words.move(before, best.move))
        return [played, cost, better, best.reason, best.contrast, for_the_win]

    def _comment(self, scene: AnyScene) -> Content:
        first, *rest = self._comment_lines(scene)
        better = assessment.better if (assessment := self._assessment) else None
        return [tag("b", first), tag("p", sentences(*rest)), figures(better.figures, str(self._at)) if better else None]

    def _chart(self, scene: AnyScene) -> Html:
        measure = self._board.words.measure()
        return tag("figure", [tag("figcaption", measure.chart), chart(self._analysis, measure, scene, self._at)])

    def _retry(self, scene: AnyScene) -> Html | None:
        if self._at == len(self._analysis.steps) and self._analysis.my_worst:
            return button(_("Learn from your mistakes"), Learn(), "chip learn")
        can_retry = self._assessment and self._assessment.grade and self._analysis.is_mine(scene.mover)
        return button(_("Try it again"), TryAgain(self._source, self._at), "chip") if can_retry else None
