"""What the engine measured: ``figures/GAME.json``, which a command in ``bench/`` writes.

An entry is named ``GAME/KEY``. A figure is a string. A plot is a caption, the names of its series,
and rows that each have a label and a percentage for every series.
"""

import json
from pathlib import Path

from pangames._engine.errors import unknown


def figure_file(book: Path, name: str) -> Path:
    game = name.strip().partition("/")[0]
    files = {path.stem: path for path in sorted((book / "figures").glob("*.json"))}
    if game not in files:
        raise unknown("file of figures", game, files)
    return files[game]


def read_figure(book: Path, name: str) -> object:
    key = name.strip().partition("/")[2]
    figures = json.loads(figure_file(book, name).read_text(encoding="utf-8"))
    if key not in figures:
        raise unknown("figure", key, figures)
    return figures[key]


def figure_messages(book: Path, name: str) -> list[str]:
    """The words in a figure or a plot. A bare number needs no translator."""
    entry = read_figure(book, name)
    if isinstance(entry, dict):
        texts = [entry["caption"], *entry["series"], *(row["label"] for row in entry["rows"])]
    else:
        texts = [str(entry)]
    return [text for text in texts if any(map(str.isalpha, text))]
