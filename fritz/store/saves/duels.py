"""This module upgrades a save with the purpose `challenge` or `daily`, which earlier releases wrote, as it is read."""

import re

from fritz.store.fields import Fields


def upgraded(old: Fields) -> Fields:
    purpose, new = old.values.get("purpose"), {"purpose": "table"}
    if purpose == "daily" and old.one("id", str) != f"daily-{old.one('date', str)[:10]}":
        new["purpose"] = "practice"  # It was a later try.
    elif purpose == "challenge" and len(old.many("seats", dict)) == 1:
        new["events"] = re.sub("enter [^;]*", r"\g<0>;pass", old.one("events", str, default=""))
    return Fields(old.values | new) if purpose in ("challenge", "daily") else old
