"""What a style sheet or a script uses that one of the oldest supported browsers lacks, by MDN's data."""

import json
import re
from functools import cache

from fritz.site.fetching.packages import Package
from fritz.site.styles import OLDEST

MDN = Package(
    "@mdn/browser-compat-data",
    "8.1.9",
    "7d8D9yzVS4ugLbt4clzc5DKU8dq85K0lRebjzpP43GxSr7vYKmczgfuEU+0beimjl5YmnHkcErtolg5t5ttb0A==",
)
# iOS runs the desktop's engine, and differs only in what a touch screen has no use for.
BROWSERS = {name: float(version) for name, version in OLDEST.items() if name != "ios_saf"}


@cache
def data():
    whole = json.loads(MDN.read("data.json"))
    return {"css": whole["css"], "js": whole["api"] | whole["javascript"]["builtins"]}


def is_supported(feature, prefixed=False):
    def holds(entry, version):
        added = re.search(r"[\d.]+", str(entry["version_added"]))
        is_plain = not entry.keys() & {"flags", "alternative_name"} and (prefixed or "prefix" not in entry)
        return added and is_plain and float(added[0]) <= version < float(entry.get("version_removed", "inf"))

    support = feature.get("__compat", {}).get("support")
    listed = {name: entry if isinstance(entry, list) else [entry] for name, entry in (support or {}).items()}
    return not support or all(any(holds(one, BROWSERS[name]) for one in listed[name]) for name in BROWSERS)


def lacking_in_styles(styles):
    css = data()["css"]
    styles = re.sub(r'(?s)/\*.*?\*/|"[^"]*"|url\([^)]*\)|@supports[^{]*', "", styles)
    types = {name: kind for group in css["types"].values() for name, kind in group.items()} | css["types"]
    types |= {"color": css["types"]["color"]["color"]}
    used = {f"@{name}": css["at-rules"].get(name) for name in re.findall(r"@([\w-]+)", styles)}
    for prelude in re.findall(r"([^{};]*)\{", styles):
        if prelude.strip().startswith("@"):
            used |= {f"({name})": css["at-rules"]["media"].get(name) for name in re.findall(r"\(([\w-]+)", prelude)}
        else:
            used |= {f":{name}": css["selectors"].get(name) for name in re.findall(r":(\w[\w-]*)", prelude)}
            used |= {"&": css["selectors"]["nesting"]} if "&" in prelude else {}
    for name, value in re.findall(r"(?<=[{;])\s*([\w-]+)\s*:([^{};]*)(?=[;}])", styles):
        known = css["properties"].get(name, {})
        if not (f"-webkit-{name}:" in styles and is_supported(known, prefixed=True)):
            used[name] = known
        if is_supported(known):
            used |= {f"{name}: {word}": known.get(word) for word in re.findall(r"(?<![\w-])[a-z][\w-]*", value)}
        used |= {f"{call}()": types.get(call) for call in re.findall(r"([\w-]+)\(", value)}
        used |= {unit: css["types"]["length"].get(unit) for unit in re.findall(r"(?<![\w#])[\d.]+([a-z]+)\b", value)}
    return {name for name, feature in used.items() if feature and not is_supported(feature) and name[0] != "-"}


@cache
def _members():
    """Whether each name of a method or property is supported on any interface."""
    members = {}
    for interface in data()["js"].values():
        for key, feature in interface.items():
            name = key.removesuffix("_static")
            members[name] = members.get(name, False) or is_supported(feature)
    return members


def lacking_in_script(script):
    """By name alone: a member passes if some interface has a supported one of that name, or if it is behind `?.`."""
    known = data()["js"]
    script = re.sub(r'(?s)/\*.*?\*/|(?<!:)//[^\n]*|"[^"\n]*"', "", script)
    interfaces = {name for name in re.findall(r"\b[A-Z]\w+", script) if not is_supported(known.get(name, {}))}
    statics = {
        f"{owner}.{name}"
        for owner, name in re.findall(r"\b([A-Z]\w+)\.(\w+)\(", script)
        if not is_supported(known.get(owner, {}).get(f"{name}_static") or known.get(owner, {}).get(name, {}))
    }
    calls = {f".{name}" for name in re.findall(r"\.(\w+)\(", script) if not _members().get(name, True)}
    guarded = set(re.findall(r"globalThis\.(\w+)", script))
    return (interfaces - guarded) | statics | calls
