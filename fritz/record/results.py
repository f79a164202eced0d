"""A result is the little that tallies, ratings and milestones need to know of one finished game."""

from typing import NamedTuple

from fritz.match.log import Log
from fritz.match.seats import Computer
from fritz.record.rating import FEWEST_TURNS, Errors
from fritz.store.saves import Save


class Side(NamedTuple):
    """This is how one player did, in one game or in all the games against one other player."""

    identity: str
    name: str
    wins: int
    best_score: int
    fives: int
    accuracy: float
    """This is the sum over the games that have been graded, and `graded` counts those."""
    graded: int

    def followed_by(self, later: "Side") -> "Side":
        return later._replace(
            wins=self.wins + later.wins,
            best_score=max(self.best_score, later.best_score),
            fives=self.fives + later.fives,
            accuracy=self.accuracy + later.accuracy,
            graded=self.graded + later.graded,
        )


class GameResult(NamedTuple):
    id: str
    date: str
    day: str
    """This is what `day_begun` returns."""
    game: str
    choice: str
    sides: tuple[Side, ...]
    """This device's own side comes first."""
    level: str
    """This is empty unless the other player was the computer."""
    has_one_person: bool
    is_own_work: bool
    """This is True if I was the one person at the screen, and had neither hints nor the tutor."""
    errors: Errors | None
    """These are my errors, if the game is rated."""
    faces: tuple[int, ...]

    @property
    def is_win(self) -> bool:
        return bool(self.has_one_person and self.sides[0].wins and self.sides[1:])


def identities(log: Log) -> list[str]:
    """Return a key for the player in each seat. Letter case is ignored, and no name can pass for the computer."""
    found = [
        f"\n{player.level}" if isinstance(player, Computer) else name.casefold()
        for player, name in zip(log.setup.players, log.names, strict=True)
    ]
    if len(set(found)) < len(found):
        found[1 - log.setup.me] += "\n"
    return found


def is_own_work(log: Log) -> bool:
    return log.setup.has_one_person and log.setup.me not in log.hinted


def rated_errors(log: Log) -> Errors | None:
    errors = Errors(*log.errors)
    return errors if is_own_work(log) and errors.turns >= FEWEST_TURNS else None


def day_begun(log: Log) -> str:
    """Return the day on which I began a game, or "" if its date may be a friend's or it was a past day's duel."""
    is_own = log.events and not log.setup.has_friend and log.counts_for_streak
    return log.date[:10] if is_own else ""


def result_of(save: Save) -> GameResult:
    (log, summary), setup, keys = save, save.log.setup, identities(save.log)

    def side(seat: int) -> Side:
        played = int(summary.winner == seat), summary.scores[seat], summary.fives[seat]
        accuracy = log.accuracy[seat : seat + 1]
        return Side(keys[seat], log.names[seat], *played, sum(accuracy), len(accuracy))

    opponent = setup.players[setup.sides[-1]]
    return GameResult(
        id=log.id,
        date=log.date,
        day=day_begun(log),
        game=setup.game_name,
        choice=setup.choice,
        sides=tuple(map(side, setup.sides)),
        level=opponent.level if isinstance(opponent, Computer) else "",
        has_one_person=setup.has_one_person,
        is_own_work=is_own_work(log),
        errors=rated_errors(log),
        faces=summary.faces + summary.computer_faces,
    )
