"""This module reads the challenges, replies, results and daily duels of earlier releases as tables."""

from contextlib import suppress
from hashlib import sha256

from fritz.games.protocol import IllegalMoveError, NotationError, Roll
from fritz.match.match import Match
from fritz.match.scripts import choices, next_from
from fritz.match.seats import Computer, Recorded
from fritz.store.fields import Fields, UnreadableError, damaged
from fritz.store.library import Library
from fritz.store.links.codes import Code, damaged_link
from fritz.store.saves import is_moves
from fritz.store.tables import add_to_table, is_seed, row_name, stored_table
from fritz.tables.rows import Row, moves_of, replayed
from fritz.tables.table import OwnGame, Table

_CHALLENGER = "00"
"""A result does not hold the id of its challenge, so every challenger's row has this one."""


def _replier(game_id: str, date: str) -> str:
    # A daily duel had the same id on every device, so the time tells its players apart.
    return "01" + sha256(ascii((game_id, date)).encode()).hexdigest()[:6]


def _played_alone(seed: str, script: str) -> Match:
    match = replayed(seed, "")
    try:
        while not match.outcome and (move := next_from(match, script)):
            if isinstance(move, Roll) and move.faces:  # A script chooses; what falls is for the dice.
                raise damaged("script")
            match = match.play(move)
    except (NotationError, IllegalMoveError):
        raise damaged("script") from None
    return match


def linked_duel(code: Code) -> Table:
    """Read a `challenge` or a `result` link."""
    match code.payload:
        case [str(game_id), str(date), str(seed), bool(hinted), names, scripts] if is_seed(seed):
            ids = [_CHALLENGER] if code.kind == "challenge" else [_replier(game_id, date), _CHALLENGER]
            fields, sizes = Fields({"names": names, "moves": scripts}), (len(ids),)
            with suppress(UnreadableError):
                games = [_played_alone(seed, script) for script in fields.many("moves", str, is_moves, sizes)]
                named = map(row_name, fields.many("names", str, sizes=sizes))
                if all(game.outcome for game in games):
                    return Table(seed, frozenset(map(Row, ids, named, map(moves_of, games), (hinted, False))))
    raise damaged_link()


def take_in_saves(library: Library, seed: str, game_id: str = "") -> Table:
    """Add to a table the stored games with its dice that it does not know, and return it.

    Of the archive, only `game_id` and a day's first try, whose id was its seed, are looked at.
    """
    known = {game.game_id for game in stored_table(library, seed).own}
    for one in sorted({game_id, seed, *(save.log.id for save in library.saves() if save.log.setup.table == seed)}):
        if one not in known and (match := library.match(one)) and match.setup.table == seed and not match.fault:
            _take_in(library, match)
    return stored_table(library, seed)


def _take_in(library: Library, match: Match) -> None:
    log, setup, rows, games = match.log, match.setup, [], []
    for seat, player in enumerate(setup.players):
        made = [*choices(match, seat), *["resign 1"] * (match.resigned == seat)]
        games.append(_played_alone(setup.table, player.script if isinstance(player, Recorded) else ";".join(made)))
        row_id = _CHALLENGER if seat or setup.is_alone else _replier(log.id, log.date)
        row_id = player.level if isinstance(player, Computer) else row_id
        rows.append(Row(row_id, row_name(log.names[seat]), moves_of(games[seat]), seat in log.hinted))
    if not (match.outcome or setup.is_alone):  # It goes on as a game for one. A finished duel stays as it is.
        alone, is_in_turn = games[0], match.mover == 0 and match.position.dice
        alone = alone.play(Roll()) if is_in_turn and not alone.position.dice else alone
        own = alone.log._replace(id=log.id, date=log.date, names=log.names[:1], hinted=(0,) * rows[0].is_hinted)
        library.save(alone.with_log(own._replace(layout=log.layout, pencilled=log.pencilled) if is_in_turn else own))
    add_to_table(library, Table(setup.table, frozenset(rows), (OwnGame(log.date, log.id, rows[setup.me].id),)))
