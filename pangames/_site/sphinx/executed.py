"""The notebook that myst-nb saves for a page with cells, once it has run them."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat
from sphinx.environment import BuildEnvironment

Notebook = Any  # nbformat's nodes are untyped
Cell = Any


def executed_notebook(env: BuildEnvironment) -> Notebook | None:
    """That of the page that is being read, if it is a notebook."""
    is_markdown_notebook = "source_map" in env.metadata[env.docname]
    if not (is_markdown_notebook or page_path(env).endswith(".ipynb")):
        return None
    path = Path(env.mystnb_config.output_folder, f"{env.docname}.ipynb")  # type: ignore[attr-defined]
    return nbformat.v4.to_notebook(json.loads(path.read_bytes()))  # type: ignore[no-untyped-call]


def page_path(env: BuildEnvironment) -> str:
    return str(env.doc2path(env.docname))


def cell_place(notebook: Notebook, page: str, index: int) -> str:
    """For a message: the page, and the cell's line if the page is Markdown."""
    lines = notebook.metadata.get("source_map")
    return f"{page}:{lines[index] + 1}" if lines else page


def code_cells(notebook: Notebook, page: str) -> Iterator[tuple[str, Cell]]:
    for index, cell in enumerate(notebook.cells):
        if cell.cell_type == "code":
            yield cell_place(notebook, page, index), cell
