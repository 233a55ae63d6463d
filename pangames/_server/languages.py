"""Makes a language ready without holding up the event loop."""

import asyncio

from pangames._language import language
from pangames._language.languages import ENGLISH

_ready = {ENGLISH.code}
_loading: dict[str, asyncio.Future[object]] = {}


async def load_language(code: str) -> None:
    """Compiles its catalogues for its first visitor, in a thread so that no table waits."""
    if code in _ready:
        return
    if code not in _loading:
        loop = asyncio.get_running_loop()
        _loading[code] = loop.run_in_executor(None, lambda: language(code).catalogue)
        _loading[code].add_done_callback(lambda _: _loading.pop(code))
    await asyncio.shield(_loading[code])
    _ready.add(code)
