"""Running a server for the length of a test."""

import re
import subprocess
from contextlib import contextmanager
from tempfile import TemporaryFile


@contextmanager
def serving(*command, **options):
    """Runs a ``pangames serve`` command on a free port, and gives its address."""
    with (
        TemporaryFile("w+") as errors,
        subprocess.Popen(
            [*command, "--port", "0", "--no-browser"],
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
            **options,
        ) as server,
    ):
        try:
            address = re.search(r"http://\S+", server.stdout.readline())
            errors.seek(0)
            assert address, errors.read()
            yield address[0]
        finally:
            server.terminate()
