"""The tutorial, the sheets and the licences in each language."""

import re
from html import unescape

import pytest

from fritz.assets import source_root
from fritz.authoring.findings import findings
from fritz.cli.elements import Page
from fritz.language import speaking
from fritz.site.building.licences import licences_page
from fritz.site.catalogues import catalogues, pseudo_catalogue
from fritz.site.marked_html import translated
from fritz.site.paper.sheets import sheet_files
from tests.site.test_tutorial import SOURCES

ROOT = source_root()
CODES = [catalogue.code for catalogue in catalogues()]
PSEUDO = pseudo_catalogue(entry for catalogue in catalogues() for entry in catalogue.entries).language()
WORDED = {"names", "task", "right", "wrong", "mistakes", "example"}


def elements(text):
    return [tag.given for tag in Page(text, ".html").tags() if tag.name == "fritz-game"]


def english_in(page):
    """The pseudo-language has no plain letter."""
    page = re.sub(r"(?s)<(script|style|pre|code)\b.*?</\1>|\$\w+", "", page)
    said = re.findall(r'\s(?:alt|aria-label|names|task|right|wrong)="([^"]*)"', page)
    said += re.findall(r"\{(.*?)\}", " ".join(re.findall(r'example="([^"]*)"', page)))
    said += re.findall(r":([^|]*)", "|".join(re.findall(r'mistakes="([^"]*)"', page)))
    text = re.sub(r"<[^>]*>|\{\w+\}", " ", page)
    return set(re.findall(r"[A-Za-z]{2,}", unescape(" ".join([text, *said]))))


@pytest.mark.parametrize("catalogue", catalogues(), ids=CODES)
def test_the_translated_lessons_are_the_same_lessons_and_have_no_fault(catalogue):
    source = "".join(SOURCES.values())
    for english, lesson in zip(elements(source), elements(translated(source, catalogue.language())), strict=True):
        assert {name for name in english if english[name] != lesson[name]} <= WORDED
        assert [found for found in findings(lesson) if found.is_fault] == []


def test_no_english_is_left_in_the_tutorial():
    for path in (ROOT / "assets" / "learn").glob("*.html"):
        assert english_in(translated(path.read_text("utf-8"), PSEUDO)) == set(), path.name
    assert {"Blue", "Roll", "Trio", "sheet"} <= english_in(SOURCES["fritz"])


def test_no_english_is_left_on_the_sheets_and_a_language_without_pdfs_has_a_button_to_print():
    with speaking(PSEUDO):
        files = sheet_files(ROOT, ROOT / "assets" / "artwork", str)
    assert list(files) == ["sheets/fritz.html", "sheets/yatzy.html"]
    for page in map(bytes.decode, files.values()):
        assert english_in(page) == set()
        assert '<button class="print">' in page
        assert ".pdf" not in page


def test_only_names_are_left_in_english_on_the_licences_page():
    with speaking(PSEUDO):
        page = licences_page(ROOT)
    assert english_in(re.sub("<summary>.*?</summary>", "", page)) == {"Fritz"}
    assert not english_in(page) & {"and", "in", "from", "libraries"}


def test_each_page_holds_every_language_with_its_pictures_and_the_licence_texts_once(built):
    pages = [path for path in built if re.fullmatch(r"(learn/\w+|sheets/\w+|licences)\.html", path)]
    assert len(pages) == 7
    for path in pages:
        assert re.findall(r'<template lang="(.*?)"', built[path].decode()) == CODES
    pictures = re.findall(r'src="(pictures/.*?)"', built["learn/yatzy.html"].decode())
    assert len({f"learn/{path}" for path in pictures} & built.keys()) == 6 * (1 + len(CODES))
    assert ">Blau<" in built["learn/pictures/de/yatzy-tray.svg"].decode()
    assert built["licences.html"].count(b"Mozilla Public License Version 2.0") == 1
