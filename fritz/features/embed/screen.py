"""One game in an element: judged against a goal if there is one, and reported in events."""

from collections.abc import Callable

from fritz.boards.common.scene import AnyScene, Draft
from fritz.exercises.exercise import Exercise
from fritz.exercises.goals import BEST
from fritz.exercises.judging import Verdict
from fritz.features.embed import views
from fritz.features.embed.attributes import Attributes, BadAttributeError
from fritz.features.embed.saving import ElementSave, ReplaceSave
from fritz.features.embed.views import AskStartAgain, StartAgain, SwitchTips
from fritz.gameplay.actions import Cancel, Hint, ShowKeys, ShowRules, Speak, Undo
from fritz.gameplay.controller import GameController
from fritz.gameplay.views import dock, game_view, hint_button, result, side_column, undo_button
from fritz.games import format_position
from fritz.games.protocol import IllegalMoveError, Outcome
from fritz.language import _
from fritz.match.match import Match
from fritz.match.scripts import next_from, unplayable
from fritz.match.seats import Recorded
from fritz.shell.actions import Action, Menu, OpenDialog
from fritz.shell.app import App
from fritz.shell.html import Html, tag
from fritz.shell.screen import Dialog, Screen
from fritz.shell.widgets import button, icon_button

Detail = dict[str, str | int | None]
Emit = Callable[[str, Detail], None]


class ConfiguredScreen(Screen):
    """What sound attributes lead to."""

    attributes: Attributes

    def resume(self, attributes: Attributes) -> None:
        raise NotImplementedError

    def pause(self, mistake: BadAttributeError) -> None:
        raise NotImplementedError

    def forget_words(self) -> None:
        raise NotImplementedError


class ElementScreen(ConfiguredScreen):
    name = "element"

    def __init__(self, app: App, attributes: Attributes, match: Match, save: ElementSave | None, emit: Emit) -> None:
        self._app, self.attributes, self._save, self._emit = app, attributes, save, emit
        self.controller = GameController(app, match, self._keep)
        self._game = self.controller.game
        self._exercise = Exercise(self.controller, attributes.problem, self._judged)
        self._is_reported = False
        """Whether `ready` has been told."""
        self._mistake: BadAttributeError | None = None
        self._can_restart = True
        self._has_warned = False

    def enter(self) -> None:
        self._assess(self._game.match, aloud=False)
        if not self._is_reported and self._verdict != Verdict.PENDING:
            self._judged(self._game.match)
        self._warn()
        self.controller.wake()

    def resume(self, attributes: Attributes) -> None:
        """With attributes that leave the game as it stands."""
        self.attributes, self._mistake, self._can_restart = attributes, None, True
        self._game.match = self._game.match.with_log(self._game.match.log._replace(names=attributes.names))
        self._exercise.problem = attributes.problem
        self._assess(self._game.match, aloud=False)
        self.controller.wake()

    def pause(self, mistake: BadAttributeError) -> None:
        """The game waits, so that mending a slip loses nothing."""
        self._mistake, self._can_restart, self._game.readonly = mistake, False, True
        self._app.show(None)
        self.controller.wake()

    def forget_words(self) -> None:
        self._game.forget_words()
        self.controller.hints = None

    # Following the game

    def _keep(self, match: Match) -> Match:
        earlier, was = self._game.match, self._verdict
        elsewhere = self._save.news_like(match.log) if self._save else None
        if elsewhere and (elsewhere.setup, elsewhere.log.events) != (earlier.setup, earlier.log.events):
            match = elsewhere  # Another tab has moved first.
        else:
            self.store(match)
        if match.log.events != earlier.log.events:
            self._is_reported = True
            self._report("move", match)
            self._assess(match)
        if match.outcome and not earlier.outcome and self._verdict != Verdict.PENDING:
            self._report_end(match, match.outcome)
        if self._verdict == Verdict.RIGHT != was:
            self._report("solved", match)
        return match

    @property
    def _verdict(self) -> Verdict | None:
        return self._exercise.verdict

    def _assess(self, match: Match, *, aloud: bool = True) -> None:
        """Decide whether play goes on."""
        self._game.teaches = not (self.attributes.scenario.goal or self.attributes.task)
        self._game.hides_choices = self.attributes.hides_choices
        self._exercise.assess(match, aloud=aloud)
        if not self._verdict and (fault := _fault_in_script(match)):
            self._mistake = BadAttributeError("script", fault)
            self._emit("error", {"attribute": "script", "message": fault})
        self._game.readonly = bool(self.attributes.readonly or self._verdict or self._mistake)

    def _judged(self, match: Match) -> None:
        """A stored try at the best move is ready only once the coach has looked at it again."""
        if not self._is_reported:
            self._is_reported = True
            self._report("ready", match, solved=self._verdict == Verdict.RIGHT)
        elif self._verdict == Verdict.RIGHT and self.attributes.scenario.goal == BEST:
            if match.outcome:
                self._report_end(match, match.outcome)
            self._report("solved", match)

    def _report_end(self, match: Match, outcome: Outcome) -> None:
        self._report("over", match, winner=None if outcome.winner is None else outcome.winner + 1)

    def _report(self, event: str, match: Match, **more: int | None) -> None:
        self._emit(event, {"position": format_position(self._exercise.scene(match).position), **more})

    def store(self, match: Match) -> None:
        if self._save:
            self._save.put(match)
            self._warn()

    def _warn(self) -> None:
        if self._save and not self._has_warned and (warning := self._save.warning()):
            self._has_warned = True
            self._app.tell(warning)

    def _can_undo(self) -> bool:
        if self.attributes.readonly or self._mistake or self._exercise.shows_solution:
            return False
        return self._game.match.can_undo if self._verdict else self.controller.undoing.can_undo

    # The screen

    def position_text(self) -> str:
        return format_position(self._exercise.scene(self._game.match).position)

    def view(self) -> Html:
        if self._mistake:
            return views.mistake(self._mistake, can_restart=self._can_restart)
        attributes, scene = self.attributes, self._game.scene()
        if attributes.readonly:
            return views.still_game(scene, self._top(scene))
        side = None if attributes.scenario.goal else side_column(self.controller, scene)
        if self._verdict:
            return self._exercise.view(self._top(scene), views.after_verdict(self._exercise), StartAgain(), side)
        if scene.outcome:
            below = result(scene, buttons=button(_("Play again"), StartAgain(), "button primary", main=True))
        else:
            below = dock(self.controller, scene)
        return game_view(self._game.board, scene, below, top=self._top(scene), side=side)

    def _heading(self) -> Html:
        return views.heading(self.attributes.task, self._game.match.setup.choice)

    def _top(self, scene: AnyScene) -> Html:
        task, readonly = self.attributes.task, self.attributes.readonly
        parts = [
            self._heading(),
            None if readonly or self.attributes.scenario.goal else hint_button(self.controller, scene),
            None if readonly else undo_button(enabled=self._can_undo()),
            None if task else icon_button("rules", _("Rules"), ShowRules()),
            icon_button("menu", _("Menu"), Menu()),
        ]
        return tag("div", parts, "top")

    def action_for_key(self, key: str) -> Action | None:
        """A key that would do nothing here is the host page's."""
        if not self._mistake and self._exercise.shows_solution:
            return self._exercise.action_for_key(key)
        action = None if self._mistake else self.controller.action_for_key(key)
        match action:
            case Speak() | ShowKeys():
                is_used = True
            case Undo() if self._game.readonly:
                is_used = self._can_undo()
            case Cancel():
                is_used = self._game.draft != Draft() or bool(self.controller.hints) or self._game.explained is not None
            case Hint() if self.attributes.scenario.goal:
                is_used = False
            case _:
                is_used = not self._game.readonly
        return action if is_used else None

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        match = self._game.match
        if wanted == Menu():
            would_lose_a_game = bool(match.steps) and not match.outcome and not self.attributes.scenario.goal
            tips = self._app.tips.are_on if self._game.teaches else None
            return views.menu(readonly=self.attributes.readonly, asks_first=would_lose_a_game, tips=tips)
        return views.start_again_dialog() if wanted == AskStartAgain() else self.controller.dialog(wanted)

    def handle(self, action: Action) -> bool:
        if action == ReplaceSave() and self._save:
            self._save.damage, self._app.notice, self._has_warned = "", None, False
            self.store(self._game.match)
            return True
        if action == SwitchTips():
            self._app.tips.switch(on=not self._app.tips.are_on)
            self._app.show(None)
            return True
        if action == Undo() and self._can_undo():
            self._game.readonly = False  # The move that stopped play can be taken back too.
        return self._exercise.handle(action) or self.controller.handle(action)


def _fault_in_script(match: Match) -> str:
    """Why the opponent cannot make their next scripted choice. That shows only when its dice are on the table."""
    player = match.waiting_for
    if not isinstance(player, Recorded) or not (move := next_from(match, player.script)):
        return ""
    try:
        match.play(move)
    except IllegalMoveError as refusal:
        return f"{unplayable(match, move, refusal)} A script leaves out each turn’s first throw."
    return ""
