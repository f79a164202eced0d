"""Small frozen values that are cheap to define.

A dataclass takes milliseconds to define in a browser, and the page defines scores of actions as it starts. Named tuples
are quick, but two of different classes can be equal.
"""

from typing import ClassVar, Never, dataclass_transform


@dataclass_transform(frozen_default=True)
class Value:
    """Its annotations are its fields, as in a frozen dataclass."""

    _fields: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls._fields += tuple(cls.__annotations__)
        type.__setattr__(cls, "__match_args__", cls._fields)

    def __init__(self, *values: Never, **named: Never) -> None:
        vars(self).update(zip(self._fields, values, strict=False), **named)

    def __setattr__(self, name: str, value: Never) -> None:
        raise AttributeError(f"{type(self).__name__} is frozen")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and all(getattr(self, name) == getattr(other, name) for name in self._fields)

    def __hash__(self) -> int:
        return hash((type(self), *(getattr(self, name) for name in self._fields)))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(repr(getattr(self, name)) for name in self._fields)})"
