from tests.app.steps import import_file


def sent(tab, action):
    return tab.tap_first(action).tap("copy").host.clipboard


def test_without_a_public_address_it_is_a_code_to_paste(open_tab):
    tab = open_tab().start().tap("roll", "menu")
    tab.host.public_url = ""
    code = sent(tab, "send_game")
    other = open_tab().start_other("paste_code").fill(code=code[:-9]).tap("submit")
    assert "cut short or altered" in other.text
    other.fill(code=code).tap("submit")
    assert (other.position, other.session.library.saves()) == (tab.position, [])


def test_a_link_from_a_later_version_says_so_and_stays_in_the_address(open_tab):
    tab = open_tab("table=2.abc")
    assert ("later version" in tab.text, tab.address) == (True, "table=2.abc")


def test_export_and_import_through_the_record(open_tab):
    home = open_tab().start().tap("roll", "menu", "ask_resign", "resign 0", "home").start().tap("home")
    data = home.tap("menu", "history", "export").host.downloaded
    assert "browsers can clear" in home.text
    tab = open_tab().tap("menu", "history")
    assert "Nothing was changed" in import_file(tab, data.replace(b"resign 1", b"mark 4, mark 4")).text
    assert not tab.session.library.games()
    assert "Imported 1 game." in tab.tap("import_the_rest").text
    assert "Imported 1 game. 1 was here already." in import_file(tab, data).text
    assert tab.storage == {key: text for key, text in home.storage.items() if key != "last"}
