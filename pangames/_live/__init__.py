"""The one way into the engine for every live part of the book: a request in, a reply out.

The Jupyter kernel, Pyodide and the server all call `answer`. `messages` declares both.
"""

import json
from collections.abc import Mapping
from typing import Any, cast

from pangames._engine.errors import PangamesError, id_of

from . import board, play, practice, referee, review, worksheet, your_deal
from .messages import ErrorReply, Request
from .validation import read_json, validate


def answer(message: object) -> Mapping[str, Any]:
    """The reply to a request, which is an `ErrorReply` if nothing could be done."""
    try:
        validate(message, Request)
        return _reply(cast("Request", message))
    except PangamesError as error:
        return error_reply(error)


def _reply(request: Request) -> Mapping[str, Any]:
    if request["to"] == "play":
        return play.answer(request)
    if request["to"] == "review":
        return review.answer(request)
    if request["to"] == "board":
        return board.answer(request)
    if request["to"] == "practice":
        return practice.answer(request)
    if request["to"] == "worksheet":
        return worksheet.answer(request)
    if request["to"] == "referee":
        return referee.answer(request)
    return your_deal.answer(request)


def error_reply(error: PangamesError) -> ErrorReply:
    return {"error": str(error), "id": id_of(error)}


def answer_json(message: str) -> str:
    try:
        reply = _reply(read_json(message, Request))
    except PangamesError as error:
        reply = error_reply(error)
    return json.dumps(reply, separators=(",", ":"))
