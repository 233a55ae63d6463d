"""The ``figure`` role and the ``plot`` directive, which print what the engine measured.

Both name an entry that ``_site/figures.py`` reads. A plot is drawn as stacked bars in plain HTML.
"""

import re
from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path
from typing import Any

from babel.localedata import exists
from babel.numbers import format_decimal
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective, SphinxRole

from pangames._engine.errors import PangamesError, quote
from pangames._language import current

from ..catalogues.chapters import translated
from ..figures import figure_file, read_figure

MOST_SERIES = 4  # plot.css has a fill for each


def look_up(env: BuildEnvironment, name: str) -> object:
    env.note_dependency(str(figure_file(Path(env.srcdir), name)))
    return read_figure(Path(env.srcdir), name)


def _in_language(page: str, figure: str) -> str:
    """Words come from the page's catalogue, and numbers are written as the language writes them."""
    if not (number := re.fullmatch(r"(\d[\d,]*(?:\.\d+)?)(%?)", figure)) or current().pages is None:
        return translated(page, figure)
    grammar = current().grammar
    code = grammar.tag.partition("-")[0]
    written = format_decimal(number[1].replace(",", ""), locale=code if exists(code) else "en")
    return grammar.in_digits(written) + number[2]


def draw(plot: dict[str, Any], words: Callable[[str], str]) -> str:
    """The numbers are text beside each bar, so the bars themselves are only decoration."""
    series = list(map(words, plot["series"]))
    if not 1 <= len(series) <= MOST_SERIES:
        raise PangamesError(f"A plot has 1 to {MOST_SERIES} series, not {len(series)}.")
    rows = "".join(_row(words(row["label"]), row["values"], series) for row in plot["rows"])
    key = "".join(
        f'<span class="pg-series-{n}">{escape(name)}</span>'
        for n, name in zip(_fills(series), series, strict=True)
    )
    return (
        f'<div class="pg"><figure class="pg-plot">'
        f"<figcaption>{escape(words(plot['caption']))}</figcaption>"
        f'<div class="pg-plot-key" aria-hidden="true">{key}</div><ul>{rows}</ul></figure></div>'
    )


def _fills(series: list[str]) -> range:
    """The second fill is for what lies between good and bad, so a plot of two leaves it out."""
    return range(0, 3, 2) if len(series) == 2 else range(len(series))


def _row(label: str, values: list[float], series: list[str]) -> str:
    if len(values) != len(series) or min(values) < 0 or sum(values) > 101:
        raise PangamesError(
            f"The row {quote(label)} needs one percentage a series, adding up to 100 or less."
        )
    numbers = "".join(
        f'<span class="pg-series-{n}"><span class="pg-unseen">{escape(name)}: </span>'
        f"{_percent(value)} </span>"
        for n, name, value in zip(_fills(series), series, values, strict=True)
    )
    bars = "".join(
        f'<span class="pg-series-{n}" style="width:{value:g}%"></span>'
        for n, value in zip(_fills(series), values, strict=True)
        if value
    )
    return (
        f'<li><span class="pg-plot-label">{escape(label)} </span>'
        f'<span class="pg-plot-key">{numbers}</span>'
        f'<span class="pg-plot-bar" aria-hidden="true">{bars}</span></li>'
    )


def _percent(value: float) -> str:
    """To the nearest whole number, but never rounded into "never" or "always"."""
    rounded = "&lt;1" if 0 < value < 1 else "&gt;99" if 99 < value < 100 else f"{value:.0f}"
    return f"{current().grammar.in_digits(rounded)}%"


def _warn(error: PangamesError, location: str) -> None:
    logging.getLogger(__name__).error("%s", error, location=location)


class FigureRole(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        try:
            figure = look_up(self.env, self.text)
            if not isinstance(figure, str):
                raise PangamesError(f"{quote(self.text)} is a plot. Show it with {{plot}}.")
        except PangamesError as error:
            _warn(error, self.get_location())
            return [], []
        figure = _in_language(self.env.docname, figure)
        return [nodes.inline(figure, figure, classes=["pg-figure"])], []


class PlotDirective(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        name = self.arguments[0]
        try:
            plot = look_up(self.env, name)
            if not isinstance(plot, dict):
                raise PangamesError(f"{quote(name)} is not a plot. Show it with {{figure}}.")
            words = partial(_in_language, self.env.docname)
            return [nodes.raw("", draw(plot, words), format="html")]
        except PangamesError as error:
            _warn(error, self.get_location())
            return []


def setup(app: Sphinx) -> None:
    app.add_role("figure", FigureRole())
    app.add_directive("plot", PlotDirective)
