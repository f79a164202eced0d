"""The one way in which two copies of a game become one. Import, links and a second tab all use it."""

from fritz.match.log import Log


def merge(ours: Log, theirs: Log) -> Log | None:
    """The longer log if it continues the shorter, seen from our side. None if they were played on differently."""
    if (ours.setup.start, ours.setup.dice) != (theirs.setup.start, theirs.setup.dice):
        return None
    if len(ours.names) != len(theirs.names):
        return None
    longer, shorter = (theirs, ours) if len(theirs.events) > len(ours.events) else (ours, theirs)
    if shorter.events and not f"{longer.events};".startswith(f"{shorter.events};"):
        return None
    return longer._replace(
        id=ours.id,
        setup=ours.setup,
        names=ours.names if ours.events else longer.names,
        final=max(ours.final, theirs.final),
        hinted=tuple(sorted({*ours.hinted, *theirs.hinted})),
        accuracy=longer.accuracy or (shorter.accuracy if shorter.events == longer.events else ()),
    )
