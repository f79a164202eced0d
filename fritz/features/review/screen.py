"""The review's screen opens on the coach's summary of a game, and then shows it one step at a time."""

from bisect import bisect_left

from fritz.app.route import ScreenRoute
from fritz.app.routes import END, Analyse, Mistakes, Review, SendGame, TryAgain
from fritz.app.screen import PageScreen, back_button
from fritz.app.session import Session
from fritz.boards.common.scene import AnyScene, scene_of
from fritz.boards.registry import board_for
from fritz.exercises.excerpt import rounds_of
from fritz.features.common.game_source import match_at
from fritz.features.common.grading import REVIEW_JOB, Grader
from fritz.features.common.on_a_page import ElementDialog, PutOnPage
from fritz.features.review.views import Jump, SummaryCards, comment_lines
from fritz.gameplay import speech
from fritz.gameplay.coaching.result_chart import chart
from fritz.gameplay.coaching.views import figures
from fritz.gameplay.stepper import STEP_KEYS, StepBy, forward_button, stepper_bar
from fritz.gameplay.turn_list import recent_turns
from fritz.gameplay.views import game_view, scene_with_choice
from fritz.games import format_position
from fritz.language import _, sentences
from fritz.match.events import ends_turn
from fritz.match.setup import Purpose
from fritz.shell.actions import Action, CopyPosition, Menu, OpenDialog
from fritz.shell.html import Content, Html, html, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, card, icon_button, menu_item, top_bar
from fritz.store.mistakes import keep_mistake, mistake_at
from fritz.store.saves import is_id


class Learn(Action):
    """Pose the costliest choices as puzzles."""


class NextMistake(Action):
    pass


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
        self._step = route.step
        self._cards = SummaryCards(analysis, scene_of(analysis.match))

    @property
    def _stop(self) -> int:
        return min(bisect_left(self._stops, self._step), len(self._stops) - 1)

    @property
    def _at(self) -> int:
        return self._stops[self._stop]

    @property
    def _shows_summary(self) -> bool:
        return self._step == END and self._analysis.is_possible

    def enter(self) -> None:
        library, jobs = self._session.library, self._session.jobs
        jobs.start(REVIEW_JOB, lambda: self._analysis.work(library, jobs.show_progress))
        self._judge_the_step()

    def _judge_the_step(self) -> None:
        analysis, at = self._analysis, self._at

        async def judge_and_say() -> None:
            if analysis.is_possible and at < len(analysis.steps):
                await analysis.judge(at)
            self._session.host.announce(sentences(*comment_lines(analysis, self._scene(), at)))

        self._session.jobs.start("verdict", judge_and_say)

    def leave(self) -> None:
        if self.game_id and not self._analysis.is_done:
            self._session.shared(Grader).grade(self.game_id)

    def move_to(self, route: ScreenRoute) -> bool:
        if not isinstance(route, Review) or route.source != self._source:
            return False
        self._step = route.step
        self._judge_the_step()
        return True

    def action_for_key(self, key: str) -> Action | None:
        keys = {"Escape": self._session.router.previous, "m": NextMistake(), "M": NextMistake(), **STEP_KEYS}
        return STEP_KEYS["Home"] if self._shows_summary and key == "ArrowRight" else keys.get(key)

    def handle(self, action: Action) -> bool:
        match action:
            case StepBy():
                step = self._stops[action.target(self._stop, len(self._stops) - 1)]
            case Jump(step):
                pass
            case NextMistake():
                slips = self._analysis.slips
                step = next((at for at in slips if at > self._at), slips[0] if slips else self._at)
            case Learn():
                self._learn()
                return True
            case _:
                return False
        self._session.router.go(Review(self._source, step))
        return True

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        if wanted == Menu():
            return self._menu()
        if wanted != PutOnPage():
            return None
        match = self._analysis.match
        return ElementDialog(self._session, match, self._scene().position, rounds_of(match), self._at)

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

    def _menu(self) -> Dialog:
        items = [
            menu_item("send", _("Send this game as a link"), SendGame(self.game_id)) if self.game_id else None,
            menu_item("copy", _("Copy position"), CopyPosition()),
            menu_item("code", _("Put this on your page"), PutOnPage()),
        ]
        return Dialog(_("Menu"), items)

    def _top(self) -> Html:
        match, has_steps = self._analysis.match, self._analysis.is_possible and not self._shows_summary
        # The board would be a way round the hints that a game with a friend, or one at a table, goes without.
        is_my_own = self.game_id and match.setup.purpose in (Purpose.GAME, Purpose.PRACTICE)
        may_analyse = match.outcome or (is_my_own and not match.setup.has_friend)
        tools = [
            icon_button("chart", _("Summary"), Review(self._source)) if has_steps else None,
            icon_button("lens", _("Analyse"), Analyse(self.position_text())) if may_analyse else None,
            icon_button("menu", _("Menu"), Menu()),
        ]
        title = _("Review") if self.game_id else _("Shared game")
        return top_bar(title, back_button(self._session.router.previous), tools)

    def view(self) -> Html:
        analysis, scene, cards = self._analysis, self._scene(), self._cards
        if not analysis.is_possible:
            side: Content = recent_turns(analysis.match.game, scene, more=False)
        else:
            side = [cards.figures() if self._shows_summary else None, cards.turns(self._at)]
        below = self._summary(scene) if self._shows_summary else self._step_dock(scene)
        shown = game_view(self._board, scene, below, top=self._top(), side=side)
        return tag("main", shown, "review summed-up" if self._shows_summary else "review")

    def _summary(self, scene: AnyScene) -> Html:
        buttons = [
            button(_("Learn from your mistakes"), Learn(), enabled=bool(self._analysis.my_worst)),
            button(_("Go through the game"), STEP_KEYS["Home"], "button primary shows-board", main=True),
        ]
        heading = speech.headline(scene) if scene.outcome else _("So far")
        findings = card(heading, [self._cards.findings(), self._chart(scene)])
        # The buttons keep their elements while the rest fills in, so that a tap never lands on the other one.
        return tag("div", [tag("div", [findings, self._cards.moments()]), tag("div", buttons, "bar")], "summary")

    def _step_dock(self, scene: AnyScene) -> Html:
        analysis, at, last = self._analysis, self._at, len(self._stops) - 1
        (heading, *lines), judgement = comment_lines(analysis, scene, at), analysis.judgements.get(at)
        can_retry = judgement and judgement.grade and analysis.is_mine(scene.mover)
        onward = [
            button(_("Next mistake"), NextMistake(), "button to-mistake") if analysis.slips else None,
            forward_button(_("Next"), enabled=self._stop < last, main=True),
        ]
        return html(
            '<div class="dock compact {ink}">{chart}<div class="dice-line">{dice}{retry}</div>'
            '<div class="comment" tabindex="0" role="group" aria-label="{label}" id="comment-{at}">'
            "<b>{heading}</b><p>{comment}</p>{figures}</div>{steps}</div>",
            ink=scene.ink(scene.mover if scene.winner is None else scene.winner),
            chart=self._chart(scene) if analysis.is_possible else None,
            dice=self._board.dice(scene),
            retry=button(_("Try it again"), TryAgain(self._source, at), "chip") if can_retry else None,
            label=_("This step"),
            at=at,
            heading=heading,
            comment=sentences(*lines),
            figures=figures(judgement.best.figures, str(at)) if judgement and judgement.is_best else None,
            steps=stepper_bar(self._stop, last, onward, first_number=1),
        )

    def _chart(self, scene: AnyScene) -> Html:
        measure = self._board.words.measure()
        return tag("figure", [tag("figcaption", measure.chart), chart(self._analysis, measure, scene, self._at)])
