"""From a file's text to its keys and values, refusing early what is too large or ambiguous."""

import re
import tomllib
from contextlib import suppress
from typing import Any

from pangames._engine.errors import UnreadableError, quote
from pangames._games import GAMES
from pangames._language import tr

from .decoding import MAX_BYTES
from .lines import QUOTED, Keys, clean_key, line_of, with_hidden_lines
from .punctuation import LINE_SEPARATORS, mended
from .reading import MOVE_KEYS, every_key
from .syntax_errors import on_line, syntax_error

MAX_DEPTH = 16

_ODD_SPACES = re.compile(r"[^\S\n]|[\u200b\ufeff]")
_SEPARATOR = re.compile(f"[{LINE_SEPARATORS}]")
_KEY = re.compile(rf"(?:^|[{LINE_SEPARATORS}]) *+(\w++) *+=", re.MULTILINE)


def parse(text: str) -> dict[str, Any]:
    if len(text) > MAX_BYTES:
        raise UnreadableError(tr("The file is larger than the limit of 1 MB."))
    if "\0" in text:
        raise UnreadableError(tr("This is a binary file, not a text file."))
    text = re.sub("\r\n?", "\n", text).removeprefix("\ufeff")
    if "\n" not in text.strip():  # then any separators are all the line ends that it has
        text = _SEPARATOR.sub("\n", text)
    inner = _ODD_SPACES.sub(" ", text).strip()
    if inner.startswith("```") and inner.endswith("\n```"):  # pasted from Markdown
        text = re.sub(f"```[^\n{LINE_SEPARATORS}]*", "", text[: text.rindex("```")], count=1)
    shown = with_hidden_lines(text)
    return _keys_and_values(shown if shown != text and _is_meant(shown, text) else text)


def _is_meant(shown: str, text: str) -> bool:
    """Whether the lines that the comments of ``text`` hide are of the deal, and not remarks.

    They are if they give a key that it lacks, or fit in as they stand.
    """
    known = set(every_key())
    try:
        without = _keys_and_values(text)
    except UnreadableError:
        return True
    if (_keys_named(shown) - _keys_named(text)) & known:
        return True
    try:
        return _keys_and_values(shown).keys() - without.keys() <= known
    except UnreadableError:
        return False


def _keys_named(text: str) -> set[str]:
    return set(map(clean_key, _KEY.findall(QUOTED.sub("", text))))


def _keys_and_values(text: str) -> dict[str, Any]:
    data: dict[str, Any] = _with_clean_keys(_toml(text), text, ())
    if not data:
        raise UnreadableError(tr("The file is empty."))
    _refuse_misplaced_keys(data, text)
    return data


def _toml(text: str) -> dict[str, Any]:
    plain = _ODD_SPACES.sub(" ", text)
    _refuse_extremes(plain)
    with suppress(ValueError):
        return tomllib.loads(plain)
    text = mended(text)
    plain = _ODD_SPACES.sub(" ", text)
    _refuse_extremes(plain)
    try:
        return tomllib.loads(plain)
    except ValueError as error:  # a TOMLDecodeError, or a number with too many digits
        raise syntax_error(plain, text, str(error)) from None


def _refuse_extremes(text: str) -> None:
    """`tomllib` recurses on brackets and is quadratic on dotted keys, so count both first.

    It also reads hexadecimal numbers that are too long for Python to print.
    """
    bare = QUOTED.sub(lambda found: "\n" * found[0].count("\n"), text)
    if long := re.search(r"\b0[xob]\w{100}", bare):
        raise on_line(bare.count("\n", 0, long.start()) + 1, tr("This number is too long."))
    depth = dots = 0
    for found in re.finditer(r"[][{}.,=\n]", bare):
        mark = found[0]
        depth = max(0, depth + (mark in "[{") - (mark in "]}"))
        dots = dots + 1 if mark == "." else 0
        if max(depth, dots) > MAX_DEPTH:
            line = bare.count("\n", 0, found.start()) + 1
            raise on_line(line, tr("This is nested more than {n} levels deep.", n=MAX_DEPTH))


def _with_clean_keys(value: Any, text: str, keys: Keys) -> Any:
    if isinstance(value, list):
        return [_with_clean_keys(item, text, (*keys, n)) for n, item in enumerate(value)]
    if not isinstance(value, dict):
        return value
    table = {}
    for typed, item in value.items():
        key = clean_key(typed)
        if key in table:
            why = tr(
                "The key {key} is given again, as {typed}. Give it only once.",
                key=quote(key),
                typed=quote(typed),
            )
            raise on_line(line_of(text, (*keys, key)), why)
        table[key] = _with_clean_keys(item, text, (*keys, key))
    return table


def _refuse_misplaced_keys(data: dict[str, Any], text: str) -> None:
    """In TOML, every key below a [heading] belongs to it, however many empty lines lie between."""
    of_the_deal = set(every_key()) - set(MOVE_KEYS)
    for heading in dict.fromkeys(re.findall(r"^ *(\[\[? *[\w -]++\]\]?)", text, re.MULTILINE)):
        name = clean_key(heading.strip("[] "))
        value = data.get(name)
        last: Keys = (name, len(value) - 1) if isinstance(value, list) else (name,)
        table = value[-1] if isinstance(value, list) and value else value
        if slipped := isinstance(table, dict) and [key for key in table if key in of_the_deal]:
            raise on_line(
                line_of(text, (*last, slipped[0])),
                tr(
                    "The key {key} has slipped under {heading}, which takes in all that "
                    "follows it. Move the key above the first such heading.",
                    key=quote(slipped[0]),
                    heading=heading,
                ),
            )
    for key in data:
        if any(key in game.house_options for game in GAMES.values()):
            why = tr(
                "{key} is a house rule. Write it as {example}.",
                key=quote(key),
                example=f"house_rules = {{ {key} = ... }}",
            )
            raise on_line(line_of(text, (key,)), why)
