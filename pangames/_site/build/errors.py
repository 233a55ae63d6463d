"""How a build fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from subprocess import SubprocessError

from pangames._engine.errors import PangamesError


class BuildError(PangamesError):
    """The book could not be built."""


@contextmanager
def reporting_file_errors(failure: str, advice: str = "") -> Iterator[None]:
    """Says what could not be done, then the system's reason, then any advice."""
    try:
        yield
    except OSError as error:
        place = error.filename2 or error.filename
        cause = f"{error.strerror}: {place}" if place else error.strerror or error
        raise BuildError(f"{failure}\n{cause}\n{advice}".rstrip()) from None


def complaint(error: SubprocessError) -> str:
    """What a program said as it failed, or else how it failed."""
    said: bytes = getattr(error, "stderr", None) or b""
    return said.decode(errors="replace").strip() or str(error)
