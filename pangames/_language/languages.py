"""Finds each language's folder, and keeps track of the one in use."""

import sys
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, wraps
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from .grammar import Grammar

LOCALES = Path(__file__).parents[1] / "locales"
COMPILED = "python.mo"  # only a browser has this file, which the build makes from python/*.po
_IN_BROWSER = sys.platform == "emscripten"

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Language:
    code: str  # the name of its folder
    folder: Path
    grammar: Grammar
    edition: Mapping[str, Any] = field(default_factory=dict)  # its edition.toml

    @property
    def pages(self) -> list[str] | None:
        """None for English, which has every page."""
        return self.edition.get("pages")

    @property
    def games(self) -> list[str] | None:
        """The ids of those that its edition teaches. None for English, which has every game."""
        if self.pages is None:
            return None
        return [page.removesuffix("/index") for page in self.pages if page.endswith("/index")]

    @cached_property
    def catalogue(self) -> NullTranslations:
        if self is ENGLISH:
            return NullTranslations()
        if _IN_BROWSER:
            return GNUTranslations(BytesIO((self.folder / COMPILED).read_bytes()))
        from .compiling import compiled  # it needs Babel, which a browser lacks

        return GNUTranslations(BytesIO(compiled(self.folder / "python")))


ENGLISH = Language("en", LOCALES / "en", Grammar())
_loaded = {ENGLISH.code: ENGLISH}
_default = ENGLISH
_in_use: ContextVar[Language] = ContextVar("language")


def add_language(folder: Path) -> Language:
    """Its grammar is read as a file, not imported, so a browser fetches only the one it needs."""
    path = folder / "grammar.py"
    defined: dict[str, Any] = {"__name__": f"grammar_{folder.name}"}
    exec(compile(path.read_bytes(), path, "exec"), defined)
    edition = tomllib.loads((folder / "edition.toml").read_text("utf-8"))
    _loaded[folder.name] = Language(folder.name, folder, defined["GRAMMAR"], edition)
    return _loaded[folder.name]


def languages() -> list[str]:
    """Their codes, with English first."""
    shipped = sorted(path.parent.name for path in LOCALES.glob("*/edition.toml"))
    return list(dict.fromkeys([ENGLISH.code, *shipped, *_loaded]))


def is_language(code: str) -> bool:
    """A browser cannot tell: it has no language's files until it asks for them."""
    return code in _loaded or code in languages() or (_IN_BROWSER and code.isalpha())


def language(code: str) -> Language:
    if code in _loaded:
        return _loaded[code]
    if not is_language(code):
        raise LookupError(f"There is no language {code!r}. Choose from {', '.join(languages())}.")
    return add_language(LOCALES / code)


def current() -> Language:
    return _in_use.get(_default)


def set_default_language(code: str) -> None:
    """For a process that works in one language, as the build of an edition does."""
    global _default
    _default = language(code)


@contextmanager
def using(code: str) -> Iterator[Language]:
    token = _in_use.set(language(code))
    try:
        yield current()
    finally:
        _in_use.reset(token)


def cache_by_language(maxsize: int | None = None) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """As `functools.lru_cache`, for a function whose result has words in it."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize)
        def cached(_language: Language, /, *args: Any, **kwargs: Any) -> T:
            return function(*args, **kwargs)

        @wraps(function)
        def in_current_language(*args: Any, **kwargs: Any) -> T:
            return cached(current(), *args, **kwargs)

        vars(in_current_language)["cache_clear"] = cached.cache_clear
        return in_current_language

    return decorate
