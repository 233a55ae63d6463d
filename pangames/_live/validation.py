"""Checks a message that has come from outside against the type that declares it.

This runs in the browser too, where no validation library is to hand.
"""

import json
from collections.abc import Sequence
from functools import cache
from types import UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    TypedDict,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from pangames._engine.errors import UnreadableError, quote, unknown
from pangames._engine.fields import of_kind, place
from pangames._language import tr
from pangames._language.languages import current, is_language, languages

_TAGS = {"to": "part of the book", "do": "action"}  # the keys that tell messages apart
_MOST_LEVELS = 100
_keys_of = cache(get_type_hints)


class InLanguage(TypedDict):
    language: NotRequired[str]  # the code of the language in which to reply


def read_json(text: str, declared: Any) -> Any:
    """The message in a text, once it is known to be of the declared type."""
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        raise UnreadableError(tr("The message is not JSON.")) from None
    if _is_too_deep(message):
        raise UnreadableError(tr("The message is not JSON."))
    validate(message, declared)
    return message


def _is_too_deep(message: object) -> bool:
    """Quoting a value in an error can overflow the stack, though parsing it did not."""
    level = [message]
    for _ in range(_MOST_LEVELS):
        level = [
            inner
            for outer in level
            if isinstance(outer, list | dict)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
        if not level:
            return False
    return True


def language_of(message: object) -> str:
    """Any message may name the language of its reply."""
    code = message.get("language", current().code) if isinstance(message, dict) else current().code
    if not (isinstance(code, str) and is_language(code)):
        raise unknown("language", code, languages())
    return code


def validate(value: object, declared: Any) -> None:
    """Raises an error that names the key at fault. Keys that are not declared are passed over."""
    if type(value) is declared:
        return
    origin, arguments = get_origin(declared), get_args(declared)
    if is_typeddict(declared):
        _validate_keys(of_kind(value, dict), declared)
    elif origin in (Union, UnionType):
        validate(value, _member_for(value, arguments))
    elif origin is Literal:
        if value not in arguments:
            raise unknown("value", value, arguments)
    elif origin is list:
        for item in of_kind(value, list):
            validate(item, arguments[0])
    elif origin is dict:
        for key, item in of_kind(value, dict).items():
            with place(quote(key)[1:-1]):
                validate(item, arguments[1])
    elif declared is float:
        if type(value) not in (int, float):
            raise UnreadableError(tr("Expected a number, not {value}.", value=quote(value)))
    elif declared is not object:
        of_kind(value, declared)


def _validate_keys(message: dict[str, object], declared: Any) -> None:
    for key, kind in _keys_of(declared).items():
        if key in message:
            with place(key):
                validate(message[key], kind)
        elif key in declared.__required_keys__:
            raise UnreadableError(tr("The key {key} is missing.", key=quote(key)))


@cache
def _tags_of(declared: Any, key: str) -> tuple[Any, ...]:
    return get_args(_keys_of(declared).get(key))


def _member_for(value: object, members: Sequence[Any]) -> Any:
    """The member of a union that a value is meant to be."""
    if not all(map(is_typeddict, members)):
        return type(value) if type(value) in members else members[0]
    for key, name in _TAGS.items():
        tags = {member: _tags_of(member, key) for member in members}
        if any(tags.values()):
            given = of_kind(value, dict).get(key)
            members = [member for member in members if given in tags[member]]
            if not members:
                raise unknown(name, given, [tag for own in tags.values() for tag in own])
    return members[0]
