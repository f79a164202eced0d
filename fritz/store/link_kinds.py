"""The kinds of link. They stand apart from `codes.py`, since the page must know one before that has loaded."""

VERSIONS = {"challenge": 1, "result": 1, "game": 2, "turn": 1}
