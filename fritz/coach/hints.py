"""This module picks the moves that a hint, the analysis board and scripts list for a position."""

from fritz.bots.computer import BotCache
from fritz.bots.work import Work
from fritz.coach.gambles import WinningChances, winning_chances
from fritz.coach.phrases import split_sentences
from fritz.coach.study import Option, Study, study
from fritz.coach.verdicts import Judgement, verdict
from fritz.games.protocol import Move, State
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
