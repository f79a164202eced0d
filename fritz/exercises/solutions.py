"""Play the author's solution, or find one to show: the shortest with these dice, or the expert's."""

from contextlib import suppress

from fritz.bots.work import Work
from fritz.exercises.example import Example, frames_of
from fritz.exercises.goals import Alternatives, Goal, MoveAim
from fritz.exercises.judging import Problem, Verdict, reader_of, readers_choices
from fritz.exercises.model_turn import ModelTurn
from fritz.exercises.search import after_next, find_play
from fritz.gameplay.coaching.bot_runner import BotRunner
from fritz.games.protocol import Move, NotationError, State
from fritz.language import _
from fritz.match.chance import Seeded
from fritz.match.events import ends_turn, split_moves
from fritz.match.match import Match
from fritz.match.seats import Computer, Recorded
from fritz.shell.host import Host
from fritz.shell.jobs import between_frames

MOST_STEPS = 150
"""The expert gives up on a solution after this many steps."""
_TRIAL_SEEDS = ("one", "two", "three")


def _trial(problem: Problem, start: Match, seed: str = _TRIAL_SEEDS[0]) -> Match:
    assert isinstance(start.setup.dice, Seeded)
    return _as_written(problem, start.with_setup(dice=Seeded(seed, start.setup.dice.fixed)), problem.solution)


def solution_as_goal(solution: str, start: Match) -> Goal:
    """Make each turn of a solution a model. The choices of a turn that it leaves unfinished must be made exactly."""
    match, written = _trial(Problem((), solution=solution), start), split_moves(solution)
    chosen = [match.steps[at] for at in readers_choices(match)]
    if len(chosen) < len(written):
        raise NotationError("it goes on past the game's end, or past a turn of the opponent's that has no script")
    stages: list[Alternatives] = []
    begun = 0
    for made, step in enumerate(chosen, start=1):
        if ends_turn(match.game, step):
            stages.append((ModelTurn(tuple(chosen[begun:made]), is_exact=made < len(chosen)),))
            begun = made
    return *stages, *((MoveAim(match.game.parse_move(move), now=True),) for move in written[begun:])


def right_choices(problem: Problem, start: Match) -> Work[dict[State, list[Move]]]:
    """List the choices that are not wrong, wherever the solution chooses. With no solution, that is at the start."""
    match, found = _trial(problem, start), dict[State, list[Move]]()
    at_start = [0] if start.position.dice and start.mover == reader_of(start) else []
    for before in map(match.until, readers_choices(match) or at_start):
        for move in match.game.legal_moves(before.position)[::-1]:
            yield
            if problem.verdict(before.play(move)) != Verdict.WRONG:
                found.setdefault(before.position, []).append(move)
    return found


def check_solution(problem: Problem, start: Match) -> None:
    """Raise `NotationError` if the author's solution fails, or needs luck with dice that are not given."""
    for seed in _TRIAL_SEEDS:
        match = _trial(problem, start, seed)
        is_stuck = match.mover == reader_of(match) and problem.progress(match).stages_met < len(problem.goal)
        if (verdict := problem.verdict(match)) == Verdict.WRONG or (is_stuck and not verdict):
            raise NotationError("it does not meet the goal with the dice given")


async def solution_of(problem: Problem, start: Match, host: Host, runner: BotRunner) -> Example | None:
    solved = await _played_out(problem, start, problem.solution, runner) if problem.solution else None
    if not solved and (found := (await between_frames(host, find_play(problem, start, with_luck=False))).match):
        solved = await _played_out(problem, found, "", runner)
    if not (solved := solved or await _played_out(problem, start, "", runner)):
        return None
    first, *frames = frames_of(solved)
    last = frames.pop()._replace(caption=problem.right or _("That meets the goal."))
    return first._replace(caption=_("Here is one solution, step by step.")), *frames, last


def _as_written(problem: Problem, match: Match, solution: str) -> Match:
    """Play on until there is a verdict, or a choice that nobody has written down."""
    while not (problem.verdict(match) or match.outcome):
        player = match.setup.players[match.mover]
        script = solution if match.mover == reader_of(match) else player.script if isinstance(player, Recorded) else ""
        if not (after := after_next(match, script)):
            break
        match = after
    return match


async def _played_out(problem: Problem, match: Match, solution: str, runner: BotRunner) -> Match | None:
    """Play to the verdict, and return the match if that is right. The computer makes the choices not written."""
    with suppress(NotationError):
        while not problem.verdict(match := _as_written(problem, match, solution)) and len(match.steps) < MOST_STEPS:
            player = match.setup.players[match.mover]
            level = player.level if isinstance(player, Computer | Recorded) else "expert"
            match = match.play(await runner.choose(match, level))
    return match if problem.verdict(match) == Verdict.RIGHT else None
