"""The files of figures that the strategy chapters print, and the forms of their entries.

The commands in ``bench/`` write them. This folder holds the figures that the tests make again.
"""

import json
from collections import Counter
from collections.abc import Mapping

from tests.support.paths import ROOT

FOLDER = ROOT / "book" / "figures"
Figures = dict[str, object]


def read_figures(game: str) -> Figures:
    figures: Figures = json.loads((FOLDER / f"{game}.json").read_text(encoding="utf-8"))
    return figures


def write_figures(game: str, figures: Figures) -> None:
    text = json.dumps(figures, indent=2, ensure_ascii=False)
    (FOLDER / f"{game}.json").write_text(text + "\n", encoding="utf-8")


def percent(part: int, whole: int) -> str:
    return "none" if not part else "under 1%" if 100 * part < whole else f"{part / whole:.0%}"


def plot(caption: str, series: Mapping[str, str], rows: Mapping[str, Counter[str]]) -> Figures:
    """``series`` gives the name to show for each thing counted."""
    return {
        "caption": caption,
        "series": list(series.values()),
        "rows": [
            {"label": label, "values": [round(100 * row[key] / row.total(), 2) for key in series]}
            for label, row in rows.items()
        ],
    }
