"""A game that an edition lacks is told wholly in English, and never in a mixture."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, suppress
from typing import Any

from pangames._dealfile.parsing import parse
from pangames._engine.errors import PangamesError
from pangames._games import game_named
from pangames._language import Language, language, using
from pangames._language.languages import ENGLISH
from pangames._teaching.game import AnyGame


def language_for(code: str, game: AnyGame | None) -> AbstractContextManager[Language]:
    """As `using`, but in English for a game that the language's edition lacks."""
    games = language(code).games if game else None
    return using(ENGLISH.code if game and games is not None and game.id not in games else code)


def game_in(request: Mapping[str, Any]) -> AnyGame | None:
    """That of a request's save or deal file. One that cannot be read is left for its answer."""
    with suppress(PangamesError, LookupError, TypeError):
        if "save" in request:
            return game_named(request["save"]["match"]["settings"]["game"])
        return game_named(parse(request["file"])["game"])
    return None
