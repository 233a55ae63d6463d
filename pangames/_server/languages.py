"""The language in which each visitor is answered."""

import asyncio
from contextlib import AbstractContextManager

from pangames._language import Language, language, using
from pangames._language.languages import ENGLISH
from pangames._teaching.game import AnyGame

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


def language_for(code: str, game: AnyGame | None) -> AbstractContextManager[Language]:
    """As `using`, but in English for a game that the language's edition lacks."""
    games = language(code).games if game else None
    return using(ENGLISH.code if game and games is not None and game.id not in games else code)
