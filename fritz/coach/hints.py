"""This module picks the moves that a hint, the analysis board and scripts list for a position."""

from fritz.bots.computer import BotCache, computer_for
from fritz.bots.work import Work, finish
from fritz.coach.outlook import split_sentences
from fritz.coach.study import Option, Study, study
from fritz.coach.verdicts import Judgement, WinningChances, verdict, winning_chances
from fritz.games.protocol import Move, NotationError, State
from fritz.language import sentences


def hints(view: State, bot_cache: BotCache, most: int = 3) -> Work[list[Judgement]]:
    """Judge the best few moves that have a point of their own, best first. A gamble takes the second place."""
    studied = yield from study(view, bot_cache)
    moves = yield from studied.distinct_moves(most)
    chances = yield from winning_chances(studied, moves, bot_cache)
    if gamble := chances.best_gamble:
        moves = [*dict.fromkeys([moves[0], gamble, *moves[1:]])][:most]
    return (yield from _judged(studied, chances, moves))


def ranking(view: State, bot_cache: BotCache, most: int, *, for_the_win: bool) -> Work[list[Judgement]]:
    """Judge the best moves in the expert's order, or with `for_the_win` in the gambler's."""
    studied = yield from study(view, bot_cache)
    moves = [] if for_the_win else studied.experts_moves(most)
    chances = yield from winning_chances(studied, moves, bot_cache)
    return (yield from _judged(studied, chances, moves or [*chances.by_move][:most]))


def ranking_for_points(view: State, bot_cache: BotCache, most: int) -> Work[list[Judgement]]:
    """Judge the best moves without asking the gambler, who takes most of the time in a game that has one."""
    studied = yield from study(view, bot_cache)
    return (yield from _judged(studied, WinningChances({}), studied.experts_moves(most)))


def _judged(studied: Study, chances: WinningChances, moves: list[Move]) -> Work[list[Judgement]]:
    found = []
    for move in moves:
        found.append((yield from verdict(studied, chances, move)))
    options = [judgement.chosen for judgement in found]
    if moves[0] == studied.best and found[1:] and not (found[1].is_best or found[1].is_gamble):
        options[0] = found[1].best._replace(contrast="")
    return [judgement._replace(chosen=option) for judgement, option in zip(found, said_once(options), strict=True)]


def said_once(options: list[Option]) -> list[Option]:
    """Shorten the reasons of a list that is read from the top, so that it repeats no lesson."""
    said: set[str] = set()
    shortened = []
    for option in options:
        new = [sentence for sentence in split_sentences(option.lesson) if sentence not in said]
        shortened.append(option._replace(lesson=sentences(*new)) if option.contrast else option)
        said.update(new)
    return shortened


def expert_options(view: State, bot_cache: BotCache, most: int) -> Work[list[Option]]:
    """Return the best moves just as the expert ranks them, which is what scripts get."""
    studied = yield from study(view, bot_cache, for_points=True)
    found = []
    for move in studied.experts_moves(most):
        _best, option = yield from studied.compare(move)
        found.append(option)
    return found


def gambles_for(view: State, aim: str | None, bot_cache: BotCache, most: int) -> list[Option]:
    """Return the gambler's best moves if a script's aim calls for them, and none if the expert serves that aim."""
    if aim not in (None, "points", "wins"):
        raise ValueError(f"the aim must be points or wins, not {aim!r}")
    computer = computer_for(view.game)
    experts_aim = "wins" if computer.values_are_chances else "points"
    if aim in (None, experts_aim):
        return []
    if aim == "points" or not (gambler := computer.gambler):
        raise NotationError(f"{view.game} cannot be played for {aim}; its aim is {experts_aim}")
    choices, solver = finish(gambler.winning_chances(view, bot_cache, (), ())), finish(bot_cache.solver(view))
    if not view.dice:
        return [Option(*choices[0], 0.0, "A turn starts with a toss of all five dice")][: max(0, most)]
    found = []
    for move, chance in choices[: max(0, most)]:
        total = solver.move_value(view, move)
        cost = round(solver.value(view) - total, 2)
        standing = f"{cost:.2f} below the best for points" if cost else "the best for points"
        found.append(Option(move, chance, choices[0].value - chance, f"Expects a total of {total:.2f}, {standing}"))
    return found
