"""Brings a language's ``.po`` files up to date with the English, and lists what they lack."""

from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from io import BytesIO
from pathlib import Path

from babel.messages import Message
from babel.messages.pofile import write_po

from pangames._language import Language, using
from pangames._language.compiling import (
    CatalogueError,
    empty_catalogue,
    forms,
    is_translated,
    merged,
    read_catalogue,
    read_translations,
)

from .chapters import chapter_faults, chapter_messages
from .code import code_messages
from .deals import DEALS, catalogue_faults, deal_messages

Key = tuple[str | None, tuple[str, ...]]
_CHAPTERS = "chapters"


def key_of(message: Message) -> Key:
    return message.context, tuple(forms(message.id))


def english_messages(language: Language) -> dict[str, list[Message]]:
    """What each of its catalogues should hold, by path in its folder, without ``.po``."""
    chosen = language.edition["catalogues"]
    every = code_messages() | {DEALS: deal_messages(language)}
    return {name: messages for name, messages in every.items() if name in chosen} | {
        f"{_CHAPTERS}/{page}": [Message(text) for text in texts]
        for page, texts in chapter_messages(language).items()
    }


def _path(language: Language, name: str) -> Path:
    return language.folder / f"{name}.po"


def _messages_in(paths: Iterable[Path]) -> dict[Key, Message]:
    catalogues = [read_catalogue(path) for path in paths if path.is_file()]
    return {key_of(one): one for catalogue in catalogues for one in catalogue if one.id}


def unfinished(language: Language) -> Iterator[str]:
    """A line for each message that is shown in English, or that the English no longer has."""
    wanted = english_messages(language)
    for name, messages in wanted.items():
        path = _path(language, name)
        kept = _messages_in([path])
        for message in messages:
            found = kept.pop(key_of(message), None)
            if not (found and is_translated(found)):
                yield f'{path}: "{forms(message.id)[0]}" is shown in English.'
        yield from (f'{path}: "{key[1][0]}" is not in the English any more.' for key in kept)
    for path in sorted(language.folder.rglob("*.po")):
        if path not in {_path(language, name) for name in wanted}:
            yield f"{path}: the edition has no use for this file."


def faulty(language: Language) -> Iterator[str]:
    """A line for each translation that would stop the build."""
    for kind in ("python", "javascript"):
        try:
            merged(language.folder / kind)
        except CatalogueError as error:
            yield from str(error).splitlines()
    yield from (f"{path}:{line}: {fault}" for path, line, fault in catalogue_faults(language))
    for path in sorted((language.folder / _CHAPTERS).rglob("*.po")):
        for english, translation in read_translations(path).items():
            with using(language.code):
                found = chapter_faults(english, translation)
            yield from (f'{path}: "{english}": {fault}' for fault in found)


def update(language: Language) -> None:
    """A translation follows its message from file to file. If the English has changed, the
    nearest translation is kept beside it and marked fuzzy."""
    kept = {
        kind.name: _messages_in(kind.rglob("*.po"))
        for kind in language.folder.iterdir()
        if kind.is_dir()
    }
    for name, messages in english_messages(language).items():
        path = _path(language, name)
        own = _messages_in([path])
        write(language, path, messages, kept.get(name.split("/")[0], {}) | own, own)


def write(
    language: Language,
    path: Path,
    messages: list[Message],
    known: Mapping[Key, Message],
    earlier: Mapping[Key, Message],
) -> None:
    catalogue = empty_catalogue(language.grammar)
    wanted = set(map(key_of, messages))
    gone = {key[1][0]: one for key, one in earlier.items() if key not in wanted}
    for english in messages:
        message = english.clone()
        message.flags = set()  # Babel guesses at formats, by which other tools would check it
        near = [] if key_of(english) in known else get_close_matches(forms(english.id)[0], gone, 1)
        old = gone[near[0]] if near else known.get(key_of(english))
        if old and old.pluralizable == message.pluralizable:
            message.string, message.user_comments = old.string, old.user_comments
            if near or old.fuzzy:
                message.flags, message.previous_id = {"fuzzy"}, old.previous_id or forms(old.id)
        catalogue[message.id] = message
    out = BytesIO()
    write_po(
        out, catalogue, width=100, omit_header=True, include_previous=True, include_lineno=False
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_header(language).encode() + out.getvalue().rstrip() + b"\n")


def _header(language: Language) -> str:
    """Without the dates and the names of people that gettext's own header has."""
    fields = {
        "Project-Id-Version": "pangames",
        "Language": language.grammar.tag.replace("-", "_"),
        "Plural-Forms": language.grammar.plural_forms,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": "8bit",
    }
    lines = [f'"{name}: {value}\\n"\n' for name, value in fields.items()]
    return f'msgid ""\nmsgstr ""\n{"".join(lines)}\n'
