"""Reads ``.po`` files, refuses a faulty translation, and compiles the rest. Not for the browser."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from .grammar import Grammar
from .languages import language
from .messages import LINK

_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # so that every build gives the same bytes
_WORD = re.compile(r"\{=([\w-]+)\}")


class CatalogueError(ValueError):
    """A translation cannot be used. The message names its file and line."""


def read_catalogue(path: Path) -> Catalog:
    try:
        with path.open("rb") as file:
            return read_po(file, abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise CatalogueError(f"{path} is not a sound .po file: {error}") from None


def empty_catalogue(grammar: Grammar) -> Catalog:
    catalogue = Catalog(fuzzy=False, creation_date=_NO_DATE)
    catalogue.mime_headers = [
        ("Language", grammar.tag.replace("-", "_")),
        ("Plural-Forms", grammar.plural_forms),
    ]
    return catalogue


def forms(text: str | Sequence[str] | None) -> list[str]:
    """Those of a plural message, or the one text of another."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def is_translated(message: Message) -> bool:
    """A fuzzy translation is one whose English has changed."""
    return bool(message.id) and not message.fuzzy and any(forms(message.string))


def with_words(text: str, grammar: Grammar) -> str:
    """With each ``{=name}`` that the grammar knows replaced by its word."""
    return _WORD.sub(lambda found: grammar.WORDS.get(found[1], found[0]), text)


def read_translations(path: Path) -> dict[str, str]:
    """From English to the language in whose folder the file lies. Nothing is checked."""
    grammar = _grammar_of(path)
    return {
        forms(message.id)[0]: with_words(forms(message.string)[0], grammar)
        for message in (read_catalogue(path) if path.is_file() else ())
        if is_translated(message)
    }


def merged(folder: Path) -> Catalog:
    """All the translations in a language's ``python`` or ``javascript`` folder."""
    grammar = _grammar_of(folder)
    whole, found = empty_catalogue(grammar), []
    for path in sorted(folder.glob("*.po")):
        for message in filter(is_translated, read_catalogue(path)):
            where = f'{path}:{message.lineno}: The translation of "{forms(message.id)[0]}"'
            found += [f"{where} {fault}." for fault in faults(message, grammar)]
            texts = [with_words(text, grammar) for text in forms(message.string)]
            whole.add(
                message.id,
                tuple(texts) if message.pluralizable else texts[0],
                context=message.context,
            )
    if found:
        raise CatalogueError("\n".join(found))
    return whole


def compiled(folder: Path) -> bytes:
    """As a ``.mo`` file."""
    out = BytesIO()
    write_mo(out, merged(folder))
    return out.getvalue()


def faults(message: Message, grammar: Grammar) -> list[str]:
    """Each follows "The translation ..."."""
    english, texts = forms(message.id), forms(message.string)
    wanted = empty_catalogue(grammar).num_plurals if message.pluralizable else 1
    if len(texts) != wanted or not all(texts):
        return [f"has {sum(map(bool, texts))} of its {wanted} plural forms"]
    found = (
        fault for text in texts for fault in _faults(with_words(text, grammar), english, grammar)
    )
    return list(dict.fromkeys(found))


def _faults(text: str, english: Sequence[str], grammar: Grammar) -> Iterator[str]:
    try:
        used = _placeholders(text)
    except ValueError:
        yield "has a brace that is not closed or not opened"
        return
    names = {name for name, _ in used}
    sources = [{name for name, _ in _placeholders(one)} for one in english]
    may_be_used = set().union(*sources, ["n"] if english[1:] else [])
    yield from (f"has lost {{{name}}}" for name in sorted(set.intersection(*sources) - names))
    yield from (f"has {{{name}}}, which is unknown" for name in sorted(names - may_be_used))
    for name, form in used:
        if set(form.split(",")) - {"", *grammar.FORMS}:
            yield f"asks for {{{name}:{form}}}, a form that grammar.py lacks"
    if _links(text) not in map(_links, english):
        yield "does not link to the same rules"


def _placeholders(text: str) -> list[tuple[str, str]]:
    return [(name, form or "") for _, name, form, _ in Formatter().parse(text) if name is not None]


def _links(text: str) -> list[str]:
    return sorted(rule for _, rule in LINK.findall(text))


def _grammar_of(path: Path) -> Grammar:
    folder = next(folder for folder in path.parents if (folder / "grammar.py").is_file())
    return language(folder.name).grammar
