"""The analysis board shows a position on the pad or on the game's own board, above the coach's ranking of its moves."""

from fritz.app.route import ScreenRoute
from fritz.app.routes import Analyse
from fritz.app.screen import PageScreen, back_button
from fritz.app.session import Session
from fritz.authoring.position_pad import PadPosition, PositionPad, first_throw, shown_names
from fritz.boards.common.scene import Draft, Phase
from fritz.dice import ascending, new_seed
from fritz.features.analysis.answers import Answers, MoreMoves, PlayListed
from fritz.features.analysis.dialogs import ChooseDice, DiceDialog, PlayFromHere, PlayLevel, opponent_dialog
from fritz.features.common.new_games import begin_game, names_against, new_log, practice_log
from fritz.features.common.on_a_page import ElementDialog, PutOnPage
from fritz.gameplay.actions import ShowRules, Undo
from fritz.gameplay.controller import GameController
from fritz.gameplay.game_session import Change, GameOptions
from fritz.gameplay.views import dock, game_view, result
from fritz.games import format_position, parse_position
from fritz.games.protocol import Move, Roll, replaced
from fritz.games.registry import SPECS
from fritz.language import _
from fritz.match.chance import Seeded
from fritz.match.events import PassOn
from fritz.match.match import Match, replay
from fritz.match.seats import Here
from fritz.match.setup import Purpose, Setup
from fritz.shell.actions import Action, CopyPosition, Menu, OpenDialog
from fritz.shell.html import Content, Html, classes, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, icon_button, menu_item, top_bar


class SwitchPad(Action):
    """Go from the board to the pad, or back."""


class AnalysisScreen(PageScreen):
    name = "analysis"
    controller: GameController
    """The controller plays the line that is being tried. Nothing stores it."""

    def __init__(self, session: Session, route: Analyse) -> None:
        self._session, self._route = session, route
        self._pad, self._names = PositionPad(), ("", "")
        self._answers = Answers(session, lambda words: self.controller.commentary.say(words))
        self._fault = ""
        """This says why the position on the pad cannot be played, if it cannot."""
        blank = first_throw()
        self._shown = self._pad.filled(blank, "position", route.position) or blank
        self._is_on_pad = self._shown is blank

    def enter(self) -> None:
        self._set_up(self._shown)

    def move_to(self, route: ScreenRoute) -> bool:
        return route == self._route

    @property
    def _match(self) -> Match:
        return self.controller.game.match

    def _set_up(self, shown: PadPosition) -> None:
        """Start a new line at this position."""
        self._shown, self._fault = shown, shown.fault
        if self._fault:
            self._answers.ask(None, None)
            return
        variant = "" if shown.choice in SPECS else shown.choice
        setup = Setup(self.position_text(), (Here(), Here()), Seeded(new_seed()), Purpose.PRACTICE, 0, variant)
        match = replay(new_log(self._session, setup, shown_names(self._names)))
        self.controller = GameController(self._session, match, GameOptions(allows_hints=False))
        self.controller.game.subscribe_to_moves(self._follow)
        self._ask()

    def _follow(self, _change: Change) -> None:
        if self._match.unconfirmed_turn_end:  # Nothing is hidden from a player who has both seats.
            self.controller.game.play(PassOn())
        else:
            self._shown = self._shown.at(parse_position(format_position(self._match.view)))
            self._ask()
            self._show_in_address()

    def _ask(self) -> None:
        match = self._match
        last = [step for step in match.steps if step.is_play][-1:]
        chosen = (step._replace(before=match.game.view(step.before, step.before.mover)) for step in last)
        self._answers.ask(None if match.outcome else match.view, next((one for one in chosen if one.before.dice), None))

    def _show_in_address(self) -> None:
        if not self._fault:
            self._route = Analyse(self.position_text())
            self._session.router.go(self._route)

    def _edit(self, shown: PadPosition) -> None:
        self._set_up(shown)
        self._show_in_address()

    def fill(self, name: str, value: str) -> bool:
        if name == "aim":
            self._answers.aim_at(value)
        elif name in ("name1", "name2"):
            self._names = replaced(self._names, int(name == "name2"), value)
            self._set_up(self._shown)
        elif (edited := self._pad.filled(self._shown, name, value)) and edited != self._shown:
            self._edit(edited)
        return True

    def handle(self, action: Action) -> bool:
        match action:
            case SwitchPad():
                self._is_on_pad = not self._is_on_pad
            case Undo():
                self._step_back()
            case PlayListed(place):
                self._play(self._answers.listed[place].chosen.move)
            case PlayLevel(level):
                match, names = self._match, names_against(self._session.settings, level)
                begin_game(self._session, practice_log(self._session, match.view, match.setup.variant, level, names))
            case MoreMoves():
                self._answers.list_more()
            case _ if self._is_on_pad and (edited := self._pad.tapped(self._shown, action)):
                self._edit(edited)
            case _:
                return self.controller.handle(action)
        return True

    def _step_back(self) -> None:
        if played := [at for at, step in enumerate(self._match.steps) if step.is_play]:
            earlier = self._match.until(played[-1])
            self.controller.game.take_back(earlier.with_setup(dice=earlier.setup.dice.renewed()))

    def _play(self, move: Move) -> None:
        self._is_on_pad = False
        if isinstance(move, Roll):
            self.controller.game.redraft(Draft(), self._match.log.layout.holding(move.keep))
            self._session.router.dispatch(ChooseDice())
        else:
            self.controller.game.play(move)

    @property
    def _next_throw(self) -> Roll:
        return Roll(ascending(self._match.log.layout.held_faces) if self._match.view.dice else ())

    def action_for_key(self, key: str) -> Action | None:
        if self._is_on_pad:
            return None
        return Undo() if key == "ArrowLeft" else self.controller.action_for_key(key)

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        match wanted:
            case ChooseDice() if self._match.allows(self._next_throw):
                return DiceDialog(self._session.overlay, self.controller.game, self._next_throw.keep)
            case PlayFromHere() if not self._match.outcome:
                return opponent_dialog(self._match.setup.spec.levels)
            case PutOnPage():
                return ElementDialog(self._session, self._match, self._shown.position)
            case Menu():
                items = (
                    menu_item("rules", _("Rules"), ShowRules()),
                    menu_item("copy", _("Copy position"), CopyPosition()),
                    menu_item("code", _("Put this on your page"), PutOnPage()),
                )
                return Dialog(_("Menu"), items)
        return self.controller.dialog(wanted)

    def position_text(self) -> str:
        return format_position(self._shown.position)

    def view(self) -> Html:
        return self._pad_view() if self._is_on_pad else self._board_view()

    def _pad_view(self) -> Html:
        fault = self._fault or (_("This game is over, so there is no move to make.") if self._match.outcome else "")
        pad = self._pad.view(self._shown, self._names, _("You can also paste a position here."))
        answers = tag("p", fault, "problem card", role="alert") if fault else self._answers.moves_card()
        done = button(_("Done"), SwitchPad(), "button primary shows-board", enabled=not self._fault, main=True)
        parts = [tag("div", pad, "editor stack"), tag("div", answers, classes("beside-pad", faulty=bool(fault)))]
        return tag("main", [self._top(done), tag("div", parts, "parts")], "analysis on-pad")

    def _top(self, tools: Content) -> Html:
        return top_bar(_("Analysis"), back_button(self._session.router.previous), tools)

    def _board_view(self) -> Html:
        controller, match, answers = self.controller, self._match, self._answers
        scene = controller.scene()._replace(phase=Phase.PLAY)
        tools = [
            icon_button("undo", _("One step back"), Undo(), enabled=bool(match.steps)),
            button(_("Set up"), SwitchPad(), "chip"),
            icon_button("menu", _("Menu"), Menu()),
        ]
        onward = [
            button(_("Choose the dice"), ChooseDice(), enabled=match.allows(self._next_throw)),
            button(_("Play from here"), PlayFromHere(), enabled=not match.outcome),
        ]
        side = [answers.last_move_card(), answers.moves_card(), tag("div", onward, "button-row")]
        below = result(scene) if scene.outcome else dock(controller, scene)
        return tag("main", game_view(controller.game.board, scene, below, top=self._top(tools), side=side), "analysis")
