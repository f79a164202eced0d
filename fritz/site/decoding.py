"""This module turns the bytes of a person's file into text. It guesses no code page."""

from json import detect_encoding

NOT_UTF_8 = "is not UTF-8. Save it as UTF-8, and try again."


def decode(data: bytes, errors: str = "strict") -> str:
    """Read UTF-8, or the UTF-16 or UTF-32 that the first bytes announce. Raise ValueError with the line of a fault."""
    try:
        return data.decode(detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding).count("\n") + 1
        raise ValueError(f"line {line}: the file {NOT_UTF_8}") from None
