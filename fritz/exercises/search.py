"""Search the plays that an author's dice allow: for one that reaches the goal, or one that a script can answer."""

from collections.abc import Hashable, Iterator
from heapq import heappop, heappush
from itertools import combinations_with_replacement, count
from typing import NamedTuple

from fritz.boards.common.scene import scene_of
from fritz.boards.registry import board_for
from fritz.bots.work import Work
from fritz.dice import DICE_COUNT, FACES, Dice, ascending
from fritz.exercises.goals import MoveAim
from fritz.exercises.judging import Problem, Verdict, reader_of
from fritz.games.fritz import rules as fritz
from fritz.games.fritz.sheet import BOXED, Standing
from fritz.games.protocol import ROLLS_PER_TURN, IllegalMoveError, Move, NotationError, Roll, State
from fritz.games.refusals import Reason
from fritz.match.chance import Seeded
from fritz.match.events import split_moves
from fritz.match.match import Match
from fritz.match.scripts import choices, forced_move, next_from, unplayable
from fritz.match.seats import Recorded

MOST_TRIES = 10_000
"""The search gives up after this many moves beyond the first turn. Moves within that turn are not counted."""
MOST_TURNS = 8
SECOND = 1
FIRST_THROWS = "A script leaves out each turn's first throw."


class SearchResult(NamedTuple):
    match: Match | None
    """The match ends where the goal's last stage is met. It is None if no play was found."""
    is_certain: bool = True
    """False means that the search gave up."""


def possible_throws(match: Match, roll: Roll) -> Iterator[Roll]:
    """Yield each distinct way in which a throw can land, given the dice that the author has fixed."""
    assert isinstance(match.setup.dice, Seeded)
    thrown = DICE_COUNT - len(roll.keep)
    given = match.setup.dice.given_faces(match.next_throw)[:thrown]
    for free in combinations_with_replacement(FACES[::-1], thrown - len(given)):
        yield Roll(roll.keep, given + free)


def throws_that_count(match: Match) -> int:
    """Count the throws that decide which fixed dice come next. It is 0 if the dice are given turn by turn."""
    assert isinstance(match.setup.dice, Seeded)
    groups = match.setup.dice.fixed
    if () in groups:
        return 0
    return min(match.throws, len(groups) * match.game.turns_per_round)


def find_play(problem: Problem, start: Match, *, with_luck: bool, most: int = MOST_TRIES) -> Work[SearchResult]:
    """Find a play that is shortest within its turn. With `with_luck`, free dice and a free opponent always help."""
    return _GoalSearch(problem, with_luck).run(start, most)


class _Context(NamedTuple):
    """The rest of a play depends only on the position and on this context."""

    stage: int
    since: State | None
    turns: int
    throws: int
    awaits_hand_over: bool


class _GoalSearch:
    def __init__(self, problem: Problem, with_luck: bool) -> None:
        self._problem, self._with_luck = problem, with_luck
        self._seen: set[tuple[State, _Context]] = set()
        self._kept: dict[Hashable, set[Dice]] = {}
        self._landed: dict[Hashable, set[Dice]] = {}
        self._dead_ends: set[Hashable] = set()
        self._not_wrong = 0

    def run(self, start: Match, most: int) -> Work[SearchResult]:
        order, is_certain = count(), True
        waiting = [(0, 0, next(order), start, self._context(start))]
        while waiting:
            match, context = heappop(waiting)[-2:]
            if match.turns >= MOST_TURNS:
                is_certain = False
                continue
            for after in self._next(match, context):
                yield
                is_wrong = (verdict := self._problem.verdict(after)) == Verdict.WRONG
                most -= bool(match.turns or (after.turns and not is_wrong))
                if not is_wrong:
                    self._not_wrong += 1
                    reached = self._context(after)
                    if verdict == Verdict.RIGHT or reached.stage == len(self._problem.goal):
                        return SearchResult(after)
                    if (after.position, reached) not in self._seen:
                        self._seen.add((after.position, reached))
                        # Where luck can help, one way through the turns in between is as good as another.
                        turn = MOST_TURNS + 1 - after.turns if self._with_luck and after.turns else after.turns
                        heappush(waiting, (-reached.stage, turn, next(order), after, reached))
                if most < 0:
                    return SearchResult(None, is_certain=False)
        return SearchResult(None, is_certain)

    def _context(self, match: Match) -> _Context:
        stage, since, _has_failed = self._problem.progress(match)
        throws = throws_that_count(match) if self._with_luck else match.throws
        # Only the scores and marks of the stage's start count, and they stay the same through a turn.
        return _Context(stage, since if match.turns else None, match.turns, throws, bool(match.unconfirmed_turn_end))

    def _next(self, match: Match, context: _Context) -> Iterator[Match]:
        player = match.setup.players[match.mover]
        written = forced_move(match) or (next_from(match, player.script) if isinstance(player, Recorded) else None)
        if not written:
            if self._with_luck or match.mover == reader_of(match):
                yield from self._choices(match, context)
        elif match.allows(written):  # Or else the opponent's script has no answer to this play.
            yield from self._throws(match, [written], context) if isinstance(written, Roll) else [match.play(written)]

    def _choices(self, match: Match, context: _Context) -> Iterator[Match]:
        """Try the mover's choices. Many lead to the same dice, so most are ruled out before they are played."""
        game, position = match.game, match.position
        legal = game.legal_moves(position)
        ending = position.dice, position.rolls >= ROLLS_PER_TURN, context.stage
        if match.turns or ending not in self._dead_ends:
            # So that a solution wastes no dice, and leans on luck as little as it can.
            whole = [] if self._with_luck else board_for(game).ready_moves(scene_of(match))
            not_wrong = self._not_wrong
            yield from (match.play(move) for move in dict.fromkeys([*whole, *legal]) if game.ends_turn(move))
            if self._not_wrong == not_wrong:
                self._dead_ends.add(ending)  # These dice do no better after more throws, or with fewer jokers.
        rolls = sorted((move for move in legal if isinstance(move, Roll)), key=lambda roll: -len(roll.keep))
        yield from self._throws(match, rolls, context)
        named = {type(aim.move) for aim in self._problem.goal[context.stage] if isinstance(aim, MoveAim)}
        for move in legal:
            is_joker = not (isinstance(move, Roll) or game.ends_turn(move))
            if is_joker and (type(move) in named or (game.apply(position, move), context) not in self._seen):
                yield match.play(move)

    def _throws(self, match: Match, rolls: list[Roll], context: _Context) -> Iterator[Match]:
        if not rolls:
            return
        but_for_dice = match.game.apply(match.position, Roll().showing(FACES))
        kept = self._kept.setdefault((but_for_dice, context), set())
        for roll in rolls:
            if roll.keep in kept:
                continue
            kept.add(roll.keep)
            tried = match.play(roll)
            if not self._with_luck:
                yield tried
            elif self._problem.verdict(tried) != Verdict.WRONG:  # A throw is judged by what it keeps, whatever falls.
                landed = self._landed.setdefault((but_for_dice, self._context(tried).stage, context), set())
                for fall in possible_throws(match, roll):
                    if (dice := ascending(fall.keep + fall.faces)) not in landed:
                        landed.add(dice)
                        yield match.play(fall)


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
