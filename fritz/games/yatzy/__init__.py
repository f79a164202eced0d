"""Yatzy Duel has thirteen rounds, in which both players get the same dice."""

from fritz.games.protocol import Game
from fritz.games.yatzy import notation, rules

YATZY: Game[rules.Position, rules.YatzyMove] = Game(
    name="yatzy",
    start=rules.start,
    legal_moves=rules.legal_moves,
    apply=rules.apply,
    outcome=rules.outcome,
    view=rules.view,
    throw_name=lambda position, throws: f"{position.round}.{position.rolls + 1}",
    ends_turn=lambda move: isinstance(move, rules.Enter),
    scores_five_alike=rules.scores_yatzy,
    parse=notation.parse_position,
    format=notation.format_position,
    parse_move=notation.parse_move,
    format_move=notation.format_move,
    format_ending=notation.format_ending,
    sheet_data=notation.sheet_data,
    turns_per_round=2,
    is_mid_round=lambda position: position.sealed is not None,
    with_order=lambda position, order: position._replace(order=order),
)
