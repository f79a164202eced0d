"""A stand-in for each `color-mix()`, which Firefox 112 lacks and no tool can work out while it holds a `var()`."""

import re

from fritz.site.css.calls import rewrite_calls, without_comments

# A property that is `initial` gives way to the fallback of its `var()`. One that is empty hides it.
SWITCHES = """
:root, :host { --mixed: initial; --premixed: ; }
@supports not (color: color-mix(in srgb, red, red)) { :root, :host { --mixed: ; --premixed: initial; } }
"""


def with_premixed_colours(styles: str) -> str:
    """Each mix gets a twin of the default colours, which Lightning CSS works out. A browser uses one of the two."""
    styles = without_comments(styles)
    root_rules = "".join(re.findall(r":root\b[^{}]*\{([^{}]*)", styles))
    defaults = dict(reversed(re.findall(r"(--[\w-]+)\s*:([^;]*)", root_rules)))

    def literal(colour: str) -> str:
        return rewrite_calls(re.sub("(?i)currentcolor", "var(--ink)", colour), "var", value_of)

    def value_of(arguments: str) -> str:
        name, _, fallback = (part.strip() for part in arguments.partition(","))
        # What differs from place to place, such as a player's ink, is taken to be the plain ink.
        return literal(defaults.get(name) or fallback or defaults.get("--ink", "gray"))

    def with_twin(arguments: str) -> str:
        # A host's own colour has no default. The unknown property makes the value invalid, so a fallback takes over.
        is_the_hosts = re.search(r"var\(--(fritz|host)-[\w-]+\)", arguments)
        twin = "var(--no-twin)" if is_the_hosts else f"color-mix({literal(arguments)})"
        return f"var(--mixed, color-mix({arguments})) var(--premixed, {twin})"

    return rewrite_calls(styles, "color-mix", with_twin) + SWITCHES if "color-mix(" in styles else styles
