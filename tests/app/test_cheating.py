"""Ada cheats, with all that her storage, the links, the relay and both players' exports hold."""

import pytest

from fritz.games.protocol import Roll
from fritz.remote.chains import Chain
from fritz.store.backup import export
from tests.app.cheat import foretold, readable
from tests.app.fake_relay import FakeRelay
from tests.app.friends import answered, can_move, invited, link_on, rewritten, seat_of, settle, take_turn

both_games = pytest.mark.parametrize(("game", "per_turn"), [("short", 6), ("yatzy", 3)])


class Cheat:
    def __init__(self, open_tab, game):
        self.relay = FakeRelay()
        self.ada = invited(open_tab, game, broker=self.relay)
        self.invitation = link_on(self.ada)
        self.ben = answered(open_tab, self.invitation, broker=self.relay)
        settle(self.ada, self.ben)
        self.commitments = [Chain(**seat_of(tab)["chain"]).share(0) for tab in (self.ada, self.ben)]

    def foretell(self, number):
        tabs = self.ada, self.ben
        exports = [export(tab.session.library).decode() for tab in tabs]
        held = [*self.ada.storage.values(), *exports, self.invitation, *(text for *_, text in self.relay.log)]
        return foretold(readable(held, [seat_of(self.ada)["secret"]]), self.commitments, number)


@both_games
def test_no_watched_throw_is_foretold_before_its_keep_is_chosen(open_tab, game, per_turn):
    cheat = Cheat(open_tab, game)
    ada, ben = cheat.ada, cheat.ben
    for _ in range(2):
        first = per_turn * (ada.match.turns // ada.match.game.turns_per_round) + 1
        settle(ada.press("r"), ben)
        for number in (first + 1, first + 2):
            assert can_move(ada)
            assert cheat.foretell(number) is None
            settle(ada.press("r"), ben)
            assert ada.match.last_move == Roll((), cheat.foretell(number))
        take_turn(ada, others=[ben])
        take_turn(ben, others=[ada])
        ada.wait(12)


@both_games
def test_the_same_cheat_does_foretell_a_turn_that_is_not_watched(open_tab, game, per_turn):
    cheat = Cheat(open_tab, game)
    settle(cheat.ben.tap("home"), cheat.ada)
    faces = cheat.foretell(3)
    assert cheat.foretell(per_turn + 1) is None
    assert cheat.ada.press("r", "r", "r").match.last_move == Roll((), faces)


@pytest.mark.parametrize("ending", ["", ";resign"])
def test_guessing_at_a_throw_is_refused_alike_whether_the_guess_is_right_or_wrong(open_tab, ending):
    cheat = Cheat(open_tab, "short")
    ada, ben = cheat.ada, cheat.ben
    settle(ada.press("r"), ben)
    cheat.relay.cut(ada.host)
    ada.press("r").wait(3)
    answers = set()
    for face in range(1, 7):

        def guess(message, face=face):
            message["part"]["moves"] += f";keep {face}{ending}"
            message["part"]["chain"] = Chain(**seat_of(ada)["chain"]).up_to(3)._asdict()

        answers.add(ben.follow_link(rewritten(ada, guess)).session.overlay.notice.text)
    assert (len(answers), ben.match.position.rolls, ben.match.outcome) == (1, 1, None)
