"""From a file's bytes to its text, refusing early what is too large or not text."""

import codecs
import re
from encodings import cp1250  # imported, so that the browser's Python is built with it
from pathlib import Path

from pangames._engine.errors import UnreadableError
from pangames._language import tr

from .syntax_errors import on_line

MAX_BYTES = 1_000_000

_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Nothing marks a file as Windows-1250. It is taken for that only if it reads as Polish, or the same
# as in Western Europe's Windows-1252, so that no other alphabet is silently garbled.
_NOT_WINDOWS_1250 = re.compile(
    r"[^\0-\x7f\xa0ąćęłńóśźżáâäçéëíîôöúüýßšž„“”‚‘’«»–—…•·°§×]"
    r"|[ćńśź][aąeęioóuy]"  # which Polish never writes, but "Muñoz" would become
    r"|(?<!\w)(?=[ąćęłńóśźż]*+[^\W\0-\x7f])[^\W\0-\x7f]{2,}+(?!\w)",  # another script's word
    re.IGNORECASE,
)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise UnreadableError(tr("There is no such file.")) from None
    except IsADirectoryError:
        raise UnreadableError(tr("This is a folder, not a deal file.")) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise UnreadableError(tr("The file cannot be read: {cause}.", cause=cause)) from None


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise UnreadableError(tr("The file is larger than the limit of 1 MB."))
    encoding = next((name for bom, name in _BOMS.items() if data.startswith(bom)), "utf-8-sig")
    if encoding == "utf-8-sig" and data[:2].count(0) == 1:  # UTF-16 with no mark
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if b"\0" in data:
            raise UnreadableError(tr("This is a binary file, not a text file.")) from None
        text = cp1250.Codec().decode(data, "replace")[0]
        if encoding == "utf-8-sig" and not _NOT_WINDOWS_1250.search(text):
            return text
        why = tr("This is not UTF-8 text. If it is a deal file, save it as UTF-8.")
        raise on_line(data.count(b"\n", 0, error.start) + 1, why) from None
