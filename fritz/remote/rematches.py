"""A rematch needs no invitation: it keeps the pair's secret, and each friend commits to a new chain."""

from fritz.games import parse_position
from fritz.games.protocol import Seat
from fritz.match.chance import Shared
from fritz.match.log import Log
from fritz.match.match import replay
from fritz.match.setup import next_start, opening
from fritz.remote.chains import digest, new_chain
from fritz.remote.games import RemoteGames
from fritz.remote.moves import RESIGN
from fritz.remote.records import Message, SeatRecord
from fritz.remote.seated import SeatedGame
from fritz.values import replace


def _rematch_id(game: SeatedGame, number: int, first: Seat) -> str:
    """Both friends come to the same id, so two offers that cross are one game."""
    return digest(game.match.log.id, number, 0 if game.match.hides_turns else first)[:12]


def _starter(game: SeatedGame) -> Seat:
    outcome = game.match.outcome
    return parse_position(next_start(game.match.setup, outcome.winner if outcome else None)).mover


def existing_rematch(games: RemoteGames, game: SeatedGame) -> str:
    """Return the id of a game's latest rematch if it is stored here, and otherwise ""."""
    ids = (_rematch_id(game, game.seat.rematches, first) for first in (0, 1))
    return next(filter(games.load, ids), "")


def offer_rematch(games: RemoteGames, game: SeatedGame) -> str:
    """Return the id of the rematch of a finished game, which is begun unless it exists."""
    return existing_rematch(games, game) or _begin(games, game, game.seat.rematches + 1, _starter(game))


def join_rematch(games: RemoteGames, pair: str, offer: Message) -> None:
    """Begin the rematch that the friend offers, unless it has begun here before."""
    earlier = games.load(offer.rematch_of)
    if not (earlier and (game := earlier.seated) and game.match.outcome and game.seat.pair == pair):
        return
    # After two resignations that crossed, each friend may have taken themselves for the loser.
    both_resigned = game.choices.endswith(RESIGN) and game.seat.theirs.moves.endswith(RESIGN)
    first = offer.first % 2 if both_resigned else _starter(game)
    is_new = offer.rematch_number > game.seat.rematches and not games.library.game(offer.game)
    if is_new and offer.game == _rematch_id(game, offer.rematch_number, first):
        _begin(games, game, offer.rematch_number, first)


def _begin(games: RemoteGames, game: SeatedGame, number: int, first: Seat) -> str:
    log, seat = game.match.log, game.seat
    setup = replace(
        log.setup, start=opening(log.setup.choice, game.me if game.match.hides_turns else first), dice=Shared()
    )
    match = replay(Log(_rematch_id(game, number, first), games.now(), setup, log.names))
    games.store(
        SeatedGame(match, SeatRecord(seat.secret, seat.relay, new_chain(), rematch_of=log.id, rematch_number=number))
    )
    games.store(game._replace(seat=seat._replace(rematches=number)))
    return match.log.id
