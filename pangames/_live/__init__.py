"""The one way into the engine for every live part of the book: a request in, a reply out.

The Jupyter kernel, Pyodide and the server all call `answer`. `messages` declares both.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any, cast

from pangames._engine.errors import PangamesError, id_of
from pangames._language import using

from . import board, editor, play, practice, puzzles, referee, review, worksheet, worth, your_deal
from .match_language import game_in, language_for
from .messages import ErrorReply, Request
from .validation import language_of, read_json, validate

_ANSWERS: dict[str, Callable[[Any], Mapping[str, Any]]] = {  # by the request's "to"
    "play": play.answer,
    "puzzle": puzzles.answer,
    "review": review.answer,
    "board": board.answer,
    "worth": worth.answer,
    "editor": editor.answer,
    "practice": practice.answer,
    "worksheet": worksheet.answer,
    "referee": referee.answer,
    "your-deal": your_deal.answer,
}


def answer(message: object) -> Mapping[str, Any]:
    """The reply to a request, which is an `ErrorReply` if nothing could be done."""
    try:
        with using(language_of(message)) as language:
            validate(message, Request)
            request = cast("Request", message)
            with language_for(language.code, game_in(request) if language.games else None):
                return _ANSWERS[request["to"]](request)
    except PangamesError as error:
        return error_reply(error)


def error_reply(error: PangamesError) -> ErrorReply:
    return {"error": str(error), "id": id_of(error)}


def answer_json(message: str) -> str:
    try:
        reply = answer(read_json(message, object))
    except PangamesError as error:
        reply = error_reply(error)
    return json.dumps(reply, separators=(",", ":"))
