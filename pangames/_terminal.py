"""Output for a terminal whose encoding lacks some signs: "9♥" is written as "9h"."""

import codecs
import io
import sys
import unicodedata

from ._engine.cards import SYMBOLS

_SUBSTITUTES = {
    **{symbol: suit for suit, symbol in SYMBOLS.items()},
    **dict(zip("♧♢♡♤❤", "cdhsh", strict=True)),
    **dict.fromkeys("‘’‚´", "'"),
    **dict.fromkeys("“”„«»", '"'),
    **dict.fromkeys("‐‑–−·", "-"),
    **dict.fromkeys("\N{FIRST STRONG ISOLATE}\N{POP DIRECTIONAL ISOLATE}\ufe0e\ufe0f", ""),
    "—": "--",
    "×": "x",
    "Ł": "L",
    "ł": "l",
}


def substitute_missing_signs() -> None:
    """On standard output and standard error, from here on."""
    codecs.register_error("pangames-substitute", _substitute)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="pangames-substitute")


def _substitute(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_in_ascii, error.object[error.start : error.end])), error.end


def _in_ascii(sign: str) -> str:
    """A letter loses its accent. One of another script is escaped, so that names stay distinct."""
    if sign in _SUBSTITUTES:
        return _SUBSTITUTES[sign]
    bare = "".join(c for c in unicodedata.normalize("NFKD", sign) if not unicodedata.combining(c))
    return bare if bare.isascii() else sign.encode("ascii", "backslashreplace").decode()
