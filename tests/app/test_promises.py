"""Two friends play at random while all goes wrong around them. The five promises are checked at every step."""

import random
import re
import string

import pytest

from fritz.games.protocol import SEATS
from fritz.match.merge import continues
from fritz.remote.games import RemoteGames, past_moves
from fritz.remote.moves import moves_of, written_choice
from fritz.store.backup import export
from fritz.store.library import Library
from tests.app.cheat import readable
from tests.app.fake_relay import FakeRelay, new_keys
from tests.app.friends import altered, answered, can_move, invited, link_on, sent_link, settle
from tests.app.steps import import_file

WHOLE_TURN = ["r", "n", "Enter", "Enter"]


class Friend:
    """A person, whose browser may be replaced."""

    def __init__(self, tab, seat):
        self.tab, self.seat = tab, seat
        self.made, self.has_resigned, self.exports, self.links = set(), False, [], []
        self.agreed, self.ending = ("", ""), None


class Evening:
    def __init__(self, open_tab, game, is_live, seed):
        self.chance, self.open_tab, self.relay = random.Random(seed), open_tab, FakeRelay()
        self.broker = self.relay if is_live else None
        ada = invited(open_tab, game, broker=self.broker)
        self.id, invitation = ada.match.log.id, link_on(ada)
        ben = answered(open_tab, invitation, broker=self.broker)
        self.ada, self.ben = self.friends = Friend(ada, 0), Friend(ben, 1)
        self.ada.links.append(invitation)
        self.open_the_latest(self.ada)
        settle(ada, ben)
        self.eve, self.relay.meddle = open_tab(broker=self.broker), self.meddle
        self.secrets, self.public, self.seen = set(), "", set()

    def other(self, friend):
        return self.friends[1 - friend.seat]

    def stored(self, friend):
        return RemoteGames(Library(friend.tab.storage), str).load(self.id)

    def damaged(self, text):
        at = self.chance.randrange(len(text))
        return text[:at] + self.chance.choice(string.ascii_letters) + text[at + 1 :]

    def meddle(self, text):
        sound, late = (0, text), (self.chance.uniform(0, 8), text)
        return self.chance.choice([[sound]] * 8 + [[], [sound, late], [late], [(0, self.damaged(text))]])

    def at_the_game(self, friend):
        tab = friend.tab
        if tab.dialog:
            tab.tap("close")
        if self.stored(friend) and tab.address != f"play/{self.id}":
            tab.follow_link(f"play/{self.id}")
        return shows_a_game(tab)

    # The steps

    def play(self, friend, keys=None):
        if self.at_the_game(friend):
            friend.tab.tap(*friend.tab.starting("skip")[:1])
            for key in keys or self.chance.choice([["r"], ["2", "r"], WHOLE_TURN, WHOLE_TURN, ["u"]]):
                if can_move(friend.tab) and not friend.tab.dialog:
                    friend.tab.display.press(key)
                    self.check()

    def send(self, friend):
        if self.at_the_game(friend) and "send_link" in friend.tab.actions:
            friend.links.append(sent_link(friend.tab))

    def open(self, friend, link):
        tab = friend.tab.follow_link(link)
        if tab.dialog and "invites you" in tab.dialog:
            tab.tap("submit")

    def open_the_latest(self, friend):
        self.send(self.other(friend))
        for link in self.other(friend).links[-1:]:
            self.open(friend, link)

    def open_any(self, friend):
        link = self.chance.choice([*self.ada.links, *self.ben.links])
        friend.tab.follow_link(self.chance.choice([link, link, self.damaged(link)]))

    def leave(self, friend):
        friend.tab.follow_link("")

    def reload(self, friend):
        friend.tab.reload().host.spawn(friend.tab.page.prefetch())

    def lose_the_relay(self, friend):
        self.chance.choice([self.relay.down, lambda: self.relay.cut(friend.tab.host)])()

    def mend_the_relay(self, friend):
        self.relay.up()
        self.relay.mend(friend.tab.host)

    def back_up(self, friend):
        friend.exports.append(export(friend.tab.session.library))

    def restore(self, friend):
        if friend.exports:
            import_file(friend.tab.follow_link(""), self.chance.choice(friend.exports))

    def clear_storage(self, friend, restores=True):
        if self.stored(self.other(friend)):
            friend.tab.host.shut()
            friend.tab, friend.agreed, friend.ending = self.open_tab(broker=self.broker), ("", ""), None
            if restores:
                self.restore(friend)

    def invite_again(self, friend):
        if self.at_the_game(friend) and not friend.tab.match.outcome:
            friend.tab.tap(*["menu"] * ("invite_again" not in friend.tab.actions), "invite_again", "submit")
            self.send(friend)

    def resign(self, friend):
        if self.at_the_game(friend) and "ask_resign" in friend.tab.tap("menu").actions:
            friend.has_resigned = True
            friend.tab.tap("ask_resign").tap_first("resign")

    def intrude(self, friend):
        """Eve has seen every link and all that the relay carried. She is never the first to answer an invitation."""
        waiting = {game.invited.code for game in map(self.stored, self.friends) if game and game.invited}
        link = self.chance.choice([*self.ada.links, *self.ben.links])
        if link in waiting:
            return
        self.eve.host.shut()
        eve = self.eve = self.open_tab(link, broker=self.broker)
        if eve.dialog and "invites you" in eve.dialog:
            if answer := link_on(eve.fill(own_name="Eve").tap("submit")):
                friend.tab.follow_link(answer)
            forged = altered(link, public_key=new_keys()[1], sender=1 - friend.seat)
            if (game := self.stored(friend)) and game.seated and not game.seated.seat.answer_key:
                assert "invites you" not in (friend.tab.follow_link(forged).dialog or "")
        for room, topic, text in self.chance.sample(self.relay.log, min(3, len(self.relay.log))):
            self.relay.publish(room, topic, text)

    # The promises

    def check(self):
        settle(self.ada.tab, self.ben.tab, self.eve, seconds=self.chance.choice([0.1, 0.1, 0.1, 3]))
        games = [*map(self.stored, self.friends)]
        for friend, game in zip(self.friends, games, strict=True):
            if game:
                awaited = [game.seated.awaited_throw] if game.seated and game.seated.awaited_throw else []
                friend.made.add(chosen(game.match, friend.seat, *awaited))
        for friend, game, friends_game in zip(self.friends, games, games[::-1], strict=True):
            if game:
                self.check_no_throw_is_given_early(game, friends_game)
                self.check_only_the_friend_acts(self.other(friend), game.match)
                self.check_the_game_only_grows(friend, game.match, friends_game)
                self.check_the_screen_says_what_to_do(friend.tab)
        self.check_no_secret_leaves(games)

    def check_no_throw_is_given_early(self, game, friends_game):
        """Dice that both hold are the same. No share reaches past a keep, but in a turn that is marked as unwatched."""
        if not (game.seated and friends_game and friends_game.seated):
            return
        (mine, seat, _), (theirs, their_seat, choices) = game.seated, friends_game.seated
        if seat.secret != their_seat.secret:
            return
        for one in SEATS:
            assert continues(*sorted((written(mine, one), written(theirs, one)), key=len, reverse=True))
        per_turn, turns = mine.setup.spec.most_throws, (theirs.turns - seat.first_turn) // mine.game.turns_per_round
        is_unwatched = any(turn >= theirs.turns - theirs.hides_turns for turn in mine.setup.dice.unwatched)
        if theirs.mover == theirs.setup.me and not (theirs.outcome or theirs.unconfirmed_turn_end):
            fixed = max(1, theirs.position.rolls + bool(friends_game.seated.awaited_throw))
            assert seat.given <= turns * per_turn + (fixed if seat.relay and not is_unwatched else per_turn), choices

    def check_only_the_friend_acts(self, friend, match):
        assert any(continues(made, chosen(match, friend.seat)) for made in friend.made | {""})
        assert match.resigned != friend.seat or friend.has_resigned
        assert "Eve" not in match.log.names
        eves = RemoteGames(Library(self.eve.storage), str).load(self.id)
        assert not (eves and eves.seated and eves.seated.seat.confirmed)

    def check_the_game_only_grows(self, friend, match, friends_game):
        held = past_moves(match).split("/")
        assert all(map(continues, held, friend.agreed))
        if friends_game and all(map(continues, past_moves(friends_game.match).split("/"), held)):
            friend.agreed = held
        assert friend.ending in (None, match.log.events)
        if match.outcome and match.resigned is None:
            friend.ending = match.log.events

    def check_the_screen_says_what_to_do(self, tab):
        if shows_a_game(tab) and not (tab.dialog or tab.match.outcome or can_move(tab) or "skip" in tab.actions):
            waits = re.search(r'class="dock waiting.*?<h2>[^<]+</h2>', tab.host.markup)
            assert waits or "You are watching live." in tab.text or tab.game.is_throwing

    def check_no_secret_leaves(self, games):
        private = set()
        for game in filter(None, games):
            if game.invited:
                private |= {game.invited.private_key, game.invited.chain.share(1)}
            if game.seated:
                seat = game.seated.seat
                self.secrets.add(seat.secret)
                if seat.given < seat.chain.length:
                    private |= {seat.chain.share(seat.given + 1), seat.chain.last}
        sent = {text for *_, text in self.relay.log} | {*self.ada.links, *self.ben.links}
        sent |= {data.decode() for friend in self.friends for data in friend.exports}
        self.public += "".join(readable(sent - self.seen, self.secrets))
        self.seen |= sent
        assert not [secret for secret in private | self.secrets if secret in self.public]

    def recover(self):
        """With nothing but what the screens offer, the game goes on."""
        self.relay.meddle = lambda text: [(0, text)]
        for friend in self.friends:
            self.mend_the_relay(friend)
        goal = max(game.match.turns for game in map(self.stored, self.friends) if game) + 2
        for _ in range(12):
            games = [*map(self.stored, self.friends)]
            if any(game and game.match.outcome for game in games):
                return True
            if all(game and game.match.turns >= goal for game in games):
                return True
            for friend in self.friends:
                self.do_as_told(friend)
        return False

    def do_as_told(self, friend):
        other = self.other(friend)
        if not self.at_the_game(friend):
            return
        if "invite_again" in friend.tab.actions or not self.stored(other):
            self.invite_again(friend)
        self.play(friend, WHOLE_TURN)
        self.send(friend)
        if "send_link" in friend.tab.actions:
            self.open(other, friend.links[-1])
            if other.tab.dialog == "Your seat is not in this browser":
                self.invite_again(friend)
                self.open(other, friend.links[-1])
            if other.tab.dialog == "Invite again":
                self.invite_again(other)
                self.open(friend, other.links[-1])
            if friend.tab.dialog == "Invite again":
                assert "deletes the game" in friend.tab.text
                self.clear_storage(friend, restores=False)
                self.open(friend, other.links[-1])
        self.check()


def shows_a_game(tab):
    return tab.screen.startswith("game-")


def chosen(match, seat, *more):
    return ";".join(written_choice(match.game, move) for move in (*moves_of(match, seat), *more))


def written(match, seat):
    return ";".join(map(match.game.format_move, moves_of(match, seat)))


WEIGHTS = {
    Evening.play: 30,
    Evening.open_the_latest: 14,
    Evening.send: 2,
    Evening.open_any: 4,
    Evening.leave: 3,
    Evening.reload: 3,
    Evening.lose_the_relay: 1,
    Evening.mend_the_relay: 4,
    Evening.back_up: 2,
    Evening.restore: 2,
    Evening.clear_storage: 1,
    Evening.invite_again: 1,
    Evening.intrude: 4,
    Evening.resign: 0.15,
}
SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(1, 25))]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("is_live", [True, False])
@pytest.mark.parametrize("game", ["short", "yatzy"])
def test_the_promises_hold_and_the_game_can_go_on(open_tab, game, is_live, seed):
    evening = Evening(open_tab, game, is_live, f"{game} {is_live} {seed}")
    for step in evening.chance.choices([*WEIGHTS], [*WEIGHTS.values()], k=80):
        step(evening, evening.chance.choice(evening.friends))
        evening.check()
    assert evening.recover(), [friend.tab.text[-300:] for friend in evening.friends]
