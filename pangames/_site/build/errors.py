"""How a build fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from subprocess import SubprocessError

from pangames._engine.errors import PangamesError


class BuildError(PangamesError):
    """The book could not be built."""


@contextmanager
def reporting_file_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BuildError(f"The book could not be written: {error}") from None


def complaint(error: SubprocessError) -> str:
    """What a program said as it failed, or else how it failed."""
    said: bytes = getattr(error, "stderr", None) or b""
    return said.decode(errors="replace").strip() or str(error)
