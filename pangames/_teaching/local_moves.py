"""Between a move in a reader's own language and the English that the notation reads.

Cards and numbers are read by `local_words`, and other words by a game's `Translations`.
Diacritics may be left out.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping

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
    return "".join(english for _, english in _pieces(text, translations))


def as_typed(text: str, translations: Translations) -> dict[str, str]:
    """For each word that `in_english` puts in, what was typed there."""
    changed = [piece for piece in _pieces(text, translations) if piece[0] != piece[1]]
    return {word: typed for typed, english in reversed(changed) for word in english.split()}


def _pieces(text: str, translations: Translations) -> Iterator[tuple[str, str]]:
    """The whole text in order, each piece with its English."""
    if current() is ENGLISH:
        yield text, text
        return
    meanings = {
        _bare(own): english for english, words in translations.items() for own in _spellings(words)
    }
    for found in re.finditer(rf"({_any_of(meanings).pattern})|\w+|\W", _bare(text)):
        typed = text[found.start() : found.end()]
        yield typed, meanings[found[1]] if found[1] else _card_word(typed)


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


def _card_word(word: str) -> str:
    """As a sign where there is one."""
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
