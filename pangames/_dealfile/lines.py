"""Where a value stands in a deal file's text, which `tomllib` does not tell."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from .punctuation import LINE_SEPARATORS, mended

Keys = tuple[str | int, ...]  # the way to a value: keys of tables, and places in lists

# Strings and comments. An unclosed one runs to the end, so that no text is scanned twice.
QUOTED = re.compile(
    r'"""(?:[^"\\]|\\.?|"(?!""))*+"{0,5}|'
    r"'''(?:[^']|'(?!''))*+'{0,5}|"
    r'"(?:[^"\\\n]|\\.?)*+"?|'
    r"'[^'\n]*+'?|#[^\n]*+",
    re.DOTALL,
)
_TOKEN = re.compile(rf"{QUOTED.pattern}|[\w+:-]+|[][{{}},=\n]", re.DOTALL)
# A line separator, and then what looks like a key, a heading or an item of a list.
_HIDDEN_LINE = rf"[{LINE_SEPARATORS}](?=[^\S\n{LINE_SEPARATORS}]*+(?:[\w .-]++=|[][{{\"'“„‘]))"
_COMMENT_BEFORE_A_LINE = re.compile(
    rf"(#(?:(?!{_HIDDEN_LINE})[^\n])*+){_HIDDEN_LINE}|{QUOTED.pattern}", re.DOTALL
)


def with_hidden_lines(text: str) -> str:
    """With each comment ended at a line separator, such as U+2028, if more of a deal follows."""
    if not any(separator in text for separator in LINE_SEPARATORS):
        return text
    return _COMMENT_BEFORE_A_LINE.sub(lambda one: f"{one[1]}\n" if one[1] else one[0], text)


def clean_key(typed: str) -> str:
    return re.sub("[ -]", "_", typed.lower())


def line_of(text: str, keys: Sequence[str | int]) -> int:
    """The line of the value under these keys, or of the nearest that holds it."""
    lines = _lines(text)
    ways = (tuple(keys[:length]) for length in range(len(keys), 0, -1))
    return next((lines[way] for way in ways if way in lines), 1)


@lru_cache(maxsize=1)
def _lines(text: str) -> dict[Keys, int]:
    lines: dict[Keys, int] = {}
    for keys, line in _values(mended(with_hidden_lines(re.sub("\r\n?", "\n", text)))):
        for length in range(1, len(keys) + 1):
            lines.setdefault(keys[:length], line)
    return lines


def _values(text: str) -> Iterator[tuple[Keys, int]]:
    """The start of each table and value."""
    table: Keys = ()
    repeats = Counter[Keys]()  # of each [[table]]
    opened: list[Keys] = []  # the lists and inline tables around this, ending in its place or ""
    words: list[str] = []  # of a key or a heading, so far
    value: Keys | None = None  # the keys of the value that is due
    heading, line = 0, 1  # how many brackets the heading has
    for token in _TOKEN.findall(text):
        if token == "=":
            value, words = (*(opened[-1][:-1] if opened else table), *words), []
        elif token == "," and opened and isinstance(place := opened[-1][-1], int):
            value = opened[-1] = (*opened[-1][:-1], place + 1)
        elif token in "]}" and opened:
            opened.pop()
            value = None
        elif token == "]" and words:
            table, words = _table(words, repeats, repeated=heading == 2), []
            heading = 0
            yield table, line
        elif token[0] in "#,\n]}":
            pass
        elif value is not None:
            yield value, line
            if token in "[{":
                opened.append((*value, 0 if token == "[" else ""))
            value = opened[-1] if token == "[" else None
        elif token == "[":
            heading += 1
        else:
            words.append(clean_key(token.strip("\"'")))
        line += token.count("\n")


def _table(words: list[str], repeats: Counter[Keys], *, repeated: bool) -> Keys:
    keys: Keys = ()
    for n, word in enumerate(words, start=1):
        keys += (word,)
        repeats[keys] += repeated and n == len(words)
        keys += (repeats[keys] - 1,) if repeats[keys] else ()
    return keys
