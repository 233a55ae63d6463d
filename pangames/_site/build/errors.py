"""How a build fails."""

from collections.abc import Iterator
from contextlib import contextmanager

from pangames._engine.errors import PangamesError


class BuildError(PangamesError):
    """The book could not be built."""


@contextmanager
def reporting_file_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BuildError(f"The book could not be written: {error}") from None
