"""Between a move in a reader's own language and the English that the notation reads.

Cards and numbers are read by `local_words`, and other words by a game's `Translations`.
Diacritics may be left out.
"""

import re
import unicodedata
from collections.abc import Mapping

from pangames._engine.cards import (
    CARDS,
    INDICES,
    NUMBERS,
    RANK_SPELLINGS,
    RANKS,
    SUIT_WORDS,
    SUITS,
    SYMBOLS,
    respelled,
)
from pangames._language import Words, current
from pangames._language.languages import ENGLISH

from . import local_words

# English words, each with a message that lists a language's own for it: the usual one first.
Translations = Mapping[str, Words]

_SIGNS = {
    **{word: str(n) for n, word in enumerate(NUMBERS)},
    **{RANKS[rank]: index for rank, index in INDICES.items()},
    **{SUITS[suit]: symbol for suit, symbol in SYMBOLS.items()},
    "and": ",",
}


def in_english(text: str, translations: Translations) -> str:
    """ "wyłóż damę trefl" becomes "play Q trefl". A word that is not known stays as it is."""
    if current() is ENGLISH:
        return text
    meanings = {
        _bare(own): english for english, words in translations.items() for own in _spellings(words)
    }
    pieces, at = [], 0
    for found in _any_of(meanings).finditer(_bare(text)):
        pieces += [text[at : found.start()], meanings[found[0]]]
        at = found.end()
    return re.sub(r"\w+", _card_word, "".join([*pieces, text[at:]]))


def in_own_words(notation: str, translations: Translations) -> str:
    """ "play Qc" becomes "wyłóż Q trefl", which `in_english` reads back."""
    if current() is ENGLISH:
        return notation
    suits = current().grammar.SUITS
    own = {code: f"{INDICES[card.rank]} {suits[card.suit]}" for code, card in CARDS.items()}
    own |= {english: _spellings(words)[0] for english, words in translations.items()}
    return _any_of(own).sub(lambda found: own[found[0]], notation)


def _spellings(words: Words) -> list[str]:
    return [word.strip() for word in respelled(str(words)).split(",") if word.strip()]


def _card_word(found: re.Match[str]) -> str:
    """As a sign where there is one, since an error may quote it."""
    word = found[0]
    if word.lower() in RANK_SPELLINGS or word.lower() in SUIT_WORDS:  # "As" is also a card's code
        return word
    english = local_words.in_english(word)
    return word if english == word else _SIGNS.get(english, word)


def _any_of(phrases: Mapping[str, str]) -> re.Pattern[str]:
    longest_first = sorted(phrases, key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})(?!\w)")


def _bare(text: str) -> str:
    """In small letters without diacritics, and of the same length."""
    return "".join(map(_bare_letter, text))


def _bare_letter(letter: str) -> str:
    small = letter.lower()[0]
    found = re.fullmatch(r"LATIN SMALL LETTER (\w) WITH .*", unicodedata.name(small, ""))
    return found[1].lower() if found else small
