"""Each check passes a sound screen, and finds the fault when a style spoils that screen."""

from e2e.layout.stage import drawn
from tests.app.fake_tab import Tab
from tests.support import fritz_text

SPOILED = [
    ("mainButton", ".sheet { min-height: 700px }", "is out of sight"),
    ("mainButton", ".dock { height: 150px; overflow: hidden }", "is out of sight"),
    ("mainButton", ".bar { display: none }", "it is hidden"),
    ("cutText", ".status { min-height: 0; height: 6px; overflow: hidden }", "is cut by .status"),
    ("cutText", ".roll { max-width: 20px; white-space: nowrap }", "is cut by .button"),
    ("cutText", ".status { translate: -200px }", "is cut by the window"),
    ("coveredControls", "#app .screen > .notice { position: fixed; top: 150px }", "is covered by .notice"),
    (
        "coveredControls",
        ".sheet { min-height: 900px !important } .bar { margin-top: -40px }",
        "“Roll 1 left” is covered",
    ),
    ("sideways", ".dock { width: 500px }", "scrolls sideways"),
    ("tooSmall", ".icon-button { width: 30px }", "is only 30 by 44"),
    ("spilling", ".score b { min-width: 200px }", "spills over"),
    ("gameOutOfSight", ".sheet { min-height: 700px }", ".bar ends below the window"),
    ("scrolls", ".sheet { min-height: 700px }", "the page scrolls"),
    ("underTheHint", ".hints { margin-top: -40px }", ".paper lies under the hint"),
]


def test_each_check_can_fail(new_stage):
    tab = Tab(f"position={fritz_text('44455', rolls=2)}")
    game = drawn("a game", tab)
    hint = drawn("a hint", tab.tap("hint").wait(2))
    notice = drawn("a notice", tab.tap("hint").follow_link("position=fritz"))
    tab.host.shut()

    stage = new_stage()
    assert {check for check, _style, _fault in SPOILED} == set(stage.page.evaluate("Object.keys(checks)"))
    for check, style, fault in SPOILED:
        screens = [{"coveredControls": notice, "underTheHint": hint}.get(check, game)]
        assert stage.faults(screens, check) == []
        spoiling = stage.page.add_style_tag(content=style)
        assert fault in "\n".join(stage.faults(screens, check)), style
        spoiling.evaluate("style => style.remove()")
