"""The messages in HTML sources, and what a translation can and cannot do to them."""

from html import unescape

import pytest

from fritz.authoring.attributes import read_attributes
from fritz.cli.elements import Page
from fritz.language import ENGLISH, Language
from fritz.site import SiteError
from fritz.site.marked_html import messages_in, translated

PAGE = """<!doctype html>
<title>$title · $site</title><meta name="description" content="About dice">
<style>p::after { content: "<p>Style</p>" }</style><script>alert("<p>Script</p>")</script><!-- <p>Comment</p> -->
<nav aria-label="Lessons"><a href="../"><img src="icon.svg" alt="">Play</a> <a href="x.html">More</a></nav>
<p>Hold <b>two
   dice</b>.</p><table><tr><td>25</td></tr></table>
<pre><code>fritz build</code></pre><p translate="no">Jonas</p><img src="die.svg" alt="A die">
"""
EXERCISE = """<fritz-game names="Blue, Red" goal="keep 66" dice="61632" task="Hold" right="Yes" wrong="No"
  mistakes="roll: Look: no dice. | keep 6: One more"></fritz-game>"""
EXAMPLE = '<fritz-game example="{Start} +61632 {A roll}; 66+241"></fritz-game>'
AWKWARD = ['"Zwei" & <b>', "a | b \\| c", "{a} }", "ends in \\", "a; b: c", "&amp; $site"]


def saying(words, text):
    return translated(text, Language("xx", dict.fromkeys(messages_in(text), words), {}))


def attributes(text):
    [element] = (tag for tag in Page(text, ".html").tags() if tag.name == "fritz-game")
    return read_attributes(element.given)


def test_the_messages_are_whole_and_leave_out_code_figures_and_notation():
    assert set(messages_in(PAGE)) == {"About dice", "Lessons", "Play", "More", "Hold <b>two dice</b>.", "A die"}
    assert messages_in(EXERCISE) == ["Blue", "Red", "Hold", "Yes", "No", "Look: no dice.", "One more"]
    assert messages_in(EXAMPLE) == ["Start", "A roll"]


def test_what_has_no_translation_stays_as_it_is_written():
    source = PAGE + EXERCISE + EXAMPLE
    assert translated(source, ENGLISH) == source.replace("<!-- <p>Comment</p> -->", "")
    assert saying(" ", EXERCISE) == EXERCISE


def test_a_translation_may_move_its_tags_and_all_else_in_it_is_text():
    page = translated(PAGE, Language("de", {"Hold <b>two dice</b>.": "<b>Zwei</b> < drei & mehr", "Play": "Los"}, {}))
    assert "<p><b>Zwei</b> &lt; drei &amp; mehr</p>" in page
    assert '<img src="icon.svg" alt="">Los</a>' in page


@pytest.mark.parametrize("words", ["Zwei", "<b>Zwei", "</b>Zwei<b>", "<b>Zwei</b><script>", '<b id="x">Zwei</b>'])
def test_a_translation_with_other_tags_is_refused(words):
    with pytest.raises(SiteError, match="same tags") as refusal:
        translated(PAGE, Language("de", {"Hold <b>two dice</b>.": words}, {}))
    assert words in unescape(str(refusal.value))


@pytest.mark.parametrize("words", AWKWARD)
def test_no_translation_breaks_an_exercise_or_an_example(words):
    english, exercise = attributes(EXERCISE), attributes(saying(words, EXERCISE))
    assert (exercise.task, exercise.problem.right, exercise.problem.wrong, *exercise.names) == (words,) * 5
    assert exercise.problem.mistakes == tuple(one._replace(words=words) for one in english.problem.mistakes)
    example = attributes(saying(words, EXAMPLE))
    assert [frame.caption for frame in example.example] == [words, words, ""]
    assert example.scenario == attributes(EXAMPLE).scenario


def test_a_name_keeps_its_commas_and_loses_what_is_too_long():
    assert attributes(saying("Blau, hell", EXERCISE)).names == ("Blau, hell", "Blau, hell")
    assert attributes(saying("Blau" * 50, EXERCISE)).names[1].startswith("BlauBlau")
