from collections.abc import Callable
from typing import Generic, TypeVarTuple

Arguments = TypeVarTuple("Arguments")


class Signal(Generic[*Arguments]):
    """A signal calls its listeners at once, in the order in which they subscribed."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[*Arguments], object]] = []

    def subscribe(self, listener: Callable[[*Arguments], object]) -> Callable[[], None]:
        """Add a listener, and return the function that removes it again."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def send(self, *arguments: *Arguments) -> None:
        for listener in [*self._listeners]:
            if listener in self._listeners:  # An earlier listener may have removed it.
                listener(*arguments)
