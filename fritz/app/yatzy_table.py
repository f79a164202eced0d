"""Taps on the Yatzy Duel sheet, and jokers."""

from fritz.app.table import Table
from fritz.dice import FACES
from fritz.games.yatzy.notation import parse_field
from fritz.games.yatzy.rules import Enter, Joker
from fritz.games.yatzy.sheet import score
from fritz.session import layout
from fritz.session.match import Match
from fritz.ui import dock, status
from fritz.ui.scene import Asking, Desk, Pencil, Stage
from fritz.words import play


class YatzyTable(Table):
    def action_for_key(self, key: str) -> str:
        if self.desk.asking == Asking.JOKER_FACE and key in map(str, FACES):
            return f"face {key}"
        if key == "Escape" and self.scene().stage == Stage.REVEAL and not self.desk.reveal_closed:
            return "close_reveal"
        return super().action_for_key(key)

    def ready_moves(self) -> list[Pencil]:
        position = self.match.view
        return [Enter(field) for field in sorted(position.mine.free, key=lambda field: not score(field, position.dice))]

    def set_up(self, move: object) -> None:
        if isinstance(move, Joker):
            self._ask(Desk(asking=Asking.JOKER_FACE, joker_place=self.match.record.table.index(move.old)))
            self.say(play.TURN_TO.format(face=move.new) + ".")
        else:
            super().set_up(move)

    def _ask(self, desk: Desk) -> None:
        self.desk = desk
        self.app.host.announce(status.status(self.scene()))

    def on_field(self, name: str) -> None:
        entry = Enter(parse_field(name))
        if not self.can_choose:
            return
        if score(entry.field, self.match.view.dice):
            self.submit(entry)
        else:
            self._ask(Desk(None if self.desk.pencil == entry else entry))

    def on_joker(self, _: str) -> None:
        if dock.can_use_joker(self.scene()):
            self._ask(Desk(asking=None if self.desk.asking else Asking.JOKER_DIE))

    def on_die(self, place: str) -> None:
        if self.desk.asking:
            self._ask(Desk(asking=Asking.JOKER_FACE, joker_place=int(place)))
        else:
            super().on_die(place)

    def on_face(self, face: str) -> None:
        if self.desk.asking == Asking.JOKER_FACE:
            self.submit(Joker(self.match.record.table[self.desk.joker_place], int(face)))

    def laid_out(self, match: Match) -> Match:
        """Of several dice alike, a joker turns the one that was picked."""
        move = match.last_move
        if isinstance(move, Joker) and self.desk.asking == Asking.JOKER_FACE:
            return match.with_record(table=layout.turned(self.match.record.table, self.desk.joker_place, move.new))
        return super().laid_out(match)

    def on_close_reveal(self, _: str) -> None:
        self.desk = Desk(reveal_closed=True)
