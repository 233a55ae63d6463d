"""Which editions a book has, and how a Sphinx process is told which of them to make.

English is at the top of the site. Each other edition is in a folder there, named by its code.
"""

import os
from collections.abc import Sequence
from pathlib import Path

from pangames._language import Language, language, languages
from pangames._language.languages import ENGLISH

from .errors import BuildError

SEARCH_PAGE = "search"  # every edition has it, and it has no source
_THIS_EDITION, _ALL_EDITIONS = "PANGAMES_EDITION", "PANGAMES_EDITIONS"


def translations() -> list[Language]:
    """Every language but English."""
    return [language(code) for code in languages() if code != ENGLISH.code]


def missing_pages(book: Path, edition: Language) -> list[str]:
    chapters = (page for page in edition.pages or () if page != SEARCH_PAGE)
    return sorted(page for page in chapters if not (book / f"{page}.md").is_file())


def editions(book: Path) -> list[Language]:
    """English, and then each language whose pages are all in the book."""
    return [ENGLISH, *(each for each in translations() if not missing_pages(book, each))]


def folder_of(edition: Language) -> str:
    """From the top of the site, with a final slash unless it is the top."""
    return "" if edition is ENGLISH else f"{edition.code}/"


def has_page(edition: Language, page: str) -> bool:
    return edition.pages is None or page in edition.pages or page == SEARCH_PAGE


def check_catalogues(edition: Language) -> None:
    # Imported here, so that serving a book that is already built never loads Babel.
    from pangames._language.compiling import CatalogueError, compiled

    try:
        compiled(edition.folder / "python")
        compiled(edition.folder / "javascript")
    except CatalogueError as error:
        raise BuildError(f"A translation in {edition.folder} is faulty.\n{error}") from None


def environment(edition: Language, among: Sequence[Language]) -> dict[str, str]:
    """For the process that makes ``edition``. It names folders, which may lie anywhere."""
    others = (str(each.folder) for each in among if each is not ENGLISH)
    return {_THIS_EDITION: edition.code, _ALL_EDITIONS: os.pathsep.join(others)}


def read_environment() -> tuple[str, list[Path]]:
    """This process's language, and the folders of the site's translations.

    Plain ``jupyter-book build`` makes the English edition alone.
    """
    folders = filter(None, os.environ.get(_ALL_EDITIONS, "").split(os.pathsep))
    return os.environ.get(_THIS_EDITION, ENGLISH.code), list(map(Path, folders))
