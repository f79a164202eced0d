from fritz.language import _
from fritz.shell.html import Html, tag


def figures(sentences: tuple[str, ...], key: str) -> Html | None:
    """Draw figures that a tap unfolds. They stay open for as long as `key` stays the same."""
    if not sentences:
        return None
    lines = tag("ul", (tag("li", figure) for figure in sentences))
    return tag("details", [tag("summary", _("The figures")), lines], "further", id=f"figures-{key}")
