"""This module puts the colours of site.toml into a style sheet."""

from fritz.site.css.calls import rewrite_calls
from fritz.site.identity import identity


def in_own_colours(styles: str) -> str:
    """Make the site's colours the defaults in each `var(--fritz-NAME, default)`. A host page can still set its own."""
    own = {f"--fritz-{name}": f" light-dark({light}, {dark})" for name, (light, dark) in identity().colours.items()}

    def recoloured(arguments: str) -> str:
        name, comma, default = arguments.partition(",")
        return f"var({name}{comma}{(comma and own.get(name.strip())) or rewrite_calls(default, 'var', recoloured)})"

    return rewrite_calls(styles, "var", recoloured)
