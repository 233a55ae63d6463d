"""Messages: whole sentences, looked up in the current language's catalogue and filled in.

A message has placeholders, ``{cards}``, and links to rules, ``[words](rule)``. A translation may
ask for a form of a `Noun`, as in ``{cards:acc}``. Values are put in last, so they stay text.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from string import Formatter

from .grammar import Conjunction, Grammar
from .languages import ENGLISH, Language, current, using

LINK = re.compile(r"\[([^\[\]]+)\]\(([a-z-]+|\{\w+\})\)")
_MARKED_LINK = "\x03\\2\x04\\1\x05"  # as `_teaching.text` reads it


class Noun(str):
    """Words that name something, and that a message can ask for in another form."""

    __slots__ = ("_language", "_words")
    _language: Language
    _words: Callable[[Grammar, str], str]

    def __new__(cls, words: Callable[[Grammar, str], str]) -> "Noun":
        language = current()
        noun = super().__new__(cls, words(language.grammar, ""))
        noun._words, noun._language = words, language
        return noun

    def __format__(self, form: str) -> str:
        language = current()
        if form or language is not self._language:
            return self._words(language.grammar, form)
        return str(self)

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


@dataclass(frozen=True, slots=True)
class Lazy:
    """A message in a table, which is translated each time that it is turned into a `str`."""

    message: str
    context: str
    values: tuple[tuple[str, object], ...]

    def __str__(self) -> str:
        return _translated(self.message, self.context, dict(self.values))


Words = str | Lazy


def tr(message: str, /, *, context: str = "", **values: object) -> str:
    """``context`` tells apart two messages that are the same only in English."""
    return _translated(message, context, values)


def tr_lazy(message: str, /, *, context: str = "", **values: object) -> Lazy:
    return Lazy(message, context, tuple(values.items()))


def tr_noun(message: str, /, *, context: str = "", **values: object) -> Noun:
    """A placeholder for which its translation gives no form takes that of the whole."""
    return Noun(lambda _, form: _translated(message, context, values, form))


def tr_plural(one: str, many: str, n: int, /, *, context: str = "", **values: object) -> str:
    """``{n}`` is the number in digits, unless it is among the values."""
    catalogue = current().catalogue
    if context:
        found = catalogue.npgettext(context, one, many, n)
    else:
        found = catalogue.ngettext(one, many, n)
    return _filled_or_english(found, {"n": n, **values}, "", found is one or found is many)


def listed(items: Iterable[object], last: Conjunction = "and") -> Noun:
    each = list(items)
    return Noun(lambda grammar, form: grammar.listed([in_form(it, form) for it in each], last))


def in_form(value: object, form: str) -> str:
    if isinstance(value, str):
        return format(value, form) if isinstance(value, Noun) else value
    if type(value) is int:
        return current().grammar.in_digits(format(value, form if form == "," else ""))
    return value.in_form(form) if isinstance(value, Declinable) else str(value)


class Declinable:
    """Something other than a `Noun` that has forms."""

    __slots__ = ()

    def in_form(self, form: str) -> str:
        raise NotImplementedError


def _translated(message: str, context: str, values: Mapping[str, object], form: str = "") -> str:
    catalogue = current().catalogue
    found = catalogue.pgettext(context, message) if context else catalogue.gettext(message)
    return _filled_or_english(found, values, form, found is message)


def _filled_or_english(text: str, values: Mapping[str, object], form: str, missing: bool) -> str:
    """A message that has no translation is English throughout."""
    if missing and current() is not ENGLISH:
        with using(ENGLISH.code):
            return _filled(text, values, "")
    return _filled(text, values, form)


def _filled(text: str, values: Mapping[str, object], form: str) -> str:
    return "".join(
        [
            before + in_form(values[name], own_form or form) if name else before
            for before, name, own_form in _pieces(text)
        ]
    )


@cache
def _pieces(text: str) -> list[tuple[str, str | None, str | None]]:
    return [piece[:3] for piece in Formatter().parse(LINK.sub(_MARKED_LINK, text))]
