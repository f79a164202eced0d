from typing import cast

from fritz.bots.yatzy.solver import YatzySolver
from fritz.coach.game_coach import GameCoach
from fritz.coach.themes import Theme
from fritz.coach.yatzy.adviser import BY_POINTS, YatzyAdviser
from fritz.coach.yatzy.last_round import goal_to_keep
from fritz.games.yatzy.rules import Position

COACH: GameCoach[Position] = GameCoach(
    adviser=lambda view, solver: YatzyAdviser(view, cast(YatzySolver, solver)),
    themes=(Theme.JOKER, Theme.BONUS, Theme.FIELDS),
    scale=BY_POINTS,
    daily_puzzles=365,
    goal_to_keep=goal_to_keep,
)
