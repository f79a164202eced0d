"""This module makes one log of two copies of a game, such as those of an import, a link or a second tab."""

from fritz.match.log import Log
from fritz.values import replace


def continues(longer: str, shorter: str) -> bool:
    """Tell whether one text of events begins with all the events of another."""
    return not shorter or f"{longer};".startswith(f"{shorter};")


def merge(ours: Log, theirs: Log) -> Log | None:
    """Return the longer log, seen from our side, if it continues the shorter. Return None if the two differ."""
    alone, duel = sorted((ours, theirs), key=lambda log: len(log.names))
    if alone.setup.is_alone and not duel.setup.is_alone and alone.setup.dice == duel.setup.dice:
        # An unfinished duel of an earlier release goes on as a game for one.
        return alone._replace(id=ours.id) if 2 * alone.events.count("enter") >= duel.events.count("enter") else None
    longer, shorter = (theirs, ours) if len(theirs.events) > len(ours.events) else (ours, theirs)
    is_alike = (ours.setup.start, len(ours.names)) == (theirs.setup.start, len(theirs.names))
    dice = longer.setup.dice.merged(shorter.setup.dice)
    if not (is_alike and dice and continues(longer.events, shorter.events)):
        return None
    named = ours if ours.events or ours.setup.me != theirs.setup.me else longer
    named = theirs if theirs.renamed > ours.renamed else named
    reviewed = shorter if shorter.events == longer.events and not longer.accuracy else longer
    return longer._replace(
        id=ours.id,
        setup=replace(ours.setup, dice=dice),
        names=named.names,
        renamed=named.renamed,
        final=max(ours.final, theirs.final),
        hinted=tuple(sorted({*ours.hinted, *theirs.hinted})),
        accuracy=reviewed.accuracy,
        slips=reviewed.slips,
        errors=reviewed.errors or (shorter.errors if shorter.events == longer.events else ()),
    )
