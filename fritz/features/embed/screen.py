"""An element's screen shows one game, judges it against the goal if there is one, and reports it in events."""

from collections.abc import Callable
from typing import NamedTuple

from fritz.authoring.attributes import Attributes, BadAttributeError
from fritz.boards.common.scene import AnyScene, Draft
from fritz.boards.registry import BOARDS, labels_for
from fritz.exercises.exercise import Exercise, StartAgain
from fritz.exercises.goals import BEST
from fritz.exercises.judging import Verdict
from fritz.exercises.search import FIRST_THROWS, after_next
from fritz.features.embed.saving import ElementSave, ReplaceSave
from fritz.gameplay import speech
from fritz.gameplay.actions import Hint, ShowKeys, ShowRules, ShowTurns, Speak, Undo
from fritz.gameplay.controller import Cancel, GameController
from fritz.gameplay.game_session import Change, GameOptions
from fritz.gameplay.turn_list import recent_turns
from fritz.gameplay.views import dock, game_view, hint_button, result, undo_button
from fritz.games import format_position
from fritz.games.protocol import NotationError
from fritz.language import _
from fritz.match.match import Match
from fritz.match.seats import Recorded
from fritz.shell.actions import Action, Close, CopyPosition, Menu, OpenDialog
from fritz.shell.host import Host
from fritz.shell.html import Content, Html, classes, tag
from fritz.shell.jobs import Jobs
from fritz.shell.overlay import Overlay
from fritz.shell.screen import Dialog, Screen
from fritz.shell.widgets import button, button_row, icon_button, in_english, menu_item, with_bold
from fritz.store.settings import Settings
from fritz.store.tips import Tips

Detail = dict[str, str | int | None]


class SwitchTips(Action):
    pass


class AskStartAgain(OpenDialog):
    pass


class ElementSession(NamedTuple):
    """An element offers these `Services` to its game. It has no settings of its own."""

    host: Host
    overlay: Overlay
    jobs: Jobs
    emit: Callable[[str, Detail], None]
    tips: Tips
    """These are the tips that a reader has seen, where the element stores nothing."""
    settings: Settings = Settings()


class ElementScreen(Screen):
    name = "element"

    def __init__(self, session: ElementSession, attributes: Attributes, match: Match, save: ElementSave | None) -> None:
        self._session, self.attributes, self._save = session, attributes, save
        self._tips = save.tips if save else session.tips
        self.is_ready_reported = False
        self._error: BadAttributeError | None = None
        """This says why the script cannot go on."""
        self._exercise = Exercise(session, attributes.problem)
        self._exercise.judged.subscribe(self._report_verdict)
        self._open(match)

    def _options(self) -> GameOptions:
        given = self.attributes
        tips = None if given.scenario.goal or given.task else self._tips
        return GameOptions(tips, hides_choices=given.hides_choices, readonly=given.readonly)

    def _open(self, match: Match) -> None:
        self.controller = GameController(self._session, match, self._options())
        self._game = game = self.controller.game
        game.changing.subscribe(self._follow_other_tab)
        if save := self._save:
            game.changed.subscribe(lambda _change: save.put(game.match))
        game.subscribe_to_moves(self._report_move)
        self._exercise.watch(self.controller)
        game.changed.subscribe(lambda _change: self._check_script())

    def enter(self) -> None:
        self._exercise.assess(aloud=False)
        self._check_script()
        self.controller.opponent.start()
        if not self.is_ready_reported and self._exercise.verdict != Verdict.PENDING:
            self._report_verdict(self._game.match)
        if self._save:
            self._save.warn_once()

    def resume(self, attributes: Attributes) -> None:
        """Go on with the same game, under attributes that differ in nothing that decides it."""
        self.attributes, self._error = attributes, None
        self._session.overlay.panel = None
        if self._options() != self._game.options:
            self._open(self._game.match)
        if attributes.names != self._game.match.log.names:
            self._game.amend(self._game.match.log._replace(names=attributes.names))
        self._exercise.problem = attributes.problem
        self.enter()

    def _follow_other_tab(self) -> None:
        ours = self._game.match
        theirs = self._save.read_if_like(ours.log) if self._save else None
        if theirs and (theirs.setup, theirs.log.events) != (ours.setup, ours.log.events):
            self._game.receive(theirs)

    def _check_script(self) -> None:
        """Stop if the opponent cannot make the next scripted choice. That shows only once its dice are on the table."""
        match, player = self._game.match, self._game.match.waiting_for
        if isinstance(player, Recorded) and not (self._exercise.verdict or self._error):
            try:
                after_next(match, player.script)
            except NotationError as error:
                self._error, self._game.is_stopped = BadAttributeError("script", f"{error} {FIRST_THROWS}"), True
                self._session.emit("error", {"attribute": "script", "message": str(self._error)})

    def _report_move(self, change: Change) -> None:
        self.is_ready_reported = True
        self._report("move", change.after)
        if not change.before.outcome and self.attributes.scenario.goal != BEST:
            self._report_end(change.after)

    def _report_verdict(self, match: Match) -> None:
        """Send `ready` or `solved`. A stored try at the best move is ready only once the coach has judged it again."""
        if not self.is_ready_reported:
            self.is_ready_reported = True
            self._report("ready", match, solved=self._exercise.verdict == Verdict.RIGHT)
        elif self._exercise.verdict == Verdict.RIGHT:
            if self.attributes.scenario.goal == BEST:
                self._report_end(match)
            self._report("solved", match)

    def _report_end(self, match: Match) -> None:
        if outcome := match.outcome:
            self._report("over", match, winner=None if outcome.winner is None else outcome.winner + 1)

    def _report(self, event: str, match: Match, **more: int | None) -> None:
        self._session.emit(event, {"position": format_position(self._exercise.scene(match).position), **more})

    def _can_undo(self) -> bool:
        return self.controller.undoing.can_undo and not (self._error or self._exercise.shows_solution)

    def position_text(self) -> str:
        return format_position(self._exercise.scene(self._game.match).position)

    def view(self) -> Html:
        if self._error:
            return error_card(self._error, can_restart=True)
        attributes, scene = self.attributes, self.controller.scene()
        if attributes.readonly:
            return _readonly_game(scene, self._top(scene))
        side = None if attributes.scenario.goal else recent_turns(self._game.match.game, scene)
        if verdict := self._exercise.verdict:
            words = {Verdict.RIGHT: _("Again"), Verdict.WRONG: _("Try again")}.get(verdict, _("Start again"))
            again = button(words, StartAgain(), classes("button", primary=verdict != Verdict.RIGHT), main=True)
            return self._exercise.view(self._top(scene), [again, tag("slot", name="next")], side)
        if scene.outcome:
            below = result(scene, buttons=button(_("Play again"), StartAgain(), "button primary", main=True))
        else:
            below = dock(self.controller, scene)
        return game_view(self._game.board, scene, below, top=self._top(scene), side=side)

    def _heading(self) -> Html:
        return heading(self.attributes.task, self._game.match.setup.choice)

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
        """Return the key's action, or None if it would do nothing here and so belongs to the host page."""
        if not self._error and self._exercise.shows_solution:
            return self._exercise.action_for_key(key)
        action = None if self._error else self.controller.action_for_key(key)
        match action:
            case Speak() | ShowKeys():
                is_used = True
            case Undo() if self._game.is_readonly:
                is_used = self._can_undo()
            case Cancel():
                is_used = (
                    self._game.draft != Draft()
                    or bool(self._session.overlay.panel)
                    or self.controller.commentary.explained_row is not None
                )
            case Hint() if self.attributes.scenario.goal:
                is_used = False
            case _:
                is_used = not self._game.is_readonly
        return action if is_used else None

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        match = self._game.match
        if wanted == Menu():
            would_lose_a_game = bool(match.steps) and not match.outcome and not self.attributes.scenario.goal
            tips = self._tips.are_on if self._game.options.tips else None
            return menu(readonly=self.attributes.readonly, asks_first=would_lose_a_game, tips=tips)
        if wanted == AskStartAgain():
            choices = button(_("Start again"), StartAgain()), button(_("Play on"), Close(), "button primary")
            return Dialog(_("Give up this game?"), button_row(*choices))
        return self.controller.dialog(wanted)

    def handle(self, action: Action) -> bool:
        if action == ReplaceSave() and self._save:
            self._save.replace_damaged(self._game.match)
            return True
        if action == SwitchTips():
            self._tips.switch(on=not self._tips.are_on)
            self._session.overlay.close()
            return True
        if action == Undo() and not self._can_undo():
            return True
        return self._exercise.handle(action) or self.controller.handle(action)


def heading(task: str, game: str) -> Html:
    return tag("p", task or labels_for(game).game, "task" if task else "title", dir="auto")


def _readonly_game(scene: AnyScene, top: Content = None) -> Html:
    """Draw the paper and the dice, with nothing to press."""
    board = BOARDS[scene.position.game]
    if scene.outcome:
        return game_view(board, scene, result(scene), top=top)
    caption = speech.status(board, scene) or board.words.has_thrown(scene.called(scene.mover), scene.position.rolls)
    dock = tag("div", [tag("p", caption, "status"), board.dice(scene)], f"dock still {scene.ink(scene.mover)}")
    return game_view(board, scene, dock, top=top)


def menu(*, readonly: bool, asks_first: bool, tips: bool | None) -> Dialog:
    """Make the menu. `tips` says whether tips are on, and is None if this game has none."""
    for_any = [menu_item("rules", _("Rules"), ShowRules()), menu_item("copy", _("Copy position"), CopyPosition())]
    switch = _("Switch tips off") if tips else _("Switch tips on")
    for_play = [
        menu_item("log", _("All turns"), ShowTurns()),
        menu_item("keys", _("Keys"), ShowKeys()),
        None if tips is None else menu_item("hint", switch, SwitchTips()),
        menu_item("again", _("Start again"), AskStartAgain() if asks_first else StartAgain()),
    ]
    return Dialog(_("Menu"), [for_any, None if readonly else for_play])


def error_card(error: BadAttributeError | None, *, can_restart: bool) -> Html:
    parts: list[Content] = [tag("b", _("This game cannot be shown"))]
    if error:
        named = with_bold(_("There is a mistake in its **{attribute}** attribute:", attribute=error.attribute))
        parts.append(tag("p", [named, " ", in_english(str(error))]))
    if can_restart:
        parts.append(button_row(button(_("Start again"), StartAgain(), main=True)))
    return tag("div", parts, "card mistake", role="alert")
