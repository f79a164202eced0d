"""The screens of play on two devices are whole on every phone, in every language."""

import pytest

from e2e.layout.stage import drawn
from e2e.layout.test_random_play import CHECKS, PHONES
from fritz.language import speaking
from fritz.site.catalogues import language_named
from tests.app.fake_relay import FakeRelay
from tests.app.fake_tab import Tab
from tests.app.friends import link_on, other_device, resigned, settle, take_turn

LONG_NAME = "Alexandra-Victoria von Hohenlohe"


def friends_screens(game):
    relay, screens, tabs = FakeRelay(), [], []

    def open_tab(*arguments, **options):
        tabs.append(Tab(*arguments, **options))
        return tabs[-1]

    def see(name, tab):
        screens.append(drawn(f"{game}: {name}", tab))
        return tab

    ada = open_tab()
    ada.host.broker, ada.host.suggested_relay = relay, relay.url
    see("invite", ada.follow_link(f"invite/{game}")).fill(own_name=LONG_NAME, way="live")
    see("typed relay", ada.fill(relay_kind="typed"))
    see("public relay", ada.fill(relay_kind="public"))
    ben = open_tab(link_on(see("invited", ada.tap("submit"))))
    ben.host.broker = relay
    see("answer", ben.fill(own_name="Ben", way="live")).tap("submit")
    settle(ada, ben).press("r")
    see("watching", settle(ben, ada))
    see("after my turn", take_turn(ada, others=[ben]))
    see("reactions", ada.tap("menu", "show_reactions")).tap_first("react")
    see("reaction", settle(ben, ada))
    relay.down()
    see("relay down", take_turn(settle(ben, ada)).wait(3))
    copy = see("no seat", other_device(open_tab, ada))
    see("invite again", copy.tap("invite_again"))
    see("wrong browser", open_tab(link_on(ben)))
    see("ending", resigned(ben).wait(3))
    see("start screen", ben.tap("home"))
    for tab in tabs:
        tab.host.shut()
    return screens


@pytest.mark.parametrize("code", ["en", "de", "sv"])
def test_the_friends_screens_are_whole(new_stage, code):
    with speaking(language_named(code)):
        screens = [*friends_screens("short"), *friends_screens("yatzy")]
    stage = new_stage()
    faults = [fault for size in PHONES for fault in stage.resize(*size).faults(screens, *CHECKS)]
    assert not faults, "\n".join(faults)
