"""The letters of a word in any script, counted as `js/score/letters.js` counts them."""

import re
import unicodedata

# Marks of direction, and the Arabic stroke that only stretches a word.
_NOT_SPELLING = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\u0640]")
# Not marks, yet part of the letter before: joiners, Thai and Lao "am", and half-width voicing.
_ATTACHED = "\u200c\u200d\u0e33\u0eb3\uff9e\uff9f"
# A virama that makes one letter of two consonants, in Devanagari, Bengali, Gujarati, Oriya,
# Telugu and Malayalam.
_CONJUNCT = re.compile("[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d]\u200d?$")


def letters_of(word: str) -> list[str]:
    """Each letter with its accents and vowel signs."""
    letters: list[str] = []
    for char in _NOT_SPELLING.sub("", word).strip():
        attached = unicodedata.category(char).startswith("M") or char in _ATTACHED
        if letters and (attached or (char.isalpha() and _CONJUNCT.search(letters[-1]))):
            letters[-1] += char
        else:
            letters.append(char)
    return letters


def capital(letter: str) -> str:
    """The capital of ß is two letters, and Georgian has capitals but does not spell with them."""
    upper = unicodedata.normalize("NFC", letter.upper())
    georgian = unicodedata.name(letter[0], "").startswith("GEORGIAN")
    return letter if georgian or len(letters_of(upper)) > 1 else upper
