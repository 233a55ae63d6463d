"""Mending what a word processor or a Persian keyboard puts in place of TOML's own marks.

This is tried only on a text that is not TOML as it stands, and leaves the inside of quotes alone.
"""

import re

from pangames._engine.cards import respelled

LINE_SEPARATORS = "\v\f\x1c\x1d\x1e\x85\u2028\u2029"  # some editors start a new line at these
_DOUBLE, _SINGLE = '"“”„‟«»', "'‘’‚‛"
# What follows a closing quote, and seldom a quote inside a sentence.
_THEN = (
    rf"(?=[^\S\n]*+(?:$|[]}}#=\n{LINE_SEPARATORS}]"
    rf"|[,،][^\S\n]*+(?:$|[][{{}}#\n{_DOUBLE}{_SINGLE}]|\w++ *+=))"
    rf"|[{LINE_SEPARATORS}]| ++[{_DOUBLE}{_SINGLE}])"
)
_PIECE = re.compile(
    r'(?P<kept>"""(?s:[^"\\]|\\.?|"(?!""))*+"{0,5}|'
    r"'''(?:[^']|'(?!''))*+'{0,5}|"
    rf"""(?:"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'){_THEN}|#.*+|"""
    r"""["'][^\n“”„‟«»‘’‚‛]*+(?=\n|$))"""  # the rest of a line with nothing curly
    rf"|[{_DOUBLE}](?P<double>.*?)(?<!\\)[{_DOUBLE}]{_THEN}"
    rf"|[{_SINGLE}](?P<single>.*?)[{_SINGLE}]{_THEN}"
    rf"|(?P<unclosed>[{_DOUBLE}{_SINGLE}].*+)"  # to the end, so that no text is scanned again
    r"|(?P<key>\b(?i:house rules|last turn|given up by)\b)"
    rf"|(?P<separator>[{LINE_SEPARATORS}])|[،\d]"
)


def mended(text: str) -> str:
    """With straight quotes, Latin digits and commas, plain line ends, and no space in a key."""
    return _PIECE.sub(_mend, text)


def _mend(found: re.Match[str]) -> str:
    kind = found.lastgroup
    if kind in ("double", "single"):
        if kind == "double" and len(re.findall(rf"(?<!\\)[{_DOUBLE}]", found[kind])) % 2:
            return found[0]  # a quote is missing, and this runs over more than one value
        return '"' + re.sub(r'(?<!\\)"', r'\\"', found[kind]) + '"'
    if kind == "key":
        return found[0].replace(" ", "_")
    if kind == "separator":
        return "\n"
    return found[0] if kind else respelled(found[0])
