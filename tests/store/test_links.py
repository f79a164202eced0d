import json
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fritz.match.match import replay
from fritz.match.scripts import next_from
from fritz.match.seats import Recorded
from fritz.store.fields import LaterVersionError, UnreadableError
from fritz.store.links import games as links
from fritz.store.links.codes import read_code, write_code
from fritz.store.links.kinds import VERSIONS
from fritz.store.saves import format1, log_fields
from tests.mangling import JSON_VALUES, mangled, with_one_field_changed
from tests.support import new_match, played, played_on

SAMPLES = json.loads((Path(__file__).parents[1] / "data" / "format-1" / "links.json").read_text())
SOLO = played_on(new_match("yatzy", "solo", seed="0123456789abcdef01234567"), seed=1)
CHALLENGE = links.challenge_link(SOLO)


def read_link(text):
    code = read_code(text)
    return code.kind, links.linked_match(code)


def reply_to(link, name="Cy"):
    return replay(links.reply_to(read_link(link)[1], "reply1234567", "2026-05-02T08:00:00", name))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["link"].partition("=")[0])
def test_links_of_format_1_open_whole(sample):
    match = read_link(sample["link"])[1]
    assert ([match.log.names[0], match.log.names[-1]], [*match.seen.scores]) == (sample["names"], sample["scores"])


def test_a_friend_plays_the_same_dice_against_the_recorded_turns_and_sends_the_result_back():
    reply = played_on(reply_to(CHALLENGE), seed=2)
    assert reply.position.sheets[1] == SOLO.position.sheets[0]
    assert reply.steps[0].move == SOLO.steps[0].move
    kind, result = read_link(links.challenge_link(reply))
    assert (kind, result.log.names, result.log.events) == ("result", ("Cy", "Ada"), reply.log.events)


def test_no_link_of_today_passes_through_the_reader_of_an_old_format(monkeypatch):
    monkeypatch.delattr(format1, "upgraded")
    reply = played_on(reply_to(CHALLENGE))
    for link in (links.challenge_link(reply), links.game_link(reply)):
        assert read_link(link)[1].outcome == reply.outcome


@pytest.mark.parametrize("events", range(12))
def test_a_reply_that_was_resigned_at_any_point_can_be_sent_back(events):
    reply = played(played_on(reply_to(CHALLENGE), events=events), "resign 1")
    assert read_link(links.challenge_link(reply))[1].outcome.winner == 1


@pytest.mark.parametrize("seed", range(6))
def test_challenges_and_results_stay_under_1000_characters_with_the_worst_names(seed):
    chance = random.Random(seed)
    first, second = ("".join(chr(chance.randrange(0x1F300, 0x1F5FF)) for _ in range(200)) for _ in range(2))
    solo = replay(SOLO.log._replace(events="", names=(first,)))
    challenge = links.challenge_link(with_every_toss(solo, chance))
    result = links.challenge_link(with_every_toss(reply_to(challenge, second), chance))
    assert len(challenge) < len(result) < 1000 - len("https://some-long-owner-name.github.io/fritz/#")


def with_every_toss(match, chance):
    while not match.outcome:
        if match.unconfirmed_turn_end or isinstance(match.waiting_for, Recorded):
            match = match.play(next_from(match, match.setup.players[1].script))
        else:
            moves = match.game.legal_moves(match.position)
            match = match.play(chance.choice([move for move in moves if type(move) is type(moves[0])]))
    return match


WRAPPINGS = [
    (72, "\n", "\n\nAda\nSent from my phone"),
    (72, "\r\n> ", "\r\n> \r\n> Ada"),
    (26, "\n>> ", "\n-- \nAda"),
    (75, "=\r\n", " Ada"),
    (20, "\u200b", "."),
    (60, "%0A", ""),
]


def wrapped(link, width, line_end, signature):
    return line_end.join(link[at : at + width] for at in range(0, len(link), width)) + signature


@pytest.mark.parametrize(
    "message",
    [
        *(f"https://example.org/fritz/#{CHALLENGE}{end}" for end in (".", ")!", "”,", "_", " and good luck", "\r\n")),
        f"Beat this game! {CHALLENGE}",
        CHALLENGE.replace("=", "%3D"),
        f"{CHALLENGE[:70]}\r\n {CHALLENGE[70:]}",
        *(wrapped(f"https://example.org/#{CHALLENGE}", *way) for way in WRAPPINGS),
        f"{CHALLENGE}\n\nOn Monday, Ben wrote:\n> {CHALLENGE[:80]}",
    ],
)
def test_what_a_messenger_puts_around_a_link_does_no_harm(message):
    assert read_link(message)[1].log.events == SOLO.log.events


def test_a_link_cut_short_or_altered_anywhere_is_refused():
    for at in range(len("challenge="), len(CHALLENGE), 3):
        other = "a" if CHALLENGE[at] != "a" else "b"
        for damaged in (CHALLENGE[:at], CHALLENGE[:at] + other + CHALLENGE[at + 1 :]):
            with pytest.raises(UnreadableError, match="cut short or altered"):
                read_link(damaged)


def test_later_and_overlong_links_say_so():
    with pytest.raises(LaterVersionError, match="later version"):
        read_link(CHALLENGE.replace("=1.", "=2."))
    with pytest.raises(UnreadableError, match="longer than"):
        read_link(CHALLENGE + "a" * 20_000)


def test_a_game_link_holds_no_seed_and_no_hidden_turn():
    match = played(reply_to(CHALLENGE), "toss", "enter chance", "pass")
    while match.mover == 1:
        match = match.play(next_from(match, match.setup.players[1].script))
    revealed = match.log.events
    link = links.game_link(played(match, "toss", "enter yatzy"))
    payload = read_code(link).payload
    assert (payload["events"], payload["seats"][1], payload["dice"]["seed"]) == (revealed, {"kind": "elsewhere"}, "")
    assert read_link(link)[1].position == match.position


@pytest.mark.parametrize("game", ["fritz", "yatzy"])
def test_a_game_link_opens_the_whole_game(game):
    match = played_on(new_match(game))
    assert read_link(links.game_link(match))[1].steps == match.steps


PAYLOAD = dict(enumerate(read_code(CHALLENGE).payload))


@given(
    st.text()
    | mangled(CHALLENGE)
    | st.builds(write_code, st.sampled_from([*VERSIONS]), JSON_VALUES)
    | with_one_field_changed(PAYLOAD).map(lambda fields: write_code("challenge", list(fields.values())))
    | with_one_field_changed(log_fields(SOLO.log)).map(lambda fields: write_code("game", fields))
)
def test_any_text_is_refused_or_reads_back_as_a_link(text):
    try:
        kind, match = read_link(text)
    except UnreadableError:
        return
    write = links.game_link if kind == "game" else links.challenge_link
    assert read_link(write(match))[1].steps == match.steps
