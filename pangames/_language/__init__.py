"""Words in the reader's language. docs/translating.md says what a language's folder holds."""

from .languages import (
    Language,
    add_language,
    cache_by_language,
    current,
    language,
    languages,
    set_default_language,
    using,
)
from .messages import Lazy, Noun, Words, listed, tr, tr_lazy, tr_noun, tr_plural

__all__ = [
    "Language",
    "Lazy",
    "Noun",
    "Words",
    "add_language",
    "cache_by_language",
    "current",
    "language",
    "languages",
    "listed",
    "set_default_language",
    "tr",
    "tr_lazy",
    "tr_noun",
    "tr_plural",
    "using",
]
