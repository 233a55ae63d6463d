"""The messages in the deal files that an edition shows, and what a translation of one must keep."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Message

from pangames._dealfile import load
from pangames._engine.cards import label
from pangames._engine.fields import as_text
from pangames._language import Language, using
from pangames._language.compiling import forms, is_translated, read_catalogue, with_words
from pangames._lessons.deal_texts import NAME_CONTEXT, TEXT_CONTEXT, author_words
from pangames._lessons.loose_cards import CHECKED, NAMED, loose_cards
from pangames._lessons.remarks import cards_named, claim_markup, with_cards_as
from pangames._teaching.claim_reading import claim_identity

from ..build.sources import BOOK
from .conditions import shown_source

DEALS = "python/deals"  # the catalogue's name

# The example of `your_deal` is shown without its author's words.
_DEAL_PATH = re.compile(r'(?<!your_deal\()"((?:\.\./)*deals/[^"]+)"')


def deal_messages(language: Language, book: Path = BOOK) -> list[Message]:
    """The players' names, and then each file's texts in order."""
    found: dict[tuple[str, str], Message] = {}
    for path in dict.fromkeys(_deals_shown(language, book)):
        record = load(path)
        names = [(NAME_CONTEXT, name) for name in record.players]
        texts = [(TEXT_CONTEXT, as_text(text)) for _, _, text in author_words(record) if text]
        for context, text in dict.fromkeys(names + texts):
            message = found.setdefault((context, text), Message(text, context=context))
            if context == TEXT_CONTEXT or not message.locations:
                message.locations.append((path.relative_to(book.resolve()).as_posix(), 0))
    return sorted(found.values(), key=lambda message: message.context != NAME_CONTEXT)


def _deals_shown(language: Language, book: Path) -> Iterator[Path]:
    for page in language.pages or ():
        if (chapter := book / f"{page}.md").is_file():  # the search page has no chapter
            source = shown_source(chapter.read_text("utf-8"), book, language.pages)
            for written in _DEAL_PATH.findall(source):
                path = (chapter.parent / written).resolve()
                yield from sorted(path.glob("*.toml")) if path.is_dir() else [path]


def deal_faults(english: str, translation: str) -> list[str]:
    """Why a translation may not stand for its English. Its language must be the current one."""
    wanted, found = _fixed_parts(english), _fixed_parts(translation)
    return [
        *(f"The translation lacks {part}." for part in wanted - found),
        *(f"The translation adds {part}." for part in found - wanted),
        *loose_cards(with_cards_as(NAMED, claim_markup().sub(CHECKED, translation))),
    ]


def _fixed_parts(text: str) -> Counter[str]:
    claims = [
        f"{{{game}}}`{claim_identity(claim)}`" for game, claim in claim_markup().findall(text)
    ]
    cards = sorted(cards_named(claim_markup().sub(CHECKED, text)))
    return Counter([*claims, *(f"the card {label(card)}" for card in cards)])


def catalogue_faults(language: Language) -> Iterator[tuple[Path, int, str]]:
    """Each fault in the language's translations of deals, with its file and line."""
    path = language.folder / f"{DEALS}.po"
    for message in filter(is_translated, read_catalogue(path) if path.is_file() else ()):
        english, text = forms(message.id)[0], with_words(forms(message.string)[0], language.grammar)
        with using(language.code):
            found = deal_faults(english, text) if message.context == TEXT_CONTEXT else []
        yield from ((path, message.lineno or 0, fault) for fault in found)
