"""The words for cards that a reader of another language types, and the English for each.

Ranks, suits and numbers come from the language's grammar, in all their forms. Any others come from
the table ``typed_cards`` in its ``edition.toml``.
"""

import unicodedata
from itertools import combinations

from pangames._engine.cards import NUMBERS, RANKS, SUITS, respelled
from pangames._language import cache_by_language, current
from pangames._language.languages import ENGLISH


def in_english(word: str) -> str:
    """A word that is not among the current language's stays as it is."""
    return _english_words().get(unaccented(word), word)


def unaccented(text: str) -> str:
    """In lower case too."""
    letters = unicodedata.normalize("NFD", respelled(text).lower())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache_by_language()
def _english_words() -> dict[str, str]:
    """A word that is both a plural and a form of the singular is read as the plural."""
    if current() is ENGLISH:
        return {}
    own, english = current().grammar, ENGLISH.grammar
    forms = ["", *own.FORMS, *map(",".join, combinations(own.FORMS, 2))]
    words = {
        **{own.number(n, form): NUMBERS[n] for n in range(1, len(NUMBERS)) for form in forms},
        **{own.card_of_suit(suit, form): SUITS[suit] for suit in SUITS for form in forms},
        **{own.suit(suit, form): SUITS[suit] for suit in SUITS for form in forms},
        **{own.rank(rank, form): RANKS[rank] for rank in RANKS for form in forms},
        **{own.ranks(rank, form): english.ranks(rank, "") for rank in RANKS for form in forms},
        **{own.rank(rank, ""): RANKS[rank] for rank in RANKS},  # where a plural has no ending
    }
    for meaning, others in current().edition.get("typed_cards", {}).items():
        words |= dict.fromkeys(others.split(), meaning)
    return {unaccented(word): meaning for word, meaning in words.items() if not word.isdigit()}
