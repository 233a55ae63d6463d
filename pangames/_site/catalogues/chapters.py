"""The chapters' messages, and what a translation of one must keep."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import yaml
from markdown_it.token import Token

from pangames._engine.errors import quote
from pangames._games import GAMES
from pangames._language import Language, current
from pangames._language.compiling import read_translations
from pangames._lessons.loose_cards import CHECKED, loose_cards
from pangames._teaching.claim_reading import claim_identity

from ..build.sources import BOOK
from ..figures import figure_messages
from .conditions import shown_source
from .passages import markdown, passages

MENU = "_menu"  # in place of a page's name, for the book's title and the menu's captions

_FIGURE = re.compile(r"\{figure\}`([^`]+)`|\{plot\} +(\S+)")
_TITLED_ROLE = re.compile(r"(.*?) ?<([^<>]+)>")
_FREE_TAG = re.compile(r"</?(?:br|bdi)\b[^>]*>")
_STRAY_SIGNS = ("*", "`", "](")


def catalogue_path(language: Language, page: str) -> Path:
    return language.folder / "chapters" / f"{page}.po"


def translations(page: str) -> dict[str, str]:
    """Those of the current language, by their English."""
    path = catalogue_path(current(), page)
    return _read(path, path.stat().st_mtime_ns) if path.is_file() else {}


@cache
def _read(path: Path, _changed: int) -> dict[str, str]:
    return read_translations(path)


def translated(page: str, english: str) -> str:
    return translations(page).get(english, english)


def chapter_messages(language: Language, book: Path = BOOK) -> dict[str, list[str]]:
    """By page, the English of all that the language's edition shows. No cell is run."""
    messages = {}
    for page in language.pages or ():
        if (path := book / f"{page}.md").is_file():  # the search page has no chapter
            source = shown_source(path.read_text("utf-8"), book, language.pages)
            messages[page] = page_messages(source, book)
    return {**messages, MENU: _menu_messages(book, list(messages))} if messages else {}


def _menu_messages(book: Path, pages: list[str]) -> list[str]:
    config, toc = (
        yaml.safe_load((book / name).read_text("utf-8")) for name in ("_config.yml", "_toc.yml")
    )
    messages = [config["title"]]
    for part in toc.get("parts", ()):
        if any(chapter["file"] in pages for chapter in part["chapters"]):
            messages += part["caption"].split(" / ")
    return list(dict.fromkeys(messages))


def page_messages(source: str, book: Path) -> list[str]:
    """Its passages in order, and then the words in its figures and plots."""
    messages = [passage.message for passage in passages(source)]
    for figure, plot in _FIGURE.findall(source):
        messages += figure_messages(book, figure or plot)
    return list(dict.fromkeys(messages))


def chapter_faults(english: str, translation: str) -> list[str]:
    """Why a translation may not stand for its English. Its language must be the current one."""
    translation = " ".join(translation.split())
    source, translated = _inline(english), _inline(translation)
    wanted, found = Counter(_fixed_parts(source)), Counter(_fixed_parts(translated))
    faults = [f"The translation lacks {part}." for part in wanted - found]
    faults += [f"The translation adds {part}." for part in found - wanted]
    # A page that teaches how to type moves quotes them as code, and so may its translation.
    quotes_moves = any(token.type == "code_inline" for token in source)
    words, english_words = _words(translated, quotes_moves), _words(source, quotes_moves)
    faults += [
        f"The translation has a {quote(sign)} that would be printed. Check its Markdown."
        for sign in _STRAY_SIGNS
        if sign in words and sign not in english_words
    ]
    if _block_type(translation) not in {"paragraph_open", _block_type(english)}:
        faults.append(
            "The translation starts as a list or a heading does. Write \\ before the sign."
        )
    return faults + loose_cards(words)


def _inline(message: str) -> list[Token]:
    return markdown().parseInline(message)[0].children or []


def _block_type(message: str) -> str:
    return next((token.type for token in markdown().parse(message)), "")


def _role(token: Token) -> tuple[str, str]:
    """The words in a role that are the translator's, and the role without them."""
    name, content = token.meta["name"], " ".join(token.content.split())
    if name in GAMES:
        words, target = CHECKED, claim_identity(content)
    else:
        titled = _TITLED_ROLE.fullmatch(content)
        words, target = titled.groups() if titled else (CHECKED, content)
    return words, f"{{{name}}}`{target}`"


def _fixed_parts(tokens: list[Token]) -> Iterator[str]:
    for token in tokens:
        if token.type == "myst_role":
            yield _role(token)[1]
        elif address := token.attrGet("href") or token.attrGet("src"):
            yield f"a link to {address}"
        elif token.type == "html_inline" and not _FREE_TAG.fullmatch(token.content):
            yield token.content


def _words(tokens: list[Token], quotes_moves: bool) -> str:
    def printed(token: Token) -> str:
        if token.type == "myst_role":
            return _role(token)[0]
        if token.type == "code_inline" and quotes_moves:
            return CHECKED
        return "" if token.type == "html_inline" else token.content

    return "".join(map(printed, tokens))
