"""Each catalogue has all of today's messages and no other, with the same places and markup."""

import re

import pytest
from babel.messages.pofile import read_po

from fritz.site.catalogues import Entry, catalogue_folder, entries_of, in_game, in_scripts, places
from fritz.site.messages import COMMAND
from tests.languages import source_entries

each_catalogue = pytest.mark.parametrize("path", sorted(catalogue_folder().glob("*.po")), ids=lambda path: path.stem)


def by_babel(path):
    with path.open(encoding="utf-8-sig") as file:
        return read_po(file, abort_invalid=True)


def markup(text):
    return sorted(re.findall(r"\*\*|\n|</?[a-z][^<>]*>|\$\w+", text))


def faults(entries, sources):
    wanted = {(entry.context, entry.english): entry for entry in sources}
    for entry in entries:
        source, message = wanted.pop((entry.context, entry.english), None), entry.english[0]
        if not source:
            yield f"obsolete: {message!r}"
        elif not all(entry.forms):
            yield f"not translated: {message!r}"
        elif entry.is_fuzzy:
            yield f"fuzzy: {message!r}"
        elif any(any(map(needs, source.files)) != any(map(needs, entry.files)) for needs in (in_game, in_scripts)):
            yield f"used elsewhere now: {message!r}"
        else:
            yield from mismatches(entry)
    yield from (f"missing: {english[0]!r}" for _context, english in wanted)


def mismatches(entry):
    last = entry.english[-1]
    for form in entry.forms:
        # Any form but the last may spell its number out.
        may_lack = {"n"} if form is not entry.forms[-1] else set()
        if (places(form) ^ places(last)) - may_lack:
            yield f"other places than {last!r}: {form!r}"
        if markup(form) != markup(last):
            yield f"other markup or line breaks than {last!r}: {form!r}"


@each_catalogue
def test_a_catalogue_is_whole_and_up_to_date(path):
    catalog = by_babel(path)
    found = [*faults(entries_of(catalog), source_entries()), *(f"obsolete: {one!r}" for one in catalog.obsolete)]
    for message in catalog:
        message.flags.discard("python-format")  # Babel takes "1% of" for a place.
    found += [f"{error}: {message.id!r}" for message, errors in catalog.check() for error in errors]
    advice = f"Run `{COMMAND} {path.stem}`. Then translate what is empty or fuzzy in {path.name}, and mend the rest:"
    assert not found, "\n".join([advice, *found])


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({}, None),
        ({"forms": ("**{name}**: ein Punkt", "**{name}**: {n} Punkte")}, None),
        ({"forms": ("**{name}**: {n} Punkt", "")}, "not translated"),
        ({"is_fuzzy": True}, "fuzzy"),
        ({"english": ("Gone", "Gone")}, "obsolete missing"),
        ({"files": ("assets/js/embed.js",)}, "used elsewhere now"),
        ({"forms": ("**Ada**: {n} Punkt", "**{name}**: {n} Punkte")}, "other places"),
        ({"forms": ("**{name}**: {n} Punkt", "**{name}**: Punkte")}, "other places"),
        ({"forms": ("{name}: {n} Punkt", "**{name}**: {n} Punkte")}, "other markup"),
    ],
)
def test_each_kind_of_fault_is_found(changes, fault):
    english = "**{name}**: {n} point", "**{name}**: {n} points"
    sound = Entry("", english, ("**{name}**: {n} Punkt", "**{name}**: {n} Punkte"), files=("fritz/page.py",))
    found = " ".join(one.partition(":")[0] for one in faults([sound._replace(**changes)], [sound]))
    assert found.startswith(fault) if fault else not found
