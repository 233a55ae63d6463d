"""Joins the entries to the readers' own words, which each language keeps in a folder."""

import tomllib
from pathlib import Path
from typing import Any

from sphinx.errors import SphinxError

from pangames._games import GAMES

from .data import SearchData, SearchEntry


def _read(path: Path) -> dict[str, Any]:
    """A book without the file is searched by its own words alone."""
    try:
        return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
    except tomllib.TOMLDecodeError as error:
        raise SphinxError(f"{path}: {error}") from None


def search_data(entries: list[SearchEntry], folder: Path) -> SearchData:
    words, wordings = _read(folder / "words.toml"), _read(folder / "questions.toml")
    addresses = {entry["address"] for entry in entries}
    # A preview builds only some of the pages.
    lost = [a for a in wordings if a not in addresses and a.partition("#")[0] in addresses]
    if lost:
        raise SphinxError(f"{folder / 'questions.toml'}: the book has no {', '.join(lost)}")
    games = words.get("games", {})
    return {
        "entries": [{**entry, "wordings": wordings.get(entry["address"], [])} for entry in entries],
        "games": {
            game.id: {
                "name": game.shown_name,
                "aliases": games.get(game.id, {}).get("aliases", []),
                "words": games.get(game.id, {}).get("words", []),
            }
            for game in GAMES.values()
        },
        "language": {
            "ignored": words.get("ignored", "").split(),
            "rewrites": words.get("rewrites", []),
            "endings": words.get("endings", []),
            "synonyms": words.get("synonyms", {}),
            "cards": words.get("cards", {}),
            "shapes": words.get("shapes", {}),
        },
    }
