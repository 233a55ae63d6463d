"""Frozen dataclasses that are made on every move."""

from dataclasses import fields
from typing import Any, TypeVar

T = TypeVar("T")


def quick(cls: type[T]) -> type[T]:
    """Halve the cost of making a ``dataclass(frozen=True, slots=True)``. It stays frozen.

    The standard ``__init__`` looks each slot up by name. This one has the slots' setters to hand.
    """
    frozen: Any = cls
    names = [field.name for field in fields(frozen)]
    scope: dict[str, Any] = {f"set_{name}": getattr(cls, name).__set__ for name in names}
    body = "; ".join(f"set_{name}(self, {name})" for name in names)
    exec(f"def __init__(self, {', '.join(names)}): {body}", scope)
    scope["__init__"].__defaults__ = frozen.__init__.__defaults__
    frozen.__init__ = scope["__init__"]
    return cls
