"""Hypothesis strategies for input that is nearly right, which gets further into a reader than noise does."""

from hypothesis import strategies as st

JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)


@st.composite
def mangled(draw, text):
    """The text with one short stretch cut out or replaced."""
    start = draw(st.integers(0, len(text)))
    letters = st.sampled_from(sorted(set(text))) | st.characters()
    return text[:start] + draw(st.text(letters, max_size=2)) + text[start + draw(st.integers(0, 2)) :]


@st.composite
def with_one_field_changed(draw, fields):
    return fields | {draw(st.sampled_from(sorted(fields))): draw(JSON_VALUES)}
