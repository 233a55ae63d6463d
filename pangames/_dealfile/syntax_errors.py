"""Why a text is not TOML, in words for someone who has never heard of it."""

import re
import unicodedata

from pangames._engine.errors import UnreadableError, quote
from pangames._language import tr

from .lines import QUOTED

_OPENERS = {"[": "]", "{": "}"}
_KEY = r"[\w.\"' -]+"
_STARTS_A_KEY = re.compile(rf"{_KEY}=|\[+ *[a-z_]+ *\]", re.IGNORECASE)


def on_line(line: int, why: str) -> UnreadableError:
    error = UnreadableError(tr("line {n}: {why}", n=line, why=why))
    error._line = line
    return error


def syntax_error(text: str, typed: str, complaint: str) -> UnreadableError:
    """``complaint`` is `tomllib`'s about ``text``, which is ``typed`` with its odd spaces plain."""
    lines = text.split("\n")
    found = re.search(r"\(at line (\d+), column (\d+)", complaint)  # given in no other way
    if not found and "end of document" not in complaint:
        return UnreadableError(tr("A number in the file is too long."))
    number, column = (int(found[1]), int(found[2]) - 1) if found else (len(lines), len(lines[-1]))
    line = lines[number - 1]
    at = sum(len(earlier) + 1 for earlier in lines[: number - 1]) + column
    if why := _invisible(typed[at - column :][: len(line)], column):
        return on_line(number, why)
    before, opened, last = _so_far(text[:at])
    if complaint.startswith(("Illegal character", "Unterminated", "Found invalid", 'Expected "')):
        start = next((one.start() for one in QUOTED.finditer(text) if _is_open(one[0])), at)
        return on_line(
            text.count("\n", 0, start) + 1, tr("A quote is opened here and never closed.")
        )
    if opened and (not found or (not line[:column].strip() and _STARTS_A_KEY.match(line.strip()))):
        mark, since = opened[-1]
        return on_line(
            since,
            tr(
                "The {opener} that opens here is never closed. Add a {closer}.",
                opener=mark,
                closer=_OPENERS[mark],
            ),
        )
    if opened and before[-1:] not in "[{,=" and not line[:column].strip():
        return on_line(last, tr("A comma is missing at the end of this line."))
    inside = opened[-1][0] if opened else ""
    return on_line(number, _cause(line[:column], line[column:], inside, complaint))


def _is_open(quoted: str) -> bool:
    mark = quoted[:3] if quoted[:3] == quoted[0] * 3 else quoted[0]
    return mark[0] != "#" and not quoted[len(mark) :].endswith(mark)


def _invisible(line: str, column: int) -> str:
    """One that is where reading stopped, or before it and outside quotes."""
    for char in QUOTED.sub("", line[:column]) + line[column : column + 1]:
        if unicodedata.category(char) in ("Cc", "Cf") and not char.isspace():
            return tr(
                "There is an invisible character ({code}) here. Type the line again.",
                code=f"U+{ord(char):04X}",
            )
    return ""


def _so_far(text: str) -> tuple[str, list[tuple[str, int]], int]:
    """The text with its words in quotes left out, its open brackets, and its last line with any."""
    bare = QUOTED.sub(lambda one: "\n" * one[0].count("\n") + '"' * (one[0][0] != "#"), text)
    opened, line = [], 1
    for mark in re.findall(r"[][{}\n]", bare):
        line += mark == "\n"
        if mark in _OPENERS:
            opened.append((mark, line))
        elif mark != "\n":
            del opened[-1:]
    return bare.rstrip(), opened, bare.rstrip().count("\n") + 1


def _cause(before: str, after: str, inside: str, complaint: str) -> str:
    """Reading stopped between these two parts of a line, ``inside`` this bracket."""
    line = (before + after).strip()
    if complaint.startswith(("Cannot", "Duplicate")):
        return tr("This key has been given before. Give each key only once.")
    if complaint.startswith(("Unescaped", "Invalid hex", "Escaped")):
        return tr(r"Inside quotes, write a backslash twice: \\.")
    if "=" not in before and (not inside or "table declaration" in complaint):
        return _not_a_key(line)
    if word := re.match(r"(true|false)\b *(?:$|[],}#])", after, re.IGNORECASE):
        return tr(
            "Write {word} in small letters, not {typed}.", word=word[1].lower(), typed=word[1]
        )
    if word := re.match(r"(yes|no)\b *(?:$|[},#])", after, re.IGNORECASE):
        return tr("Write true or false, not {typed}.", typed=word[1])
    if inside == "{" and not after.strip():
        return tr("What stands between {{ and }} must be on one line.")
    if inside == "{" and (after[0] == "}" or after[0] == ":"):
        return tr("Between {{ and }}, write each key as key = value, with no comma after the last.")
    if before.rstrip().endswith(('"', "'", "]", "}")):
        return _after_a_value(after, inside)
    if inside and re.search(r"\b(?:true|false|\d+) +$", before) and _STARTS_A_KEY.match(after):
        return tr("A comma is missing before {text}.", text=quote(after))
    start = re.split("[=[{,]", before)[-1]
    value = re.split("[]},#]" if inside else "#", start + after)[0].strip()
    if not value:
        if inside:
            return tr("There is a comma too many.")
        return tr("A value is missing after the = sign.")
    if value[0] in "“”„‘’«»":
        return tr("A quote is opened here and never closed.")
    if '"' in value.strip('"'):
        return tr("Some of this stands outside the quotes. Put all of it between them.")
    text = _to_type(value.strip('"'))
    return tr("Quotes are missing. Write text between two of them: {text}.", text=text)


def _to_type(text: str) -> str:
    """Between the straight quotes that a file needs, whatever the language's own are."""
    return f'"{quote(text)[1:-1]}"'


def _not_a_key(line: str) -> str:
    if re.match(r"\w+ *:", line):
        return tr("Write = after a key, not a colon. If this is a note, start the line with #.")
    if line.startswith(("]", "}", '"', "{")):
        return tr("{text} belongs to no key. Check the brackets here and above.", text=quote(line))
    if key := re.match(r"(\w[^=]*?) *=", line):
        return tr("{text} is not a key.", text=quote(key[1]))
    if key := re.match(r'(\w+) +["[{]', line):
        return tr("An = sign is missing after {key}.", key=quote(key[1]))
    return tr(
        "{text} is not a key with a value. If it is a title, write title = {title}. "
        "If it is a note, start the line with #.",
        text=quote(line),
        title=_to_type(line),
    )


def _after_a_value(after: str, inside: str) -> str:
    if inside and after.startswith(("]", "}")):
        return tr(
            "This {closer} does not match the {opener} before it.", closer=after[0], opener=inside
        )
    if inside and after.startswith(";"):
        return tr("Put a comma between the items, not a semicolon.")
    if inside and (item := re.match(r""""([^"]+)"|'([^']+)'|(\{|\[|\w+(?= *=))""", after)):
        return tr("A comma is missing before {text}.", text=quote(item[item.lastindex or 0]))
    if after.startswith("//"):
        return tr("A note starts with #, not //.")
    if not inside and re.match(r",? *[\"']", after):
        return tr('Several values go between brackets, with commas: ["one", "two"].')
    if not inside and after.strip() in (",", ";", ".", "]", "}"):
        return tr("Remove the {mark} at the end of the line.", mark=quote(after.strip()))
    return tr(
        "A quote or a comma is missing, or there is a quote too many, before {text}.",
        text=quote(after),
    )
