"""The messages in the front end's JavaScript: finding them, and putting translations in place.

Each edition has scripts of its own, so a page fetches no catalogue.
"""

import ast
import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from babel.messages import Catalog

from pangames._engine.cards import INDICES
from pangames._language import cache_by_language, current
from pangames._language.compiling import empty_catalogue, forms, merged

LANGUAGE_DATA = "language-data.js"
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_CALL = re.compile(
    rf"(?<![\w$.])(?:(?P<function>tr|trNodes)\(|trIn\(\s*(?P<context>{_STRING}),)"
    rf"\s*(?P<text>{_STRING})(?P<end>,?\s*\))?"
    rf"|(?<![\w$.])trPlural\(\s*\[\s*(?P<one>{_STRING}),\s*(?P<many>{_STRING}),?\s*\]"
)


class ScriptMessage(NamedTuple):
    id: str | tuple[str, str]
    context: str | None


def messages_in(source: str) -> Iterator[ScriptMessage]:
    return map(_message, _CALL.finditer(source))


def translated(name: str, source: str) -> str:
    """A module in the current language."""
    if name == LANGUAGE_DATA and current().pages is not None:
        return _language_data()
    return _CALL.sub(_translated_call, source)


def _message(call: re.Match[str]) -> ScriptMessage:
    if call["one"]:
        return ScriptMessage((ast.literal_eval(call["one"]), ast.literal_eval(call["many"])), None)
    context = call["context"] and ast.literal_eval(call["context"])
    return ScriptMessage(ast.literal_eval(call["text"]), context)


@cache_by_language()
def _catalogue() -> Catalog:
    folder = current().folder / "javascript"
    return merged(folder) if folder.is_dir() else empty_catalogue(current().grammar)


def _translated_call(call: re.Match[str]) -> str:
    message, catalogue = _message(call), _catalogue()
    found = catalogue.get(message.id, message.context)
    texts = forms(found.string if found else message.id)
    if call["one"]:
        return f"trPlural({_script(texts + texts[-1:] * (catalogue.num_plurals - len(texts)))}"
    if call["end"] and call["function"] != "trNodes":  # with no values, it is only a string
        return _script(texts[0])
    start = f"{call['function']}(" if call["function"] else 'trIn("", '
    return f"{start}{_script(texts[0])}{call['end'] or ''}"


def _script(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def language_data() -> dict[str, object]:
    language, grammar = current(), current().grammar
    return {
        "code": language.code,
        "tag": grammar.tag,
        "pages": language.pages,
        "digits": grammar.digits,
        "ranks": {INDICES[rank]: name for rank, name in grammar.RANKS.items()},
        "suits": grammar.SUITS,
        "cardName": grammar.CARD_NAME,
    }


def _language_data() -> str:
    return (
        f"export const LANGUAGE = {_script(language_data())};\n"
        f"export const pluralForm = (n) => Number({_catalogue().plural_expr});\n"
    )
