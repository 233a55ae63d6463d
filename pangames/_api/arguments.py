"""Checks the types of what a program passes in, so that a `TypeError` names the argument."""

from os import PathLike
from pathlib import Path
from random import Random
from types import UnionType
from typing import Protocol, SupportsIndex, runtime_checkable


@runtime_checkable
class _Generator(Protocol):
    """All that the engine asks of a `Random`, so the module itself or NumPy's will do too."""

    def random(self) -> float: ...


def require(name: str, value: object, kind: type | UnionType, described: str) -> None:
    if not isinstance(value, kind):
        raise _wrong_type(name, value, described)


def as_path(name: str, value: str | PathLike[str]) -> Path:
    require(name, value, str | PathLike, "a str or a Path")
    return Path(value)


def as_count(name: str, value: object, described: str = "a whole number") -> int:
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise _wrong_type(name, value, described)
    return int(value)


def seeded(seed: int | None) -> Random:
    """Whatever else `Random` takes will do."""
    require("seed", seed, int | float | str | bytes | bytearray | None, "a number or None")
    return Random(seed)


def check_rng(rng: object) -> None:
    if not isinstance(rng, Random):  # which is far quicker to ask
        require("rng", rng, _Generator, "a random.Random")


def _wrong_type(name: str, value: object, described: str) -> TypeError:
    given = "None" if value is None else type(value).__name__
    return TypeError(f"{name} is {described}, not {given}.")
