"""Fritz was designed by Jonas. It plays Yatzy's combinations on a Cricket board."""

from fritz.games.fritz import notation, rules
from fritz.games.protocol import Game

FRITZ: Game[rules.Position, rules.FritzMove] = Game(
    name="fritz",
    start=rules.start,
    legal_moves=rules.legal_moves,
    apply=rules.apply,
    outcome=rules.outcome,
    scores_five_alike=rules.scores_unicorn,
    parse=notation.parse_position,
    format=notation.format_position,
    parse_move=notation.parse_move,
    format_move=notation.format_move,
    format_ending=notation.format_ending,
    sheet_data=notation.sheet_data,
)
