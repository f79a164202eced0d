"""Taps on the Fritz sheet, with the page's dice and with real ones."""

from fritz.app.table import Table
from fritz.dice import Dice, read_faces
from fritz.games.fritz import rules
from fritz.games.fritz.notation import parse_box, parse_target
from fritz.games.fritz.rules import Penalty, Use
from fritz.games.fritz.scorepad import ExtraRoll, PipsPenalty, penalty_pips
from fritz.games.fritz.sheet import Target
from fritz.games.refusals import Reason
from fritz.ui import dock, pencil, status
from fritz.ui.scene import Asking, Desk, Pencil


class FritzTable(Table):
    no_room = Reason.DICE_DO_NOT_FIT

    def ready_moves(self) -> list[Pencil]:
        return [*rules.whole_uses(self.match.view), *pencil.penalties_on_offer(self.scene())]

    def try_pencil(self, use: Use) -> None:
        if pencil.fits(self.match.view, use):
            self.pencil_in(use)
        else:
            self.say(self.no_room.value)

    def on_extra(self, _: str) -> None:
        if dock.can_roll_extra(self.scene()):
            self._throw()

    def on_mark(self, subject: str) -> None:
        name, place = subject.split()
        position, use, target, index = self.match.view, self.desk.use, parse_target(name), int(place)
        if not self.can_choose or index not in pencil.free_places(position, target):
            return
        if index in pencil.pencilled_places(position, use, target):
            self.pencil_in(pencil.without_mark(position, use, pencil.box_at(target, index)))
        else:
            self.try_pencil(pencil.with_mark(position, use, target, index))

    def on_collect(self, name: str) -> None:
        use, target = self.desk.use, parse_target(name)
        if not self.can_choose:
            return
        if pencil.collect_on(use, target):
            self.pencil_in(pencil.without_collect(use, target))
        else:
            self.try_pencil(pencil.with_collect(use, target))

    def on_penalty(self, box: str) -> None:
        penalty, asking = Penalty(parse_box(box)), self.desk.asking
        if penalty in pencil.penalties_on_offer(self.scene()):
            self.pencil_in(None if penalty == self.desk.pencil else penalty)
            self.desk = self.desk._replace(asking=asking)


class ScorepadTable(FritzTable):
    no_room = Reason.NO_FIVE_DICE

    def ready_moves(self) -> list[Pencil]:
        return [*pencil.penalties_on_offer(self.scene())]

    def on_collect(self, name: str) -> None:
        if not self.can_choose:
            return
        position, use, target = self.match.view, self.desk.use, parse_target(name)
        chosen = pencil.collect_on(use, target)
        if not chosen:
            self._ask(target, ())
        elif target == Target.PAIR and pencil.pad_answers(position, use, target, chosen.dice):
            self._ask(target, chosen.dice)
        else:
            self.pencil_in(pencil.without_collect(use, target))

    def _ask(self, target: Target, so_far: Dice) -> None:
        use = self.desk.use
        answers = pencil.pad_answers(self.match.view, use, target, so_far)
        if len(answers) > 1:
            self.desk = Desk(self.desk.pencil, Asking.PAD_DICE, pad_target=target, pad_dice=so_far)
            self.app.host.announce(status.status(self.scene()))
        elif answers:
            self.pencil_in(pencil.with_collect(use, target, answers[0]))
        else:
            self.say(self.no_room.value)

    def on_dice(self, faces: str) -> None:
        use, target, dice = self.desk.use, self.desk.pad_target, read_faces(faces)
        if self.desk.asking != Asking.PAD_DICE:
            return
        if not dice:
            self.pencil_in(pencil.without_collect(use, target))
        elif target == Target.HOUSE and not self.desk.pad_dice:
            self._ask(target, dice)
        else:
            self.try_pencil(pencil.with_collect(use, target, dice))

    def on_pad_penalty(self, _: str) -> None:
        if self.desk.asking == Asking.PAD_PENALTY:
            self.desk = Desk()
        elif penalty_pips(self.match.view):
            self.desk = Desk(asking=Asking.PAD_PENALTY)
            self.app.host.announce(status.status(self.scene()))
        else:
            self.say(Reason.NO_USELESS_DICE.value)

    def on_pips(self, pips: str) -> None:
        self.pencil_in(PipsPenalty(int(pips)))
        self.desk = self.desk._replace(asking=Asking.PAD_PENALTY)

    def on_cross_off(self, seat: str) -> None:
        half_written, events = self.desk.use, len(self.match.steps)
        self.play(ExtraRoll(int(seat)))
        if half_written and self.match.steps[events:] and self.match.last_move == ExtraRoll(int(seat)):
            self.desk = self.desk._replace(pencil=half_written)
