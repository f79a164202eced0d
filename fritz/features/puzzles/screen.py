"""Every puzzle's screen poses a position, stores each try, and keeps its place over a reload."""

from typing import NamedTuple

from fritz.app.route import ScreenRoute
from fritz.app.routes import Analyse
from fritz.app.screen import PageScreen, back_button
from fritz.app.session import Session
from fritz.coach.puzzles import Puzzle
from fritz.exercises.exercise import Exercise, SeeSolution, StartAgain
from fritz.exercises.goals import BEST
from fritz.exercises.judging import Problem, Verdict
from fritz.features.common.new_games import practice_log
from fritz.gameplay.actions import ShowKeys, ShowRules, Speak
from fritz.gameplay.controller import GameController
from fritz.gameplay.game_session import GameOptions
from fritz.gameplay.views import dock, game_view
from fritz.games import format_position
from fritz.games.protocol import State
from fritz.language import _, sentences
from fritz.match.match import Match, replay
from fritz.shell.actions import Action, CopyPosition, OpenDialog
from fritz.shell.html import Content, Html, markup, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import card, icon_button, top_bar
from fritz.shell.wording import DEFAULT_NAMES, OPPONENT
from fritz.store.library import Library
from fritz.store.slot import Slot
from fritz.store.tries import Try, add_try, is_settled, note_day, tries_on

KEY = "trying"
"""The try in progress has this key in the tab's own storage, so that no list of games shows it."""


class PuzzleTask(NamedTuple):
    item: str
    """The tries are stored under this name."""
    position: State
    question: str
    puzzle: Puzzle | None = None
    """Without a puzzle, any move is right that a review would not fault."""
    variant: str = ""
    is_asked_once: bool = False
    """True means that the task opens on its answer once that is known, and is not posed again."""


class PuzzleScreen(PageScreen):
    name = "puzzle"
    controller: GameController
    _exercise: Exercise

    def __init__(self, session: Session, title: str, onward: Content, back: ScreenRoute | None = None) -> None:
        """`onward` holds the buttons that are shown once the answer is known."""
        self.session, self._title, self._onward, self._back = session, title, onward, back
        self.task: PuzzleTask | None = None
        self.day = self.today
        """Tries count for the day on which the task was posed, so that midnight does not make one the first."""
        self._tab = Library(session.host.tab_storage)
        self._slot = Slot(self._tab, KEY)

    def subtitle(self) -> list[str]:
        """Return the parts of the line under the title. Empty ones are left out."""
        raise NotImplementedError

    def tries(self) -> list[Try]:
        return tries_on(self.session.library, self.task.item, self.day) if self.task else []

    def record(self, item: str, result: Try) -> None:
        add_try(self.session.library, item, self.day, result)
        note_day(self.session.library, item, self.today)

    @property
    def today(self) -> str:
        return self.session.calendar.today

    def show_task(self, task: PuzzleTask, *, afresh: bool = False) -> None:
        names = self.session.settings.own_name or DEFAULT_NAMES[0], OPPONENT
        fresh = replay(practice_log(self.session, task.position, task.variant, "expert", names)._replace(id=task.item))
        kept = None if afresh else self._slot.read_if_changed()
        is_kept = kept and not kept.fault and (kept.log.id, kept.setup.start) == (fresh.log.id, fresh.setup.start)
        self.task, self._slot.damage, self.day = task, "", self.day if afresh else self.today
        match, tries = kept if kept and is_kept else fresh, self.tries()
        if task.puzzle and task.is_asked_once and is_settled(tries) and not match.steps:
            match = fresh.play(task.puzzle.best[0] if Try.RIGHT in tries else task.puzzle.tempting).made_final()
        self.controller = GameController(self.session, match, GameOptions(allows_hints=False))
        self.controller.commentary.note = task.question
        game = self.controller.game
        game.changed.subscribe(lambda change: self._slot.put(change.after))
        self._slot.put(match)
        self._exercise = Exercise(self.session, Problem(BEST, is_lenient=not task.puzzle))
        self._exercise.opens_answer = bool(match.steps) and Try.SHOWN in tries
        self._exercise.judged.subscribe(self._record_try)
        self._exercise.watch(self.controller)
        self._exercise.assess(aloud=True)
        if not self._exercise.verdict:
            self.session.host.announce(sentences(task.question, game.board.spoken_dice(game.scene())))
            self._exercise.prepare()

    def _record_try(self, match: Match) -> None:
        if self.task and not match.log.final:  # Or a reload would count the try again.
            self.record(self.task.item, Try.RIGHT if self._exercise.verdict == Verdict.RIGHT else Try.WRONG)
            self._slot.put(match.made_final())

    def leave(self) -> None:
        if not isinstance(self.session.router.route, Analyse):  # From there, Back returns to the verdict.
            self._tab.remove(KEY)

    def handle(self, action: Action) -> bool:
        if not self.task:
            return False
        if action == StartAgain():
            self.show_task(self.task, afresh=True)
            return True
        if action == SeeSolution():
            self.record(self.task.item, Try.SHOWN)
        return self._exercise.handle(action) or self.controller.handle(action)

    def action_for_key(self, key: str) -> Action | None:
        action = self.controller.action_for_key(key) if self.task else None
        return action if action is None or not self._exercise.verdict or action in (Speak(), ShowKeys()) else None

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        return self.controller.dialog(wanted) if self.task else None

    def position_text(self) -> str:
        return format_position(self.task.position) if self.task else ""

    def view(self) -> Html:
        title = markup([self._title, " ", tag("small", " · ".join(filter(None, self.subtitle())))])
        back = back_button(self._back or self.session.router.previous)
        if not self.task:
            return tag("main", [top_bar(title, back), tag("p", _("Loading…"), "puzzle-wait")], "puzzle")
        controller, exercise = self.controller, self._exercise
        if is_settled(self.tries()):  # Until then, the analysis board would give the answer away.
            tool = icon_button("lens", _("Analyse"), Analyse(self.position_text()))
        else:
            tool = icon_button("copy", _("Copy position"), CopyPosition())
        top = top_bar(title, back, [tool, icon_button("rules", _("Rules"), ShowRules())])
        if not exercise.verdict:
            how = _("Hold dice and throw, or use them as they lie. The coach then says how good that was, and why.")
            side = tag("div", card(_("Make one choice"), tag("p", how)), "how")
            scene = controller.scene()
            shown = game_view(controller.game.board, scene, dock(controller, scene), top=top, side=side)
        else:
            side = tag("div", card(_("The question"), tag("p", self.task.question)), "how")
            shown = exercise.view(top, self._onward, side)
        return tag("main", shown, "puzzle")
