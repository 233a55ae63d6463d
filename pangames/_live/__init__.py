"""The one way into the engine for every live part of the book: a message in, a reply out.

The Jupyter kernel, Pyodide and the server all call `answer`. Messages and replies are private.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any

from pangames._engine.errors import PangamesError
from pangames._engine.fields import as_text, choose, of_kind

from .play import play
from .practice import practise
from .referee import referee
from .review import review
from .your_deal import narrate

# By the message's "to".
PARTS: dict[str, Callable[[Mapping[str, Any]], Mapping[str, Any]]] = {
    "play": play,
    "review": review,
    "practice": practise,
    "referee": referee,
    "your-deal": narrate,
}


def answer(message: object) -> dict[str, Any]:
    """The reply to a message, which is ``{"error": why}`` if nothing could be done."""
    try:
        fields = of_kind(message, dict)
        part = choose("part of the book", as_text(fields.get("to")), list(PARTS))
        return dict(list(PARTS.values())[part](fields))
    except PangamesError as error:
        return {"error": str(error)}


def answer_json(message: str) -> str:
    try:
        read = json.loads(message)
    except (ValueError, RecursionError):
        return json.dumps({"error": "The message is not JSON."})
    return json.dumps(answer(read), separators=(",", ":"))
