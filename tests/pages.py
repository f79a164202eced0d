"""Pages of Markdown for `fritz check`. e2e/element/test_renderers.py confirms their verdicts with real renderers."""

from fritz.exercises.excerpt import as_element

AWKWARD = "<b x='1'>\"Ü\" &amp; `a` \\{ [b](c) {{ d }} {% e %} ${f} ={g} *h* | 50% + #1"
GAME = '<fritz-game game="yatzy"></fritz-game>'


def example(between):
    return f'<fritz-game example="+12223;{between}mark trio">\n</fritz-game>'


def task(words):
    return f'<fritz-game task="{words}"></fritz-game>'


SOUND = [
    GAME,
    f"Try {GAME} now.",
    f"# Heading\n{GAME}",
    f"> {GAME}",
    f"1. A list\n\n    {GAME}",
    f"A paragraph\n    {GAME}",
    f"A sample:\n\n    <fritz-game game='chess'>\n\n{GAME}",
    f"```html\n<fritz-game game='chess'>\n```\n\n`<fritz-game>` is\n{GAME}",
    f"<details>\n<summary>More</summary>\n\n{GAME}\n\n</details>",
    example("\n  "),
    "> " + example("\n> ").replace("\n<", "\n> <"),
    task("One *two* _three_ & [four] \\, `five"),
    task("One\n    - two"),
    task("1 > 0 <b>a</b> \\{"),
    "<div>\n" + task("1 > 0 `a` \\{ [b](c)\n- d") + "\n</div>",
    as_element({"task": AWKWARD, "example": "+12223 {a \\} b};\n    mark trio", "readonly": ""}, "/fritz/"),
]
"""Each of these pages has one game, which every renderer passes on unchanged."""

FAULTY = [
    (example("\n\n  "), 2, "a blank line ends the tag in Markdown; take it out"),
    ("<div>\n" + example("\n\n") + "\n</div>", 3, "take it out"),
    ('<fritz-game\n  game="yatzy"\n></fritz-game>', 3, "join it to the line above"),
    (task("One\n- two"), 2, "join it"),
    (task("One\n# two"), 2, "join it"),
    (task("One\n===\n"), 2, "join it"),
    (task("<https://example.org>"), 1, "write &#60; for it, or put it inside a <div>"),
    (task("One\n`two`"), 2, "write &#96;"),
    (task("[One](two)"), 1, "write &#91;"),
    (example("  \n  "), 1, "the spaces that end this line; take them out"),
    ('<fritz-game game="yatzy"task="One"></fritz-game>', 1, "put a space between attributes"),
    (f"<div>\n\n    {GAME}\n\n</div>", 3, "as code; take out either"),
    ('<fritz-game game="yatzy" />\n\n## Next', 1, "end it with </fritz-game>"),
]
"""At least one renderer breaks each of these. A page comes with the line of its fault, and a part of the message."""
