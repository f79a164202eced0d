"""`Value` is a base class for small frozen values that are cheap to define.

A dataclass takes milliseconds to define in a browser, and the page defines scores of values as it starts. Named tuples
are quick, but two of different classes can be equal.
"""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import ClassVar, Never, TypeVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Value:
    """A subclass's annotations are its fields, as in a frozen dataclass. Wrong arguments raise `TypeError`."""

    _fields: ClassVar[tuple[str, ...]] = ()
    _defaults: ClassVar[dict[str, object]] = {}
    _values: ClassVar[Callable[["Value"], object]] = staticmethod(lambda value: ())

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if own := tuple(cls.__annotations__):
            cls._fields = tuple(dict.fromkeys(cls._fields + own))  # A subclass may declare a field again.
            cls._defaults = cls._defaults | {name: vars(cls)[name] for name in own if name in vars(cls)}
            cls._values = attrgetter(*cls._fields)
            type.__setattr__(cls, "__match_args__", cls._fields)

    def __init__(self, *values: Never, **named: Never) -> None:
        fields = self.__dict__
        fields |= self._defaults
        if values:
            fields |= zip(self._fields, values)  # noqa: B905
        fields |= named
        count = len(self._fields)
        if len(fields) != count or len(values) > count or (named and named.keys() - self._fields[len(values) :]):
            raise TypeError(f"{type(self).__name__} {self._wrong_arguments(len(values), named)}")
        self.__post_init__()

    def _wrong_arguments(self, positional: int, named: Iterable[str]) -> str:
        if positional > len(self._fields):
            return f"has {len(self._fields)} fields, but got {positional} values"
        for name in named:
            if name not in self._fields[positional:]:
                return f"got two values for {name}" if name in self._fields else f"has no field {name}"
        return f"needs a value for {', '.join(name for name in self._fields if name not in vars(self))}"

    def __post_init__(self) -> None:
        """Override this to check or tidy the fields."""

    def __setattr__(self, name: str, value: Never) -> None:
        raise AttributeError(f"{type(self).__name__} is frozen")

    def __eq__(self, other: object) -> bool:
        kind = type(self)
        return self is other or (type(other) is kind and kind._values(self) == kind._values(other))

    def __hash__(self) -> int:
        return hash(type(self)._values(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(repr(getattr(self, name)) for name in self._fields)})"


V = TypeVar("V", bound=Value)


def replace(value: V, /, **changes: object) -> V:
    make: Callable[..., V] = type(value)
    return make(**{name: getattr(value, name) for name in value._fields} | changes)
