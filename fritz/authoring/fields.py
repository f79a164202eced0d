from fritz.shell.html import Content, Html, tag

MAX_TYPED = 200_000


def text_field(name: str, value: str, placeholder: str = "", *, label: str | None = None, code: bool = False) -> Html:
    """Draw a text field. `data-shown` changes the markup with the text, so that Undo reaches a typed-in field."""
    return tag(
        "input",
        classes="typed code" if code else "typed",
        name=name,
        value=value,
        data_shown=value,
        placeholder=placeholder or None,
        aria_label=label,
        maxlength=MAX_TYPED,
        autocomplete="off",
        **_text_attributes(code),
    )


def text_area(name: str, value: str, placeholder: str = "", *, code: bool = False, rows: int = 2) -> Html:
    style = "typed code" if code else "typed"
    # HTML drops a line end that a text area starts with.
    return tag(
        "textarea",
        ["\n", value],
        style,
        name=name,
        rows=rows,
        placeholder=placeholder or None,
        **_text_attributes(code),
    )


def _text_attributes(code: bool) -> dict[str, str]:
    return {"lang": "en", "dir": "ltr", "spellcheck": "false", "autocapitalize": "none"} if code else {"dir": "auto"}


def labelled(label: Content, field: Content, help_text: Content = None) -> Html:
    return tag("div", [tag("label", [tag("span", label), field]), help_text], "labelled")


def help_text(words: Content) -> Html:
    return tag("p", words, "quiet")


def folded(summary: str, content: Content, name: str) -> Html:
    return tag("details", [tag("summary", summary), tag("div", content, "stack")], id=f"folded-{name}")
