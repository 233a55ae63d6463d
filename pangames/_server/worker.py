"""The program that a worker process runs: calls come in on its input, and results go out.

Its input is a pipe from the server, which closes however the server ends. So does the worker.
"""

import os
import pickle
import sys
import traceback
from queue import SimpleQueue
from threading import Thread

HEADER_BYTES = 8  # they give the length of what follows


def encode(value: object) -> bytes:
    body = pickle.dumps(value)
    return len(body).to_bytes(HEADER_BYTES) + body


def _listen(calls: SimpleQueue[bytes]) -> None:
    with open(0, "rb", closefd=False) as server:
        while header := server.read(HEADER_BYTES):
            calls.put(server.read(int.from_bytes(header)))
    os._exit(0)  # even in the middle of a call


def _work() -> None:
    if hasattr(os, "nice"):
        os.nice(5)  # moves between people come first
    results, sys.stdout = sys.stdout.buffer, sys.stderr
    calls: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=[calls], daemon=True).start()
    while True:
        try:
            function, args = pickle.loads(calls.get())
            result = encode((True, function(*args)))
        except Exception:
            result = encode((False, traceback.format_exc()))
        results.write(result)
        results.flush()


if __name__ == "__main__":
    sys.path.append(sys.argv[1])  # where pangames is
    _work()
