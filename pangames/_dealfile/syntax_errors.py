"""Why a text is not TOML, in words for someone who has never heard of it."""

import re
import unicodedata

from pangames._engine.errors import UnreadableError, quote

from .lines import QUOTED

_OPENERS = {"[": "]", "{": "}"}
_KEY = r"[\w.\"' -]+"
_STARTS_A_KEY = re.compile(rf"{_KEY}=|\[+ *[a-z_]+ *\]", re.IGNORECASE)


def on_line(line: int, why: str) -> UnreadableError:
    error = UnreadableError(f"line {line}: {why}")
    error._line = line
    return error


def syntax_error(text: str, typed: str, complaint: str) -> UnreadableError:
    """``complaint`` is `tomllib`'s about ``text``, which is ``typed`` with its odd spaces plain."""
    lines = text.split("\n")
    found = re.search(r"\(at line (\d+), column (\d+)", complaint)  # given in no other way
    if not found and "end of document" not in complaint:
        return UnreadableError("A number in the file is too long.")
    number, column = (int(found[1]), int(found[2]) - 1) if found else (len(lines), len(lines[-1]))
    line = lines[number - 1]
    at = sum(len(earlier) + 1 for earlier in lines[: number - 1]) + column
    if why := _invisible(typed[at - column :][: len(line)], column):
        return on_line(number, why)
    before, opened, last = _so_far(text[:at])
    if complaint.startswith(("Illegal character", "Unterminated", "Found invalid", 'Expected "')):
        start = next((one.start() for one in QUOTED.finditer(text) if _is_open(one[0])), at)
        return on_line(text.count("\n", 0, start) + 1, "A quote is opened here and never closed.")
    if opened and (not found or (not line[:column].strip() and _STARTS_A_KEY.match(line.strip()))):
        mark, since = opened[-1]
        return on_line(
            since, f"The {mark} that opens here is never closed. Add a {_OPENERS[mark]}."
        )
    if opened and before[-1:] not in "[{,=" and not line[:column].strip():
        return on_line(last, "A comma is missing at the end of this line.")
    inside = opened[-1][0] if opened else ""
    return on_line(number, _cause(line[:column], line[column:], inside, complaint))


def _is_open(quoted: str) -> bool:
    mark = quoted[:3] if quoted[:3] == quoted[0] * 3 else quoted[0]
    return mark[0] != "#" and not quoted[len(mark) :].endswith(mark)


def _invisible(line: str, column: int) -> str:
    """One that is where reading stopped, or before it and outside quotes."""
    for char in QUOTED.sub("", line[:column]) + line[column : column + 1]:
        if unicodedata.category(char) in ("Cc", "Cf") and not char.isspace():
            return f"There is an invisible character (U+{ord(char):04X}) here. Type the line again."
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
        return "This key has been given before. Give each key only once."
    if complaint.startswith(("Unescaped", "Invalid hex", "Escaped")):
        return r"Inside quotes, write a backslash twice: \\."
    if "=" not in before and (not inside or "table declaration" in complaint):
        return _not_a_key(line)
    if word := re.match(r"(true|false)\b *(?:$|[],}#])", after, re.IGNORECASE):
        return f"Write {word[1].lower()} in small letters, not {word[1]}."
    if word := re.match(r"(yes|no)\b *(?:$|[},#])", after, re.IGNORECASE):
        return f"Write true or false, not {word[1]}."
    if inside == "{" and not after.strip():
        return "What stands between { and } must be on one line."
    if inside == "{" and (after[0] == "}" or after[0] == ":"):
        return "Between { and }, write each key as key = value, with no comma after the last."
    if before.rstrip().endswith(('"', "'", "]", "}")):
        return _after_a_value(after, inside)
    if inside and re.search(r"\b(?:true|false|\d+) +$", before) and _STARTS_A_KEY.match(after):
        return f"A comma is missing before {quote(after)}."
    start = re.split("[=[{,]", before)[-1]
    value = re.split("[]},#]" if inside else "#", start + after)[0].strip()
    if not value:
        return "There is a comma too many." if inside else "A value is missing after the = sign."
    if value[0] in "“”„‘’«»":
        return "A quote is opened here and never closed."
    if '"' in value.strip('"'):
        return "Some of this stands outside the quotes. Put all of it between them."
    text = quote(value.strip('"'))
    return f"Quotes are missing. Write text between two of them: {text}."


def _not_a_key(line: str) -> str:
    if re.match(r"\w+ *:", line):
        return "Write = after a key, not a colon. If this is a note, start the line with #."
    if line.startswith(("]", "}", '"', "{")):
        return f"{quote(line)} belongs to no key. Check the brackets here and above."
    if key := re.match(r"(\w[^=]*?) *=", line):
        return f"{quote(key[1])} is not a key."
    if key := re.match(r'(\w+) +["[{]', line):
        return f"An = sign is missing after {quote(key[1])}."
    return (
        f"{quote(line)} is not a key with a value. If it is a title, write title = {quote(line)}. "
        "If it is a note, start the line with #."
    )


def _after_a_value(after: str, inside: str) -> str:
    if inside and after.startswith(("]", "}")):
        return f"This {after[0]} does not match the {inside} before it."
    if inside and after.startswith(";"):
        return "Put a comma between the items, not a semicolon."
    if inside and (item := re.match(r""""([^"]+)"|'([^']+)'|(\{|\[|\w+(?= *=))""", after)):
        return f"A comma is missing before {quote(item[item.lastindex or 0])}."
    if after.startswith("//"):
        return "A note starts with #, not //."
    if not inside and re.match(r",? *[\"']", after):
        return 'Several values go between brackets, with commas: ["one", "two"].'
    if not inside and after.strip() in (",", ";", ".", "]", "}"):
        return f"Remove the {quote(after.strip())} at the end of the line."
    return f"A quote or a comma is missing, or there is a quote too many, before {quote(after)}."
