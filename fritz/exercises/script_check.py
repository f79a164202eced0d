"""Check that the dice which an author gives let the second player's script be played to its end."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from fritz.bots.work import Work
from fritz.exercises.search import possible_throws, throws_that_count
from fritz.games.fritz import rules as fritz
from fritz.games.fritz.sheet import BOXED, Standing
from fritz.games.protocol import IllegalMoveError, Move, NotationError, Roll
from fritz.games.refusals import Reason
from fritz.match.events import split_moves
from fritz.match.match import Match
from fritz.match.scripts import choices, forced_move, next_from, unplayable

SECOND = 1
FIRST_THROWS = "A script leaves out each turn's first throw."


class ScriptResult(NamedTuple):
    fault: str = ""
    is_certain: bool = True


def after_next(match: Match, script: str) -> Match | None:
    """Play the mover's next scripted move. Return None if there is none, and raise `NotationError` if it is illegal."""
    move = forced_move(match) or next_from(match, script)
    try:
        return match.play(move) if move else None
    except IllegalMoveError as refusal:
        assert move
        raise NotationError(unplayable(match, move, refusal)) from None


def try_script(script: str, start: Match, most: int) -> Work[ScriptResult]:
    """Look for some play of the reader's, and some fall of the free dice, that allows the whole script."""
    length, furthest, result = len(split_moves(script)), -1, ScriptResult()
    seen: set[Hashable] = set()
    paths: list[Iterator[Match]] = [iter([start])]
    while paths:
        yield
        if (match := next(paths[-1], None)) is None:
            paths.pop()
            continue
        if (most := most - 1) < 0:
            return ScriptResult(is_certain=False)
        made = len(choices(match, SECOND))
        if match.outcome or made == length:
            return ScriptResult()
        if (place := (made, _search_key(match))) in seen:
            continue
        seen.add(place)
        move = forced_move(match) or (next_from(match, script) if match.mover == SECOND else None)
        try:
            paths.append(_after(match, move) if move else _readers_moves(match))
        except IllegalMoveError as refusal:
            assert move
            if _reader_could_help(match, refusal):
                return ScriptResult(is_certain=False)
            if made > furthest:
                furthest, result = made, ScriptResult(unplayable(match, move, refusal))
    return result


def _after(match: Match, move: Move) -> Iterator[Match]:
    played = match.play(move)
    return (
        map(match.play, possible_throws(match, move))
        if isinstance(move, Roll) and match.mover == SECOND
        else iter([played])
    )


def _readers_moves(match: Match) -> Iterator[Match]:
    """Play the reader's moves that matter to the script. What they keep does not, but how often they throw can."""
    moves = (move for move in match.game.legal_moves(match.position) if match.game.ends_turn(move) or move == Roll())
    return map(match.play, sorted(moves, key=lambda move: move == Roll()))


def _search_key(match: Match) -> Hashable:
    """Return all that the rest of the script depends on. Of the reader's sheet, that is who holds each target."""
    position = match.position
    turn = match.turns, bool(match.unconfirmed_turn_end), position.dice, position.rolls, throws_that_count(match)
    if isinstance(position, fritz.Position):
        return turn, position.sheets[SECOND], *(position.standing(target, SECOND) for target in BOXED)
    return turn


def _reader_could_help(match: Match, refusal: IllegalMoveError) -> bool:
    """Tell whether the reader could make the move legal by closing a target, with dice that are not tried here."""
    position = match.position
    if not (match.turns and refusal.reason == Reason.NO_PENALTY and isinstance(position, fritz.Position)):
        return False
    return any(position.standing(target, SECOND) == Standing.MINE for target in BOXED)
