from fritz.boards.common import parts
from fritz.boards.common.actions import TapDie
from fritz.boards.common.board import Banner, Board
from fritz.boards.common.scene import Draft, Phase
from fritz.boards.yatzy import between_turns, teaching
from fritz.boards.yatzy.actions import AnswerFace, TapField, TapJoker, WhichDie, WhichFace, YatzyQuestion, YatzyScene
from fritz.boards.yatzy.sheet import yatzy_sheet
from fritz.boards.yatzy.words import YatzyWords, entry_offer, field_name
from fritz.dice import DICE_COUNT, FACES
from fritz.games.protocol import Move, Seat
from fritz.games.refusals import Reason
from fritz.games.yatzy import rules
from fritz.games.yatzy.rules import ROUNDS, Enter, Joker, Position
from fritz.games.yatzy.sheet import Field, score
from fritz.language import _, ngettext, sentences
from fritz.match.events import Step
from fritz.match.layout import Layout
from fritz.shell.actions import Action
from fritz.shell.graphics.art import die, icon
from fritz.shell.html import Content, classes, tag
from fritz.shell.widgets import button
from fritz.shell.wording import faces


class YatzyBoard(Board[Position, YatzyQuestion]):
    words = YatzyWords()
    explanation = staticmethod(teaching.explanation)
    tips = staticmethod(teaching.tips)

    # Input

    def interpret(self, scene: YatzyScene, action: Action) -> Draft[YatzyQuestion] | Move | Reason | None:
        question = scene.draft.question
        match action:
            case TapField(field) if score(field, scene.position.dice):
                return Enter(field)
            case TapField(field):
                return Draft(None if scene.draft.pencil == Enter(field) else Enter(field))
            case TapJoker():
                return Draft(None, None if question else WhichDie()) if scene.position.mine.jokers else Reason.NO_JOKERS
            case TapDie(place) if question:
                return Draft(None, WhichFace(place))
            case AnswerFace(face) if isinstance(question, WhichFace):
                return Joker(scene.layout.faces[question.place], face)
        return None

    def action_for_key(self, scene: YatzyScene, key: str) -> Action | None:
        if isinstance(scene.draft.question, WhichFace) and key in map(str, FACES):
            return AnswerFace(int(key))
        return TapJoker() if key == "j" else None

    def ready_moves(self, scene: YatzyScene) -> list[Move]:
        position = scene.position
        return [Enter(field) for field in sorted(position.mine.free, key=lambda field: not score(field, position.dice))]

    def draft_for(self, scene: YatzyScene, move: Move) -> Draft[YatzyQuestion]:
        if isinstance(move, Joker):
            return Draft(None, WhichFace(scene.layout.faces.index(move.old), move.new))
        return Draft(move)

    def layout_after(self, scene: YatzyScene, move: Move) -> Layout | None:
        """Have a joker turn the die that was picked, where several show the same face."""
        question = scene.draft.question
        if isinstance(move, Joker) and isinstance(question, WhichFace):
            return scene.layout.turned(question.place, move.new)
        return None

    # Drawing

    def picture(self, variant: str) -> Content:
        return [tag("span", die(6), "box with-die")] * 3

    def between_scores(self, scene: YatzyScene) -> str:
        # Translators: Between the scores, on two lines of about eight letters.
        return _("Round\n{n} of 13", n=min(scene.position.round - scene.shows_reveal, ROUNDS))

    def score(self, scene: YatzyScene, seat: Seat) -> int:
        return teaching.shown_sheet(scene, seat).total

    def sheet(self, scene: YatzyScene) -> Content:
        if scene.phase == Phase.HAND_OVER:
            return between_turns.hand_over(scene)
        return between_turns.reveal(scene) if scene.shows_reveal else yatzy_sheet(scene)

    def dice(self, scene: YatzyScene) -> Content:
        question = scene.draft.question
        picked = question.place if isinstance(question, WhichFace) else None
        dice = (
            parts.die_slot(scene, place, classes(picked=place == picked, pickable=isinstance(question, WhichDie)))
            for place in range(DICE_COUNT)
        )
        enabled = self.can_choose(scene) and scene.position.mine.jokers > 0
        words = [icon("joker"), tag("span", _("Joker"))]
        joker = button(words, TapJoker(), "special", enabled=enabled, pressed=question is not None)
        return parts.dice_row(scene, "yatzy-felt", [tag("span", _("Tray"), "tray", aria_hidden="true"), dice], joker)

    def bar(self, scene: YatzyScene) -> Content:
        question = scene.draft.question
        if not isinstance(question, WhichFace) or not scene.takes_input:
            has_free_flush = bool({Field.SMALL_FLUSH, Field.BIG_FLUSH} & {*scene.position.mine.free})
            keep, ready = parts.obvious_keep(scene, runs=has_free_flush), _ready_words(scene)
            return parts.two_buttons(scene, _("Toss"), ready, _("Pick a field"), keep, _("Keep these and toss"))
        old = scene.layout.faces[question.place]
        answers = [
            button(die(face), AnswerFace(face), "face", label=_("Turn it to {face}", face=face), enabled=face != old)
            for face in FACES
        ]
        return tag("div", answers, "faces-to-pick")

    def flourish(self, scene: YatzyScene) -> Banner | None:
        ends = [*scene.unrevealed, *(turn.end for turn in scene.turns[:1])]
        made = any(end.move is scene.last_move and rules.scores_yatzy(scene.before(end), end.move) for end in ends)
        return Banner(_("Yatzy!"), scene.mover) if made else None

    # Sentences

    def prompt(self, scene: YatzyScene) -> str:
        position = scene.position
        if scene.phase == Phase.ENDED:
            return _entry_news(scene, scene.unrevealed[-1])
        if not self.can_choose(scene):
            return ""
        match scene.draft:
            case Draft(question=WhichDie()):
                return _("Joker: pick a die.")
            case Draft(question=WhichFace(advised=face)):
                return _("Turn it to {face}.", face=face) if face else _("Now pick its new face.")
            case Draft(pencil=Enter(field)) if not score(field, position.dice):
                return _("These dice score nothing there. Enter a zero?")
        if rules.can_roll(position):
            return _("Tap dice into the tray, or pick a field.")
        return _("Pick a field, or spend a joker.") if position.mine.jokers else _("Pick a field.")

    def news(self, scene: YatzyScene) -> str:
        if isinstance(move := scene.last_move, Joker):
            return _("{name} turned a {old} into a {new}.", name=scene.called(scene.mover), old=move.old, new=move.new)
        round_turns = scene.turns[: len(scene.sides)]
        told = round_turns if scene.phase == Phase.REVEAL else [t for t in scene.turns[:1] if t.end.move is move]
        return sentences(*(_entry_news(scene, turn.end) for turn in reversed(told)))

    def spoken_dice(self, scene: YatzyScene) -> str:
        position, name, shown = scene.position, scene.called(scene.mover), faces(scene.layout.faces)
        if isinstance(scene.last_move, Joker):
            dice = _("The dice are {faces}.", faces=shown)
        else:
            dice = _("{name} tossed {faces}.", name=name, faces=shown)
        if not scene.takes_input:
            return dice
        scored = ((field, score(field, position.dice)) for field in position.mine.free)
        offers = "; ".join(_("{field} for {n}", field=field_name(field), n=n) for field, n in scored if n)
        left = ngettext("{n} toss left.", "{n} tosses left.", parts.rolls_left(scene))
        return sentences(dice, left, _("Possible: {offers}.", offers=offers) if offers else self.prompt(scene))


def _ready_words(scene: YatzyScene) -> str:
    if scene.phase != Phase.ENDED:
        pencil = scene.draft.pencil
        return entry_offer(scene.position, pencil.field) if isinstance(pencil, Enter) else ""
    if scene.ends_round:
        return _("Reveal the round")
    if scene.is_simultaneous:
        return _("Finish my turn")
    other = scene.called(1 - scene.mover)
    return _("Hand over to {name}", name=other) if all(scene.here) else _("See {name}’s turn", name=other)


def _entry_news(scene: YatzyScene, end: Step) -> str:
    assert isinstance(end.move, Enter)
    field, name = end.move.field, scene.called(end.before.mover)
    return _("{name} entered {n} in {field}.", name=name, n=score(field, end.before.dice), field=field_name(field))
