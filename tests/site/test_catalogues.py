"""Reading, shipping and updating the catalogues."""

import asyncio
import gettext
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from fritz.assets import source_root
from fritz.language import (
    ENGLISH,
    Language,
    _,
    cached_per_language,
    current_language,
    ngettext,
    pgettext,
    speaking,
    use_language,
)
from fritz.site import SiteError, messages
from fritz.site.building.scripts import Scripts
from fritz.site.catalogues import (
    PSEUDO_VARIABLE,
    catalogue_folder,
    catalogues,
    language_files,
    language_named,
    languages,
)
from fritz.site.pseudo import stretched
from tests.languages import source_entries

RULE = "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
POLISH = rf"""# Polish
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=({RULE});\n"

#: fritz/language.py
msgctxt "this language"
msgid "English"
msgstr "Polski"

#. A comment
#: fritz/page.py:12 assets/js/embed.js
msgid ""
"Say \"{{word}}\"\n"
"twice"
msgstr "Powiedz "
"\"{{word}}\"\n</script>\\"

#: fritz/page.py
msgid "{{n}} point"
msgid_plural "{{n}} points"
msgstr[0] "{{n}} punkt"
msgstr[1] "{{n}} punkty"
msgstr[2] "{{n}} punktów"

#, fuzzy, python-brace-format
#| msgid "Toss"
msgid "Roll"
msgstr "Rzuć {{what}}"
msgid "Undo"
msgstr ""

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Nie ma"

#: assets/learn/fritz.html fritz/site/paper/sheets.py
msgid "Lesson"
msgstr "Lekcja"
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Sources whose only catalogue is a small Polish one."""
    for module in ("catalogues", "messages"):
        monkeypatch.setattr(f"fritz.site.{module}.source_root", lambda: tmp_path)
    catalogue_folder().mkdir(parents=True)
    (catalogue_folder() / "pl.po").write_text(POLISH, "utf-8")
    return catalogue_folder()


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", " \r\n  "), ("utf-16", "\r\n"), ("utf-8", "\r")])
def test_a_byte_order_mark_other_line_ends_and_indents_change_nothing(folder, encoding, end):
    plain = catalogues()
    (folder / "pl.po").write_bytes(POLISH.replace("\n", end).encode(encoding))
    assert catalogues() == plain


def test_one_file_adds_a_language_and_what_it_lacks_stays_english(folder):
    assert {code: language.name for code, language in languages().items()} == {"en": "English", "pl": "Polski"}
    with speaking(languages()["pl"]):
        assert _('Say "{word}"\ntwice', word="tak") == 'Powiedz "tak"\n</script>\\'
        assert [_("Roll"), _("Undo"), _("Gone"), _("English")] == ["Roll", "Undo", "Gone", "English"]
        assert pgettext("elsewhere", "Lesson") == "Lesson"
        assert [ngettext("{n} box", "{n} boxes", n) for n in (0, 1, 2)] == ["0 boxes", "1 box", "2 boxes"]


def test_plurals_follow_the_catalogues_rule_for_any_number(folder):
    with speaking(Language.from_bytes(language_files()["language/pl.json"])):
        for n in [*range(430), 1001, 1012, 1022, 10**6 + 2]:
            assert ngettext("{n} point", "{n} points", n) == f"{n} punkt{('', 'y', 'ów')[gettext.c2py(RULE)(n)]}"
    assert ngettext("{n} point", "{n} points", 1022) == "1,022 points"


def test_each_part_of_the_site_gets_only_its_own_messages(folder):
    [(name, file)] = language_files().items()
    script = Scripts(source_root()).bundle("start/early.js")
    assert name == "language/pl.json"
    assert [word in file.decode() for word in ("Powiedz", "punkty", "Lekcja")] == [True, True, False]
    assert [word in script for word in ("Polski", "Powiedz", "punkty", "Lekcja")] == [True, True, False, False]
    assert "</script" not in script


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('"Polski"', '"Pol"ski"', "line 10: expected msgid"),
        ('"Polski"', '"Polski', "line 10: expected msgid"),
        ('msgstr "Lekcja"', "", "line 39: missing msgstr for msgid 'Lesson'."),
        ('msgstr "Lekcja"', 'msgstring "Lekcja"', "line 40: Unknown or misformatted keyword."),
        ("nplurals=3", "nplurals=2", "line 21: msg has more translations than num_plurals"),
        (
            "{n} punkty",
            "{liczba} punkty",
            "line 21: the translation has the place {liczba}, which the English has not.",
        ),
        ("{n} punkty", "{n.real} punkty", "line 21: the translation has the place {n.real}"),
        ("{n} punkty", "{n!x} punkty", "line 21: the translation has the place {n!x}"),
        ("{n} punkty", "{n punkty", "line 21: a brace in this message lacks its partner."),
        ("Plural-Forms", "Plurals", "line 21: msg has more translations than num_plurals"),
        ("n==1 ?", "n=1 ?", "the rule in Plural-Forms cannot be read"),
        ("1 : 2", "1 : 3", "the rule in Plural-Forms gives more than 3 forms."),
    ],
)
def test_a_damaged_catalogue_is_refused_with_its_file_and_line(folder, old, new, error):
    (folder / "pl.po").write_text(POLISH.replace(old, new), "utf-8")
    with pytest.raises(SiteError, match=re.escape(f"pl.po, {error}")):
        languages()


def test_another_encoding_or_a_strange_name_is_refused(folder):
    (folder / "pl.po").write_text(POLISH, "iso-8859-2")
    with pytest.raises(SiteError, match=r"pl\.po, line 25: the file is not UTF-8"):
        languages()
    (folder / "pl.po").rename(folder / "polish.po")
    with pytest.raises(SiteError, match=r"polish\.po must be named after a language"):
        languages()


def test_a_tag_finds_the_nearest_language(folder):
    (folder / "pt_BR.po").write_text(POLISH, "utf-8")
    found = [language_named(tag).code for tag in ("pl-PL", " PL ", "pt_br", "pt-PT", "en-US")]
    assert found == ["pl", "pl", "pt-BR", "pt-BR", "en"]
    with pytest.raises(ValueError, match=r"no language 'plx'\. There are en, pl, pt-BR\."):
        language_named("plx")


def test_the_pseudo_language_joins_a_build_on_request(folder, monkeypatch):
    monkeypatch.setenv(PSEUDO_VARIABLE, "1")
    assert list(language_files()) == ["language/pl.json", "language/qps.json"]
    assert languages()["qps"].messages["Undo"] == "Úñđóúñ"
    assert stretched('<a href="x">{name}</a> &amp; **Roll**').startswith('<a href="x">{name}</a> &amp; **Ŕóĺĺ')


def test_the_pseudo_language_is_two_fifths_longer():
    plain = [entry.english[0] for entry in source_entries() if not re.search("[{<]", entry.english[0])]
    assert 1.38 < len("".join(map(stretched, plain))) / len("".join(plain)) < 1.42


def test_the_command_starts_a_catalogue_and_keeps_it_up_to_date(folder, tmp_path, capsys):
    source, finnish = tmp_path / "fritz" / "page.py", folder / "fi.po"
    source.parent.mkdir()
    source.write_text('# Translators: A button.\n_("Roll the dice")\n_("Undo")\nngettext("{n} die", "{n} dice", 2)\n')
    assert messages.main(["FI"]) == 0
    assert "fi.po: 3 messages, 3 to translate, 0 fuzzy" in capsys.readouterr().out
    assert '#. A button.\n#: fritz/page.py\nmsgid "Roll the dice"' in finnish.read_text()
    finnish.write_text(finnish.read_text().replace('the dice"\nmsgstr ""', 'the dice"\nmsgstr "Heitä"'), "utf-8")
    before = finnish.read_bytes()
    assert messages.main(["fi"]) == 0
    assert finnish.read_bytes() == before
    assert languages()["fi"].messages == {"Roll the dice": "Heitä"}

    source.write_text('_("Roll the dice!")\n')
    assert messages.main([]) == 0
    assert [entry[1:4] for entry in catalogues()[0].entries] == [(("Roll the dice!",), ("Heitä",), True)]


def test_the_command_refuses_a_strange_code_and_leaves_a_damaged_catalogue_alone(folder, capsys):
    assert [messages.main([code]) for code in ("klingon!", "en")] == [1, 1]
    assert "'klingon!' is not the code of a language" in capsys.readouterr().err
    (folder / "pl.po").write_text(damaged := POLISH.replace('"Polski"', "Polski"), "utf-8")
    assert messages.main([]) == 1
    assert "pl.po, line 10" in capsys.readouterr().err
    assert [(path.name, path.read_text("utf-8")) for path in folder.iterdir()] == [("pl.po", damaged)]


def test_jobs_keep_their_language_and_follow_its_changes():
    german, swedish = Language("de", {"Roll": "Würfeln"}, {}), Language("sv", {"Roll": "Slå"}, {})
    cached, said = cached_per_language(4)(_), []

    async def job(then=None):
        said.append(cached("Roll"))
        await asyncio.sleep(0)
        if then:
            use_language(then)
        await asyncio.sleep(0)
        said.append(cached("Roll"))

    async def elements():
        with speaking(german):
            jobs = [asyncio.ensure_future(job()), asyncio.ensure_future(job(then=swedish))]
        await asyncio.gather(*jobs, job())

    with ThreadPoolExecutor() as threads:  # This one may hold Playwright's loop.
        threads.submit(asyncio.run, elements()).result()
    assert said == ["Würfeln", "Würfeln", "Roll", "Slå", "Slå", "Roll"]
    assert current_language() is ENGLISH
