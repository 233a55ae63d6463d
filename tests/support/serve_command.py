"""Running a server for the length of a test."""

import re
import subprocess
from contextlib import contextmanager
from tempfile import TemporaryFile


@contextmanager
def serving(*command, log=None, **options):
    """Runs a ``pangames serve`` command on a free port, and gives its address.

    What it writes to standard error is kept in the file ``log``, if one is named.
    """
    with (
        log.open("w+") if log else TemporaryFile("w+") as errors,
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
            if not address:
                errors.seek(0)
                raise AssertionError(errors.read())
            yield address[0]
        finally:
            server.terminate()
