from fritz.boards.common.scene import AnyScene, scene_of
from fritz.boards.registry import board_for
from fritz.exercises.example import Example
from fritz.gameplay import speech
from fritz.gameplay.actions import Speak
from fritz.gameplay.stepper import STEP_KEYS, StepBy, forward_button, stepper_bar
from fritz.gameplay.views import game_view
from fritz.games.protocol import Roll
from fritz.language import _, sentences
from fritz.match.match import Match
from fritz.shell.actions import Action
from fritz.shell.host import Host
from fritz.shell.html import Content, Html, html, tag
from fritz.shell.wording import faces


class ExampleViewer:
    def __init__(self, host: Host, example: Example, at: int = 0) -> None:
        self._host, self.example, self.at = host, example, min(at, len(example) - 1)
        self._board, self._fresh = board_for(example[0].match.game), False

    @property
    def match(self) -> Match:
        return self.example[self.at].match

    @property
    def is_at_end(self) -> bool:
        return self.at == len(self.example) - 1

    def action_for_key(self, key: str) -> Action | None:
        return Speak() if key.lower() == "s" else STEP_KEYS.get(key)

    def handle(self, action: Action) -> bool:
        match action:
            case StepBy():
                earlier, self.at = self.at, action.target(self.at, len(self.example) - 1)
                self._fresh = self.at == earlier + 1
                self._host.announce(self._spoken())
                if self.is_at_end:
                    self._host.guard_double_tap()  # A link may have come to lie under the finger.
            case Speak():
                self._host.announce(speech.spoken_state(self._board, self.scene()))
            case _:
                return False
        return True

    def scene(self) -> AnyScene:
        return scene_of(self.match, readonly=True)._replace(fresh=self._fresh)

    def _headline(self, scene: AnyScene) -> str:
        if not self.at:
            thrown = self._board.words.has_thrown(scene.called(scene.mover), scene.position.rolls)
            return thrown if scene.position.dice else self._board.words.to_throw(scene.called(scene.mover))
        step = self.match.steps[-1]
        name = scene.called(step.before.mover)
        if not step.is_play:
            return speech.result_sentence(scene) if scene.outcome else _("Both turns are shown.")
        if not step.before.dice:
            return self._board.spoken_dice(scene)
        return _("{name}: {move}.", name=name, move=self._board.words.move(step.before, step.move))

    def _caption(self, scene: AnyScene) -> str:
        return self.example[self.at].caption or (speech.result_reason(self._board, scene) if scene.outcome else "")

    def _spoken(self) -> str:
        scene = self.scene()
        has_fallen = self.at and isinstance(scene.last_move, Roll) and self.match.steps[-1].before.dice
        return sentences(
            _("Step {n} of {total}.", n=self.at, total=len(self.example) - 1),
            self._headline(scene),
            _("The dice are {faces}.", faces=faces(scene.layout.faces)) if has_fallen else "",
            self._caption(scene),
        )

    def view(self, top: Content = None, other: Content = None, *, leads_on: bool = False) -> Html:
        """Draw the step, with `other` beside the dice. With `leads_on`, the author's link follows the last step."""
        scene, last = self.scene(), len(self.example) - 1
        seat = self.match.steps[-1].before.mover if self.at else scene.mover
        # The last button may give way to a link, so the focus goes to the caption, where the keys still work.
        on = forward_button(_("Next") if self.at else _("Show me"), enabled=not self.is_at_end, main=not self.is_at_end)
        onward = tag("slot", on, name="next") if leads_on and self.is_at_end else on
        below = html(
            '<div class="dock walk {ink}"><div class="walk-dice">{dice}{other}</div>'
            '<div class="caption" tabindex="0" role="group" aria-label="{label}" id="caption-{at}"{main}>'
            '<b>{headline}</b><p dir="auto">{caption}</p></div>{bar}</div>',
            ink=scene.ink(seat),
            dice=self._board.dice(scene),
            other=other,
            label=_("This step"),
            at=self.at,
            main=Html(" data-main") if self.is_at_end else None,
            headline=self._headline(scene),
            caption=self._caption(scene),
            bar=stepper_bar(self.at, last, onward, first_number=0),
        )
        return game_view(self._board, scene, below, top=top)
