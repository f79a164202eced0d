"""Fritz with real dice. The pad asks only what the points depend on."""

from fritz.boards.common import parts
from fritz.boards.common.actions import RollDice
from fritz.boards.common.scene import Draft
from fritz.boards.fritz import pencil
from fritz.boards.fritz.actions import (
    AnswerDice,
    AnswerPips,
    AskForPenalty,
    CrossOff,
    FritzQuestion,
    FritzScene,
    GiveBack,
    WhichDice,
    WhichPenalty,
)
from fritz.boards.fritz.board import FritzBoard, Reply
from fritz.boards.fritz.sheet import fritz_sheet
from fritz.dice import FACES, Dice, ascending
from fritz.games.fritz.rules import Position, Use
from fritz.games.fritz.scorepad import ExtraRoll, PipsPenalty, penalty_pips, possible_hits
from fritz.games.fritz.sheet import FACE_OF, Target
from fritz.games.protocol import Move
from fritz.games.refusals import Reason
from fritz.language import _
from fritz.shell.actions import Action
from fritz.shell.art import small_dice
from fritz.shell.html import Content, tag
from fritz.shell.widgets import button


class ScorepadBoard(FritzBoard):
    no_room = Reason.NO_FIVE_DICE

    # Input

    def can_choose(self, scene: FritzScene) -> bool:
        return scene.takes_input

    def interpret(self, scene: FritzScene, action: Action) -> Reply:
        use, question = pencil.use_in(scene), scene.draft.question
        match action, question:
            case AnswerDice(()), WhichDice(target):
                return Draft(pencil.without_collect(use, target) or None)
            case AnswerDice(dice), WhichDice(Target.HOUSE, ()):
                return self._ask(scene, Target.HOUSE, dice)
            case AnswerDice(dice), WhichDice(target):
                return self.if_it_fits(scene, pencil.with_collect(use, target, dice))
            case AskForPenalty(), WhichPenalty():
                return Draft()
            case AskForPenalty(), _:
                return Draft(None, WhichPenalty()) if penalty_pips(scene.position) else Reason.NO_USELESS_DICE
            case AnswerPips(pips), _:
                return Draft(PipsPenalty(pips), question)
            case CrossOff(seat), _:
                return ExtraRoll(seat)
            case GiveBack(seat), _:
                return ExtraRoll(seat, back=True)
            case RollDice(), _:
                return scene.draft
        return super().interpret(scene, action)

    def collect(self, scene: FritzScene, target: Target) -> Reply:
        use = pencil.use_in(scene)
        chosen = pencil.collect_on(use, target)
        if not chosen:
            return self._ask(scene, target, ())
        if target == Target.PAIR and _answers(scene.position, use, WhichDice(target, chosen.dice)):
            return self._ask(scene, target, chosen.dice)
        return super().collect(scene, target)

    def _ask(self, scene: FritzScene, target: Target, so_far: Dice) -> Reply:
        use, question = pencil.use_in(scene), WhichDice(target, so_far)
        answers = _answers(scene.position, use, question)
        if len(answers) > 1:
            return Draft(scene.draft.pencil, question)
        return Draft(pencil.with_collect(use, target, answers[0])) if answers else self.no_room

    def ready_moves(self, scene: FritzScene) -> list[Move]:
        return [*pencil.penalties_on_offer(scene)]

    def draft_after(self, scene: FritzScene, move: Move) -> Draft[FritzQuestion]:
        return Draft(pencil.use_in(scene) or None) if isinstance(move, ExtraRoll) else Draft()

    # Drawing

    def sheet(self, scene: FritzScene) -> Content:
        return fritz_sheet(scene, is_usable=scene.takes_input, has_real_dice=True)

    def dice(self, scene: FritzScene) -> Content:
        return None

    def above_dice(self, scene: FritzScene) -> Content:
        position = scene.position
        match scene.draft.question:
            case WhichDice(target, so_far) as question:
                shown = slice(-1, None) if _is_asked_by_face(target) else slice(None)
                options = _answers(position, pencil.use_in(scene), question)
                answers = [button(small_dice(dice[shown]), AnswerDice(dice), "chip") for dice in options]
                if target == Target.PAIR and so_far:
                    answers.append(button(_("Rub out"), AnswerDice(()), "chip"))
            case WhichPenalty() if position.theirs.finished:
                answers = [
                    button(pips, AnswerPips(pips), "chip", pressed=scene.draft.pencil == PipsPenalty(pips))
                    for pips in penalty_pips(position)
                ]
            case _:
                starter, keeper = scene.called(scene.mover), scene.called(1 - scene.mover)
                roles = _("{starter} starts, and {keeper} keeps score.", starter=starter, keeper=keeper)
                return tag("p", self.last_turn(scene) or roles, "answers news")
        return tag("div", answers, "answers", role="group", aria_label=self.prompt(scene))

    def bar(self, scene: FritzScene) -> Content:
        ready = self.ready_words(scene)
        penalty = button(_("Penalty"), AskForPenalty(), pressed=scene.draft.question == WhichPenalty(), main=not ready)
        return [penalty, parts.confirm_button(ready, _("Tap the sheet"), leads=bool(ready))]

    # Sentences

    def prompt(self, scene: FritzScene) -> str:
        match scene.draft.question:
            case WhichDice(Target.HOUSE, so_far):
                return _("And two of which?") if so_far else _("Three of which face?")
            case WhichDice(target):
                return _("Of which face?") if _is_asked_by_face(target) else _("Which dice?")
            case WhichPenalty() if scene.position.theirs.finished:
                return _("How many pips on the five dice?")
            case WhichPenalty() if not scene.position.theirs.half:
                return self.pick_their_box(scene)
        if scene.readonly:
            return _("{name}’s turn.", name=scene.called(scene.mover))
        return _("{name}’s turn. Tap what the dice gave.", name=scene.called(scene.mover))

    def news(self, scene: FritzScene) -> str:
        match scene.last_move:
            case ExtraRoll(seat, back=True):
                return _("{name} has an extra roll back.", name=scene.called(seat))
            case ExtraRoll(seat):
                return _("{name} spent an extra roll.", name=scene.called(seat))
        return super().news(scene)

    def closing_remark(self, scene: FritzScene) -> str:
        if not scene.outcome or (winner := scene.outcome.winner) is None:
            return ""
        starter, keeper = scene.called(1 - winner), scene.called(winner)
        return _("Next game: {starter} starts, and {keeper} keeps score.", starter=starter, keeper=keeper)


def _is_asked_by_face(target: Target) -> bool:
    return target not in FACE_OF and target != Target.RAINBOW


def _answers(position: Position, use: Use, question: WhichDice) -> list[Dice]:
    """The real dice that could be collected beside the rest of the turn. A House and two Pairs come face by face."""
    target, so_far = question.target, question.so_far
    groups = [dice for dice in possible_hits(target) if pencil.fits(position, pencil.with_collect(use, target, dice))]
    if target == Target.HOUSE and not so_far:
        return sorted({(group[2],) * 3 for group in groups})
    if target in (Target.HOUSE, Target.PAIR):
        return [dice for face in FACES if ascending(dice := (*so_far, face, face)) in groups]
    return groups
