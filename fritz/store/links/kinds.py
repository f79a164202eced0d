"""This lists the kinds of link with their versions. The page must recognise a link before `codes.py` has loaded."""

VERSIONS = {"table": 1, "challenge": 1, "result": 1, "game": 2, "join": 1, "turn": 2}
