"""Which errors could pass for a person's. A weaker level makes no others."""

from fritz.bots.fritz_turn import spread_of
from fritz.bots.levels import as_log_odds
from fritz.bots.turn import Choice
from fritz.dice import DICE_COUNT, FACES, without
from fritz.games.fritz.rules import Penalty, Position, Use, whole_uses
from fritz.games.protocol import ROLLS_PER_TURN, Move, Roll, State
from fritz.games.yatzy.rules import Enter
from fritz.games.yatzy.sheet import score

BIG_HAND = 30
"""Nobody overlooks so many points in Yatzy Duel."""
WORST_WILD_THROW = {"fritz": 0.08, "yatzy": 3.0}
"""Takes the place of `Flaws.worst` for a throw that anybody can see is wild."""


def sensible_moves(view: State, choices: list[Choice], worst: float) -> set[Move]:
    """`choices` have their true values, and the best comes first."""
    best = choices[0]

    def may_lose(move: Move) -> float:
        if _is_absurd(view, move, best.move):
            return 0
        return min(worst, WORST_WILD_THROW[view.game]) if _is_wild(move, best.move) else worst

    scale = as_log_odds if view.game == "fritz" else float
    return {move for move, value in choices if scale(value) >= scale(best.value) - may_lose(move)}


def _is_absurd(view: State, move: Move, best: Move) -> bool:
    """Each of these is now and then right, but nobody does it by mistake."""
    has_throws = view.rolls < ROLLS_PER_TURN
    if isinstance(best, Enter) and score(best.field, view.dice) >= BIG_HAND:
        return True
    if isinstance(view, Position) and isinstance(move, Use):
        return move not in whole_uses(view) or (has_throws and not _uses_all(view, move))
    if isinstance(view, Position) and isinstance(move, Roll) and isinstance(best, Use):
        return _uses_all(view, best) or not has_throws
    return has_throws and (isinstance(move, Penalty) or (isinstance(move, Enter) and not score(move.field, view.dice)))


def _uses_all(view: Position, use: Use) -> bool:
    return sum(len(action.dice) for action in spread_of(view, use).actions) == DICE_COUNT


def _is_wild(move: Move, best: Move) -> bool:
    """Whether a throw gives up dice that were good as they lay, or breaks up the group that is worth holding."""
    if not isinstance(move, Roll) or isinstance(best, Penalty):
        return False
    if not isinstance(best, Roll):
        return True
    group = max(((face,) * best.keep.count(face) for face in reversed(FACES)), key=len)
    return len(group) > 1 and without(move.keep, group) is None
