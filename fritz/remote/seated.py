"""A seated game is a match that this browser plays with a friend. Its methods return new values, and store nothing."""

from typing import NamedTuple

from fritz.dice import Dice, seeded_faces
from fritz.games.protocol import ROLLS_PER_TURN, SEATS, IllegalMoveError, Roll, Seat
from fritz.games.refusals import Reason
from fritz.match.chance import Shared
from fritz.match.events import Resign, split_moves
from fritz.match.match import Match
from fritz.match.merge import continues
from fritz.remote import hidden_turns
from fritz.remote.chains import SHARES
from fritz.remote.hidden_turns import Shown
from fritz.remote.moves import RESIGN, moves_of, played_on, written_choice
from fritz.remote.records import Part, SeatRecord
from fritz.values import replace


class SeatedGame(NamedTuple):
    match: Match
    seat: SeatRecord
    choices: str = ""
    """These are my final choices since the invitation. A keep stands here before its throw is known."""

    @property
    def me(self) -> Seat:
        return self.match.setup.me

    def _made(self, match: Match, seat: Seat) -> list[str]:
        return [written_choice(match.game, move) for move in moves_of(match, seat)[self.seat.moves_before[seat] :]]

    def _turn_start(self, turns: int) -> int:
        """Count the shares that serve the turns before this one. A round with shared dice is one turn here."""
        return (turns - self.seat.first_turn) // self.match.game.turns_per_round * self.match.setup.spec.most_throws

    def _next_share(self, match: Match) -> int:
        return self._turn_start(match.turns) + match.position.rolls + 1

    def _faces(self, match: Match) -> Dice:
        """Return the faces of the next throw, or none while the friend's share of it is missing."""
        if (number := self._next_share(match)) > min(self.seat.theirs.chain.length, self.seat.chain.length):
            return ()
        shares = self.seat.chain.share(number), self.seat.theirs.chain.share(number)
        return seeded_faces(f"{shares[self.me]}/{shares[1 - self.me]}", str(number))

    @property
    def awaited_throw(self) -> Roll | None:
        """This is my keep, if it is final and still waits for the friend's share."""
        waiting = split_moves(self.choices)[len(moves_of(self.match, self.me)) - self.seat.moves_before[self.me] :]
        move = self.match.game.parse_move(waiting[0]) if waiting and not self.match.outcome else None
        return move if isinstance(move, Roll) else None

    @property
    def can_move(self) -> bool:
        match = self.match
        has_dice = match.view.dice or self._faces(match)
        return match.mover == self.me and bool(has_dice) and not (match.outcome or self.awaited_throw)

    @property
    def can_go_on(self) -> bool:
        """This is false if the shares have run out, or if the match went on in another browser and was imported."""
        match = self.match
        final = sum(step.before.mover == self.me and step.is_play for step in match.steps[: match.log.final])
        is_mine = 0 <= final - self.seat.moves_before[self.me] <= len(split_moves(self.choices))
        return not self.seat.is_taken and bool(match.outcome or (is_mine and 0 < self._next_share(match) <= SHARES))

    def shown(self) -> Shown:
        if not self.match.hides_turns:
            return Shown(self.choices)
        return hidden_turns.show(self.match.game, self.choices, self.seat.chain.last, self.seat.theirs)

    def my_part(self) -> Part:
        moves, hashes, _nonce = self.shown()
        return Part(self.seat.chain.up_to(self.seat.given), moves, hashes)

    @property
    def is_confirmed(self) -> bool:
        return self.seat.confirmed >= self.my_part().size

    @property
    def has_friend_finished(self) -> bool:
        """This is true if the friend's choices are fixed for the whole of the hidden round that is under way."""
        settled = hidden_turns.tosses_settled(self.match.game, self.seat.theirs)
        return settled >= self._turn_start(self.match.turns - bool(self.match.unconfirmed_turn_end)) + ROLLS_PER_TURN

    def committed(self, *more: str) -> "SeatedGame":
        """Make my moves in the match final, and add more to them, unless that would change a final choice."""
        choices = ";".join([*self._made(self.match, self.me), *more])
        if not continues(choices, self.choices):
            return self
        return self._replace(match=self.match.made_final(), choices=choices)

    def settled(self) -> "SeatedGame":
        """Make my turn final if it has ended, play all that both parts allow, and give the shares that are then due."""
        game, match = self, self.match
        if match.log.final < len(match.steps) and (match.outcome or match.mover != self.me):
            game = self.committed()
            if match.resigned == self.me and not game.choices.endswith(RESIGN):
                game = game._replace(choices=f"{game.choices};{RESIGN}".removeprefix(";"))
        game = game._replace(match=game._advanced())
        game = game._giving(game._shares_due())
        if game.match.outcome and game.seat.confirmed and game.is_confirmed:
            return game._replace(seat=game.seat._replace(chain=game.seat.chain.up_to(game.seat.given)))
        return game

    def _advanced(self) -> Match:
        """A game that the moves end by the rules stands, even if a resignation crossed the last of them."""
        match, lists = self.match, {self.me: self.choices, 1 - self.me: self.seat.theirs.moves}
        final = min(match.log.final, len(match.steps) - (match.resigned is not None))
        start = match if final == len(match.steps) else match.until(final)
        made = [len(moves_of(start, seat)) - self.seat.moves_before[seat] for seat in SEATS]
        later = played_on(start, [split_moves(lists[seat])[made[seat] :] for seat in SEATS], self._faces)
        if not later.outcome and (resigned := [seat for seat in SEATS if lists[seat].endswith(RESIGN)]):
            later = later.play(Resign(resigned[0]))
        if later is start or later.log.events == match.log.events:
            return match.made_final() if match.outcome else match
        return later.made_final()

    def _shares_due(self) -> int:
        """A share is due once the keep before its throw is fixed and stored here. A turn's first throw has no keep."""
        match, per_turn = self.match, self.match.setup.spec.most_throws
        if match.hides_turns:
            mine, theirs = self._tosses_settled()
            opened = per_turn * (hidden_turns.tosses_settled(match.game, Part(moves=self.shown().moves)) // per_turn)
            return max(opened, 0 if match.outcome else min(theirs + 1, per_turn * (mine // per_turn + 1)))
        if match.game.outcome(match.position):
            return 0
        is_next_due = self.awaited_throw or (match.mover != self.me and not match.position.dice)
        return self._next_share(match) - (not is_next_due) if is_next_due or match.position.dice else 0

    def _tosses_settled(self) -> tuple[int, int]:
        mine, theirs = (
            hidden_turns.tosses_settled(self.match.game, part) for part in (self.my_part(), self.seat.theirs)
        )
        return mine, theirs

    def _giving(self, shares: int) -> "SeatedGame":
        """Give no share before the friend has committed, or they could pick a chain to suit it."""
        if not self.seat.theirs.chain.last or min(shares, self.seat.chain.length) <= self.seat.given:
            return self
        return self._replace(seat=self.seat._replace(given=min(shares, self.seat.chain.length)))

    def unwatched(self) -> "SeatedGame":
        """Give the friend all shares of the turn that they are to play. In a live game, that turn is marked."""
        match, per_turn, dice = self.match, self.match.setup.spec.most_throws, self.match.setup.dice
        if match.outcome or not (match.hides_turns or match.mover != self.me):
            return self
        turn = match.turns
        if match.hides_turns:
            turn = self.seat.first_turn + 2 * (min(self._tosses_settled()) // per_turn) + 1
        game = self._giving(self._turn_start(turn) + per_turn)
        if game is self or not (self.seat.relay and isinstance(dice, Shared)):
            return game
        return game._replace(match=match.with_setup(dice=replace(dice, unwatched=(*dice.unwatched, turn))))

    def receiving(self, part: Part, nonce: str) -> "SeatedGame":
        """Take what is new in the friend's part. Raise `NotationError` or `IllegalMoveError` if it breaks a rule."""
        held = self.seat.theirs
        shorter, longer = sorted((held.chain, part.chain))
        earlier, later = sorted((part, held), key=lambda one: one._replace(chain=longer).size)
        is_sound = longer.length <= SHARES and bool(longer.last) and longer.extends(shorter)
        if later is part:
            is_sound &= continues(part.moves, held.moves) and RESIGN not in f"{held.moves};{part.moves[:-1]}"
            is_sound &= not self.match.hides_turns or hidden_turns.keeps_to_hashes(self.match.game, held, part, nonce)
        if not (is_sound and continues(later.moves, earlier.moves)):
            raise IllegalMoveError(Reason.CHANGES_THE_PAST)
        theirs, friend = later._replace(chain=longer), 1 - self.me
        self._refuse_guesses(theirs)
        game = self._replace(seat=self.seat._replace(theirs=theirs)).settled()
        if not game.match.outcome and len(game._made(game.match, friend)) < len(split_moves(later.moves)):
            raise IllegalMoveError(Reason.NO_SHARE)
        return game

    def _refuse_guesses(self, theirs: Part) -> None:
        """Refuse a move after a throw whose share I have not given. Judging that move would tell what the throw is."""
        mine, moves = (text.removesuffix(RESIGN).removesuffix(";") for text in (self.choices, theirs.moves))
        seat = self.seat._replace(chain=self.seat.chain.up_to(self.seat.given), theirs=theirs._replace(moves=moves))
        known = SeatedGame(self.match, seat, mine)._advanced()
        unplayed = len(split_moves(moves)) - len(self._made(known, 1 - self.me))
        if known.mover != self.me and not known.outcome and unplayed > 1:
            raise IllegalMoveError(Reason.NO_SHARE)
