import pytest
from hypothesis import given
from hypothesis import strategies as st

from fritz.games import GAMES, format_position, parse_position
from fritz.games.protocol import NotationError
from tests.mangling import mangled
from tests.support import EMPTY_YATZY, FULL, fritz_text, sheet, yatzy_text

FRITZ = "fritz xxx,---,-x-,xxx,x--,---,h--,---:24:3 x--,xx-,---,x--,---,---,---,---:0:2 1 33455 3"
YATZY = "yatzy 3,-,-,-,-,18,-,-,25,-,-,-,-:2 -,6,-,-,15,-,-,-,-,30,-,-,-:3 1 23446 2"


@pytest.mark.parametrize("text", [FRITZ, YATZY])
def test_untidy_text_reads_like_clean_text(text):
    for untidy in (text.upper(), f"\ufeff  {text}\r\n", text.replace(" ", " \t\u00a0"), text.replace(",", " , ")):
        assert format_position(parse_position(untidy)) == text


def test_dice_are_read_in_any_order():
    assert format_position(parse_position(FRITZ.replace("33455", "53453"))) == FRITZ


@pytest.mark.parametrize(
    "composed",
    [fritz_text("12345", sheet(9, **FULL), sheet(**FULL)), fritz_text("12345", sheet(999, 0), sheet(trio="h--"), 6)],
)
def test_a_position_that_no_game_leads_to_is_accepted(composed):
    assert format_position(parse_position(composed)) == composed


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "GAME"),
        ("chess a b 1 - 0", "GAME"),
        (FRITZ + " 1", "six parts"),
        (FRITZ.replace(":24:3", ":24"), "SHEET1"),
        (FRITZ.replace("x--,xx-,", "x--,"), "SHEET2 must have 8 groups"),
        (fritz_text(mine=sheet(five="xo-")), "SHEET1: the boxes of 5"),
        (fritz_text(mine=sheet(pair="-x-")), "SHEET1: the boxes of Pair"),
        (fritz_text(theirs=sheet(four="h--", trio="h--")), "SHEET2 has more than one half"),
        (fritz_text(mine=sheet(-1)), "SHEET1: points"),
        (fritz_text(mine=sheet("²")), "SHEET1: points"),
        (fritz_text(mine=sheet(extra=4)), "SHEET1: extra rolls"),
        (FRITZ.replace(" 1 ", " 3 "), "TO_MOVE"),
        (fritz_text("1234"), "DICE"),
        (fritz_text("12347"), "DICE"),
        (fritz_text("1a345"), "DICE"),
        (fritz_text("12345", rolls=0), "ROLLS"),
        (fritz_text()[:-1] + "1", "ROLLS"),
        (fritz_text("12345", rolls=4), "ROLLS 4"),
        (fritz_text("12345", sheet(extra=0), rolls=7), "ROLLS"),
        (yatzy_text("12345", rolls=4), "ROLLS"),
        (YATZY.replace("18", "17"), "SHEET1: field 6 cannot score 17"),
        (yatzy_text(mine="-,-,-,-,-,-,-,-,-,-,-,-,0:3"), "field Chance cannot score 0"),
        (YATZY.replace(":3", ":4"), "SHEET2: jokers"),
        (yatzy_text(mine="1,-,-,-,-,-,-,-,-,-,-,-,-:3", theirs=EMPTY_YATZY), "as many fields"),
        (FRITZ.ljust(1001), "longer than 1,000"),
    ],
)
def test_a_refusal_names_the_part_at_fault(text, fault):
    with pytest.raises(NotationError, match=fault):
        parse_position(text)


@given(st.text() | mangled(FRITZ) | mangled(YATZY))
def test_any_text_is_refused_or_reads_back_as_a_position(text):
    try:
        position = parse_position(text)
    except NotationError:
        return
    assert parse_position(format_position(position)) == position


MOVES = ("mark 44, collect pair with 33", "446+12", "keep 446", "penalty trio", "joker 2 to 6", "enter big flush")


@given(st.sampled_from(list(GAMES.values())), st.text() | st.one_of(map(mangled, MOVES)))
def test_any_text_is_refused_or_reads_back_as_a_move(game, text):
    try:
        move = game.parse_move(text)
    except NotationError:
        return
    assert game.parse_move(game.format_move(move)) == move


BARE = "fritz xxx,---,-x-,xxx,x--,---,h--,---:24:3 x--,xx-,--x,x--,---,---,---,---:0:2 1 33455 3"
BARE_YATZY = "yatzy 3,-,-,-,-,18,-,-,25,-,-,-,-:2 -,6,-,-,15,-,-,-,-,30,-,-,-:3 2 - 0"


@pytest.mark.parametrize("bare", [BARE, BARE_YATZY], ids=["fritz", "yatzy"])
@pytest.mark.parametrize(
    "dress",
    [
        *(way.format for way in ("{}.", "“{}”", "`{}`", "**{}**", "_{}_", "({})!", "> {}", "Try this: {}\n-- \nAda")),
        lambda text: text.replace("---", "\u2014"),
        lambda text: text.replace("---", "\u2014").replace("--", "\u2013").replace(" - ", " \u2013 "),
        lambda text: text.replace("--", "\u2014"),
        lambda text: text.replace("-", "\u2011").replace(" ", "\u00a0"),
        *(lambda text, at=at: f"> {text[:at]}\r\n> {text[at:]}" for at in (11, 30, 40, 60)),
    ],
)
def test_a_position_reads_the_same_however_it_is_dressed(bare, dress):
    assert parse_position(dress(bare)) == parse_position(bare)


@pytest.mark.parametrize(
    "text", [f"{BARE}.5", f"{BARE} 3", f"{BARE}.\n{BARE_YATZY}", BARE.replace("33455 3", "334553")]
)
def test_what_could_mean_more_than_one_position_is_refused(text):
    with pytest.raises(NotationError):
        parse_position(text)
