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


class Declinable:
    """Something that a message can ask for in one of its language's forms."""

    __slots__ = ()

    def in_form(self, form: str) -> str:
        raise NotImplementedError


class Noun(str, Declinable):
    """Words that name something, and that a message can ask for in another form."""

    __slots__ = ("_language", "_words")
    _language: Language
    _words: Callable[[Grammar, str], str]

    def __new__(cls, words: Callable[[Grammar, str], str]) -> "Noun":
        language = current()
        noun = str.__new__(cls, words(language.grammar, ""))
        noun._words, noun._language = words, language
        return noun

    def in_form(self, form: str) -> str:
        language = current()
        if form or language is not self._language:
            return self._words(language.grammar, form)
        return self

    def __format__(self, form: str) -> str:
        return str(self.in_form(form))

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


@dataclass(frozen=True, slots=True)
class Lazy:
    """A message in a table, which is translated each time that it is turned into a `str`."""

    message: str
    context: str
    values: tuple[tuple[str, object], ...]

    def __str__(self) -> str:
        return _template(current(), self.context, self.message).filled(dict(self.values))


Words = str | Lazy


def tr(message: str, /, *, context: str = "", **values: object) -> str:
    """``context`` tells apart two messages that are the same only in English."""
    template = _template(current(), context, message)
    return template.filled(values) if values else template.start


def tr_lazy(message: str, /, *, context: str = "", **values: object) -> Lazy:
    return Lazy(message, context, tuple(values.items()))


def tr_noun(message: str, /, *, context: str = "", **values: object) -> Noun:
    """A placeholder for which its translation gives no form takes that of the whole."""
    return Noun(lambda _, form: _template(current(), context, message).filled(values, form))


def tr_plural(one: str, many: str, n: int, /, *, context: str = "", **values: object) -> str:
    """``{n}`` is the number in digits, unless it is among the values."""
    catalogue = current().catalogue
    if context:
        found = catalogue.npgettext(context, one, many, n)
    else:
        found = catalogue.ngettext(one, many, n)
    return _cut(found, found is one or found is many).filled({"n": n, **values})


def listed(items: Iterable[object], last: Conjunction = "and") -> Noun:
    each = list(items)
    return Noun(lambda grammar, form: grammar.listed([in_form(it, form) for it in each], last))


def in_form(value: object, form: str) -> str:
    if isinstance(value, Declinable):
        return value.in_form(form)
    if type(value) is int:
        return current().grammar.in_digits(format(value, form if form == "," else ""))
    return str(value)


@dataclass(frozen=True, slots=True)
class _Template:
    """A message, cut at its placeholders."""

    start: str
    rest: tuple[tuple[str, str, str], ...]  # each placeholder's name and form, and what follows it
    is_missing: bool  # the language has no translation, so it is English throughout

    def filled(self, values: Mapping[str, object], form: str = "") -> str:
        if self.is_missing and current() is not ENGLISH:
            with using(ENGLISH.code):
                return self.filled(values)
        text = self.start
        for name, own_form, after in self.rest:
            text += in_form(values[name], own_form or form) + after
        return text


@cache
def _template(language: Language, context: str, message: str) -> _Template:
    catalogue = language.catalogue
    found = catalogue.pgettext(context, message) if context else catalogue.gettext(message)
    return _cut(found, found is message and language is not ENGLISH)


@cache
def _cut(text: str, is_missing: bool) -> _Template:
    texts, placeholders = [""], []
    for before, name, form, _ in Formatter().parse(LINK.sub(_MARKED_LINK, text)):
        texts[-1] += before
        if name is not None:
            placeholders.append((name, form or ""))
            texts.append("")
    rest = (
        (*placeholder, after) for placeholder, after in zip(placeholders, texts[1:], strict=True)
    )
    return _Template(texts[0], tuple(rest), is_missing)
