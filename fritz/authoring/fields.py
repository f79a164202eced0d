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
        **_writing(code),
    )


def text_area(name: str, value: str, placeholder: str = "", *, code: bool = False, rows: int = 2) -> Html:
    style, content = "typed code" if code else "typed", ["\n", value]  # HTML drops a text area's first line end.
    return tag("textarea", content, style, name=name, rows=rows, placeholder=placeholder or None, **_writing(code))


def _writing(code: bool) -> dict[str, str]:
    return {"lang": "en", "dir": "ltr", "spellcheck": "false", "autocapitalize": "none"} if code else {"dir": "auto"}


def labelled(label: Content, field: Content, help_text: Content = None) -> Html:
    return tag("div", [tag("label", [tag("span", label), field]), help_text], "labelled")


def help_text(words: Content) -> Html:
    return tag("p", words, "quiet")
