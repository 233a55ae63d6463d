"""Long lists of moves, of which a caller usually wants one."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar, overload

T = TypeVar("T")


class Listing(Sequence[T]):
    """``[make(item) for item in items]``, with each made only when it is asked for."""

    __slots__ = ("items", "make")

    def __init__(self, make: Callable[[Any], T], items: Sequence[Any]) -> None:
        self.make, self.items = make, items

    def __len__(self) -> int:
        return len(self.items)

    def __iter__(self) -> Iterator[T]:
        return map(self.make, self.items)

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __getitem__(self, index: int | slice) -> T | list[T]:
        if isinstance(index, slice):
            return list(map(self.make, self.items[index]))
        return self.make(self.items[index])
