"""From a file's bytes to its keys and values, refusing early what is too large or not text."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from pangames._engine.errors import UnreadableError

MAX_BYTES = 1_000_000
MAX_DEPTH = 16

_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Strings and comments. An unclosed one runs to the end, so that no text is scanned twice.
QUOTED = re.compile(
    r'"""(?:[^"\\]|\\.?|"(?!""))*+"{0,5}|'
    r"'''(?:[^']|'(?!''))*+'{0,5}|"
    r'"(?:[^"\\\n]|\\.?)*+"?|'
    r"'[^'\n]*+'?|#[^\n]*+",
    re.DOTALL,
)
_ODD_SPACES = re.compile(r"[^\S\n]|[\u200b\ufeff]")


def _on_line(line: int | None, message: str) -> UnreadableError:
    error = UnreadableError(message)
    error._line = line
    return error


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise UnreadableError("There is no such file.") from None
    except IsADirectoryError:
        raise UnreadableError("This is a folder, not a deal file.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise UnreadableError(f"The file cannot be read: {cause}.") from None


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise UnreadableError("The file is larger than the limit of 1 MB.")
    encoding = next((name for bom, name in _BOMS.items() if data.startswith(bom)), "utf-8-sig")
    if encoding == "utf-8-sig" and data[:2].count(0) == 1:  # UTF-16 with no mark
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if b"\0" in data:
            raise UnreadableError("This is a binary file, not a text file.") from None
        line = data.count(b"\n", 0, error.start) + 1
        why = "This is not UTF-8 text. If it is a deal file, save it as UTF-8."
        raise _on_line(line, f"line {line}: {why}") from None


def parse(text: str) -> dict[str, Any]:
    if len(text) > MAX_BYTES:
        raise UnreadableError("The file is larger than the limit of 1 MB.")
    if "\0" in text:
        raise UnreadableError("This is a binary file, not a text file.")
    text = _ODD_SPACES.sub(" ", re.sub("\r\n?", "\n", text))
    inner = text.strip()
    if inner.startswith("```") and inner.endswith("\n```"):  # pasted from Markdown
        text = text.replace(inner.partition("\n")[0], "", 1).rstrip().removesuffix("```")
    _refuse_extremes(text)
    try:
        data = tomllib.loads(text)
    except ValueError as error:  # a TOMLDecodeError, or a number with too many digits
        curly = " Use straight quotes, not curly ones." if re.search("[=,[] *[“”„‘’]", text) else ""
        found = re.search(r"\(at line (\d+)", str(error))  # tomllib gives it in no other way
        why = f"This is not valid TOML: {str(error)[:200]}.{curly}"
        raise _on_line(int(found[1]) if found else None, why) from None
    if not data:
        raise UnreadableError("The file is empty.")
    return data


def _refuse_extremes(text: str) -> None:
    """`tomllib` recurses on brackets and is quadratic on dotted keys, so count both first.

    It also reads hexadecimal numbers that are too long for Python to print.
    """
    bare = QUOTED.sub(lambda found: "\n" * found[0].count("\n"), text)
    if long := re.search(r"\b0[xob]\w{100}", bare):
        line = bare.count("\n", 0, long.start()) + 1
        raise _on_line(line, f"line {line}: This number is too long.")
    depth = dots = 0
    for found in re.finditer(r"[][{}.,=\n]", bare):
        mark = found[0]
        depth = max(0, depth + (mark in "[{") - (mark in "]}"))
        dots = dots + 1 if mark == "." else 0
        if max(depth, dots) > MAX_DEPTH:
            line = bare.count("\n", 0, found.start()) + 1
            raise _on_line(line, f"line {line}: This is nested more than {MAX_DEPTH} levels deep.")
