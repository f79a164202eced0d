"""This module upgrades a save of format 1 as it is read. The stored text is rewritten only when its game changes."""

from fritz.games.registry import LEVELS
from fritz.store.fields import Fields, damaged

_PURPOSES = {
    "together": "game",
    "computer": "game",
    "scorepad": "game",
    "practice": "practice",
    "daily": "daily",
    "solo": "challenge",
    "reply": "challenge",
    "result": "challenge",
}


def upgraded(old: Fields) -> Fields:
    """Return the fields of a save of format 1 as format 2 has them."""
    mode = old.one("mode", str, _PURPOSES.__contains__)
    level, script = old.one("level", str, LEVELS.__contains__, ""), old.one("script", str, default="")
    if mode in ("reply", "result") and not script:
        raise damaged("script")
    second = {"kind": "computer", "level": level} if level else {"kind": "here"}
    if script:
        second = {"kind": "recorded", "script": script, "level": level or "casual"}
    seats = [{"kind": "elsewhere" if mode == "result" else "here"}, second][: 1 if mode == "solo" else 2]
    seeded = {"kind": "seeded", "seed": old.values.get("seed", ""), "fixed": old.values.get("fixed_dice", [])}
    helped = [seat for seat, player in enumerate(seats) if player["kind"] in ("here", "elsewhere")]
    new: dict[str, object] = {
        "purpose": _PURPOSES[mode],
        "seats": seats,
        "names": [*old.many("names", str, sizes=(2,))[: len(seats)]],
        "me": int(mode == "result"),
        "dice": {"kind": "real"} if mode == "scorepad" else seeded,
        "hints": helped if old.one("hints", bool, default=False) else [],
        "faces": old.values.get("table", ""),
    }
    if isinstance(summary := old.values.get("summary"), dict):
        new["summary"] = _summary(summary, old, mode)
    return Fields(old.values | new)


def _summary(summary: dict[str, object], old: Fields, mode: str) -> dict[str, object]:
    events, start = f";{old.one('events', str, default='')}", old.one("start", str)
    hides_turns = mode != "solo" and start.startswith("yatzy")
    turns = sum(events.count(f";{verb}") for verb in ("mark", "collect", "penalty", "pips", "enter"))
    passes = events.count(";pass")
    first = int(start.split()[3:4] == ["2"])
    swaps = (passes + 1) // 2 if mode in ("together", "practice") and "level" not in old.values else passes
    new = summary | {
        "mover": 0 if mode == "solo" else (first + (swaps if hides_turns else turns)) % 2,
        "resigned": ";resign" in events,
        "turns": passes - passes % 2 if hides_turns else turns,
        "computer_faces": summary.get("away_faces"),
    }
    if hides_turns and summary.get("over") is False and (passes % 2 or not events.endswith(";pass")):
        # These counts took in a turn that is still hidden. The next move makes them anew.
        new |= {"faces": [0] * 6, "computer_faces": [0] * 6}
    return new
