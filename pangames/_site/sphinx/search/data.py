"""What the build gives the search page. ``make format`` writes the front end's types from it."""

from typing import Literal, TypedDict

from pangames._teaching.frames import Text

SearchKind = Literal["answer", "rule", "term", "section"]


class SearchEntry(TypedDict):
    """One thing that can be found."""

    kind: SearchKind
    address: str  # from the top of the site
    game: str  # its id, or "" for what belongs to no one game
    chapter: str  # the title of its page
    title: Text
    paragraphs: list[Text]
    cites: str  # the address of the rule that a short answer rests on, or ""
    wordings: list[str]  # other ways to ask for it, which are never shown


class SearchGame(TypedDict):
    name: str
    aliases: list[str]  # other names that readers give it
    words: list[str]  # words that no other game has


class SearchLanguage(TypedDict):
    """How readers of one language put things. The book's ``words.toml`` explains each key."""

    ignored: list[str]
    rewrites: list[list[str]]
    endings: list[list[str]]
    synonyms: dict[str, list[str]]
    cards: dict[str, str]
    shapes: dict[str, str]


class SearchData(TypedDict):
    entries: list[SearchEntry]
    games: dict[str, SearchGame]
    language: SearchLanguage
