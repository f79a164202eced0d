"""This is the board for Fritz with real dice. It asks only for the dice on which the points depend."""

from fritz.boards.common import parts
from fritz.boards.common.actions import RollDice
from fritz.boards.common.scene import Draft
from fritz.boards.fritz import actions, pencil
from fritz.boards.fritz.actions import FritzQuestion, FritzScene, WhichDice, WhichPenalty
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
from fritz.shell.graphics.art import small_dice
from fritz.shell.html import Content, Html, tag
from fritz.shell.widgets import button
from fritz.shell.wording import faces


class ScorepadBoard(FritzBoard):
    misfit_reason = Reason.NO_FIVE_DICE

    # Input

    def can_choose(self, scene: FritzScene) -> bool:
        return scene.takes_input

    def interpret(self, scene: FritzScene, action: Action) -> Reply:
        reply = self._reply(scene, action)
        # A turn is entered in many taps, with extra rolls in between, so Undo needs their order.
        return reply._replace(earlier=scene.draft) if isinstance(reply, Draft) and reply != scene.draft else reply

    def _reply(self, scene: FritzScene, action: Action) -> Reply:
        use, question = pencil.use_in(scene), scene.draft.question
        match action, question:
            case actions.AnswerDice(dice), WhichDice(target) if ascending(dice) == _collected(use, target):
                return Draft(pencil.without_collect(use, target) or None)
            case actions.AnswerDice(dice), WhichDice(Target.HOUSE, ()):
                return self._ask(scene, Target.HOUSE, dice)
            case actions.AnswerDice(dice), WhichDice(target):
                return self.if_it_fits(scene, pencil.with_collect(use, target, dice))
            case actions.AskForPenalty(), WhichPenalty():
                return Draft()
            case actions.AskForPenalty(), _:
                return Draft(None, WhichPenalty()) if penalty_pips(scene.position) else Reason.NO_USELESS_DICE
            case actions.AnswerPips(pips), _:
                return Draft(PipsPenalty(pips), question)
            case actions.CrossOff(seat), _:
                return ExtraRoll(seat)
            case actions.GiveBack(seat), _:
                return ExtraRoll(seat, back=True)
            case RollDice(), _:
                return scene.draft
        return super().interpret(scene, action)

    def collect(self, scene: FritzScene, target: Target) -> Reply:
        """Ask for the dice, also to correct them. A tap that leaves nothing new to ask rubs the collect out."""
        use, question = pencil.use_in(scene), scene.draft.question
        is_asked = isinstance(question, WhichDice) and question.target == target
        if _collected(use, target) and (is_asked or len(_answers(scene.position, use, WhichDice(target))) < 2):
            return super().collect(scene, target)
        return self._ask(scene, target, ())

    def _ask(self, scene: FritzScene, target: Target, so_far: Dice) -> Reply:
        use, question = pencil.use_in(scene), WhichDice(target, so_far)
        answers = _answers(scene.position, use, question)
        if len(answers) > 1:
            return Draft(scene.draft.pencil, question)
        return Draft(pencil.with_collect(use, target, answers[0])) if answers else self.misfit_reason

    def ready_moves(self, scene: FritzScene) -> list[Move]:
        return [*pencil.penalties_on_offer(scene)]

    def draft_after(self, scene: FritzScene, move: Move) -> Draft[FritzQuestion]:
        if not isinstance(move, ExtraRoll) or scene.draft == Draft():
            return Draft()
        return scene.draft._replace(earlier=scene.draft, follows_move=True)

    # Drawing

    def sheet(self, scene: FritzScene) -> Content:
        return fritz_sheet(scene, is_usable=scene.takes_input, has_real_dice=True)

    def dice(self, scene: FritzScene) -> Content:
        return None

    def above_dice(self, scene: FritzScene) -> Content:
        position = scene.position
        match scene.draft.question:
            case WhichDice() as question:
                answers = _dice_answers(scene, question)
            case WhichPenalty() if position.theirs.finished:
                answers = [
                    button(pips, actions.AnswerPips(pips), "chip", pressed=scene.draft.pencil == PipsPenalty(pips))
                    for pips in penalty_pips(position)
                ]
            case _:
                starter, keeper = scene.called(scene.mover), scene.called(1 - scene.mover)
                roles = _("{starter} starts, and {keeper} keeps score.", starter=starter, keeper=keeper)
                return tag("p", self.last_turn(scene) or roles, "answers news")
        return tag("div", answers, "answers", role="group", aria_label=self.prompt(scene))

    def bar(self, scene: FritzScene) -> Content:
        ready, is_asked = self.ready_words(scene), scene.draft.question == WhichPenalty()
        penalty = button(_("Penalty"), actions.AskForPenalty(), pressed=is_asked, main=not ready)
        return [penalty, parts.confirm_button(ready, _("Tap the sheet"), leads=bool(ready))]

    # Sentences

    def prompt(self, scene: FritzScene) -> str:
        match scene.draft.question:
            case WhichDice(Target.HOUSE, so_far):
                return _("And two of which?") if so_far else _("Three of which face?")
            case WhichDice(Target.PAIR) if _second_pairs(scene):
                return _("Change the pair, or add a second one with +.")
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
        if (winner := scene.winner) is None:
            return ""
        starter, keeper = scene.called(1 - winner), scene.called(winner)
        return _("Next game: {starter} starts, and {keeper} keeps score.", starter=starter, keeper=keeper)


def _is_asked_by_face(target: Target) -> bool:
    return target not in FACE_OF and target != Target.RAINBOW


def _collected(use: Use, target: Target) -> Dice:
    chosen = pencil.collect_on(use, target)
    return chosen.dice if chosen else ()


def _second_pairs(scene: FritzScene) -> list[Dice]:
    """List the pair that is pencilled in together with each pair that could be collected beside it."""
    use = pencil.use_in(scene)
    first = _collected(use, Target.PAIR)
    return _answers(scene.position, use, WhichDice(Target.PAIR, first)) if first else []


def _dice_answers(scene: FritzScene, question: WhichDice) -> list[Html]:
    """Draw a button for each answer. The answer that was given before is pressed, and a tap on it rubs it out."""
    use, target = pencil.use_in(scene), question.target
    shown, given = slice(-1, None) if _is_asked_by_face(target) else slice(None), _collected(use, target)
    buttons = []
    for dice in _answers(scene.position, use, question):
        pressed = ascending(dice) == given if given else None
        buttons.append(button(small_dice(dice[shown]), actions.AnswerDice(dice), "chip", pressed=pressed))
    if target == Target.PAIR and (pairs := _second_pairs(scene)):
        buttons.append(tag("div", map(_second_pair_button, pairs), "second-pair"))
    return buttons


def _second_pair_button(dice: Dice) -> Html:
    label = _("Add a second pair: {faces}", faces=faces(dice[2:]))
    return button(["+", small_dice(dice[-1:])], actions.AnswerDice(dice), "chip", label=label)


def _answers(position: Position, use: Use, question: WhichDice) -> list[Dice]:
    """List the dice that could be collected beside the rest of the turn. A House and two Pairs are asked in parts."""
    target, so_far = question.target, question.so_far
    groups = [dice for dice in possible_hits(target) if pencil.fits(position, pencil.with_collect(use, target, dice))]
    if target == Target.HOUSE and not so_far:
        return sorted({(group[2],) * 3 for group in groups})
    if target in (Target.HOUSE, Target.PAIR):
        return [dice for face in FACES if ascending(dice := (*so_far, face, face)) in groups]
    return groups
