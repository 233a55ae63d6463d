"""Stops the build at a cell that fails or that names cards unchecked, and says why in a line."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from docutils import nodes
from IPython.core.inputtransformer2 import TransformerManager
from myst_nb.core.execute import ExecutionError
from myst_nb.core.read import is_myst_markdown_notebook, read_myst_markdown_notebook
from nbclient.exceptions import CellExecutionError, DeadKernelError
from sphinx.application import Sphinx
from sphinx.errors import SphinxError

from pangames._engine.errors import PangamesError
from pangames._lessons.book_text import refuse_loose_cards

from .executed import Cell, Notebook, code_cells, executed_notebook, page_path


class CellError(SphinxError):
    category = "A cell failed"


def _explain_failure(app: Sphinx, error: Exception | None) -> None:
    """myst-nb's error names no cause, and Sphinx would report it as a bug of its own."""
    if not isinstance(error, ExecutionError | DeadKernelError):
        return
    page, cause = page_path(app.env), error.__cause__ or error
    if isinstance(cause, CellExecutionError):
        raise CellError(f"{_place_of(cause, page)}: {cause.ename}: {cause.evalue}")
    raise CellError(f"{page}: {str(cause).splitlines()[0]}")


def _place_of(error: CellExecutionError, page: str) -> str:
    """The error does not say where its cell is, but it quotes the cell between two ruled lines."""
    text = Path(page).read_text(encoding="utf-8")
    if is_myst_markdown_notebook(text):
        notebook = read_myst_markdown_notebook(text, add_source_map=True, path=page)
        for place, cell in code_cells(notebook, page):
            if f"-\n{cell.source}\n-" in error.traceback:
                return place
    return page


def _check_cells(app: Sphinx, _doctree: nodes.document) -> None:
    if not (notebook := executed_notebook(app.env)):
        return
    page = page_path(app.env)
    if "execute_notebooks" in notebook.metadata.get("execute", notebook.metadata):
        raise CellError(
            f"{page}: execute_notebooks is read only in _config.yml. "
            'For one page, write mystnb: {execution_mode: "off"}.'
        )
    for place, cell in code_cells(notebook, page):
        if not _may_fail(app, notebook, cell):
            _refuse_error_outputs(cell, place)
        if _setting(app, notebook, "remove_code_source"):
            _refuse_cards_in_strings(cell, place)


def _setting(app: Sphinx, notebook: Notebook, name: str) -> Any:
    """One of myst-nb's, from the page's front matter or else from the book's configuration."""
    return notebook.metadata.get("mystnb", {}).get(name, app.config[f"nb_{name}"])


def _may_fail(app: Sphinx, notebook: Notebook, cell: Cell) -> bool:
    return bool(
        "raises-exception" in cell.metadata.get("tags", ())
        or notebook.metadata.get("execution", {}).get("allow_errors")
        or _setting(app, notebook, "execution_allow_errors")
    )


def _refuse_error_outputs(cell: Cell, place: str) -> None:
    """A kernel shows an error in an object's display, and then carries on."""
    for output in cell.outputs:
        if output.output_type == "error":
            raise CellError(f"{place}: {output.ename}: {output.evalue}")


def _refuse_cards_in_strings(cell: Cell, place: str) -> None:
    """In hidden code, any text but a path is meant for the reader: a quiz's title, say."""
    for text in _strings(cell.source):
        if "/" not in text:
            try:
                refuse_loose_cards(text)
            except PangamesError as error:
                raise CellError(f"{place}: {error}") from None


def _strings(source: str) -> Iterator[str]:
    transformer: Any = TransformerManager
    try:
        tree = ast.parse(transformer().transform_cell(source))
    except SyntaxError:  # in a cell that is skipped, or is meant to fail
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", _check_cells)
    app.connect("build-finished", _explain_failure)
