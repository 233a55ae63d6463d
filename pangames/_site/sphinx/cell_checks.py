"""Finds each cell that fails or that names cards unchecked, and says why in a line."""

import ast
from collections.abc import Iterator
from typing import Any

from docutils import nodes
from IPython.core.inputtransformer2 import TransformerManager
from myst_nb.core.execute import ExecutionError
from myst_nb.sphinx_ import Parser
from nbclient.exceptions import DeadKernelError
from sphinx.application import Sphinx

from pangames._lessons.loose_cards import loose_cards

from . import faults
from .executed import Cell, Notebook, code_cells, executed_notebook, page_path


class _PatientParser(Parser):  # type: ignore[misc]  # myst-nb has no types
    """Runs on past a cell that fails, whose error `_check_cells` then finds among its outputs."""

    def parse(self, inputstring: str, document: nodes.document) -> None:
        env = document.settings.env
        config = env.mystnb_config
        try:
            env.mystnb_config = config.copy(execution_allow_errors=True)
            super().parse(inputstring, document)
        except (ExecutionError, DeadKernelError) as error:  # the kernel died, or ran out of time
            cause = str(error.__cause__ or error)
            faults.report(env, page_path(env), cause.splitlines()[0], cause)
            env.mystnb_config = config.copy(execution_mode="off", metadata_key="")
            super().parse(inputstring, document)
        finally:
            env.mystnb_config = config


def _check_cells(app: Sphinx, _doctree: nodes.document) -> None:
    if not (notebook := executed_notebook(app.env)):
        return
    page = page_path(app.env)
    if "execute_notebooks" in notebook.metadata.get("execute", notebook.metadata):
        why = (
            "execute_notebooks is read only in _config.yml. "
            'For one page, write mystnb: {execution_mode: "off"}.'
        )
        faults.report(app.env, f"{page}:1", why)
    for place, cell in code_cells(notebook, page):
        for output in () if _may_fail(app, notebook, cell) else cell.outputs:
            if output.output_type == "error":
                traceback = "\n".join(output.traceback)
                faults.report(app.env, place, f"{output.ename}: {output.evalue}", traceback)
        # In hidden code, any text but a path is meant for the reader: a quiz's title, say.
        for text in _strings(cell.source) if _setting(app, notebook, "remove_code_source") else ():
            for why in loose_cards(text) if "/" not in text else ():
                faults.report(app.env, place, why)


def _setting(app: Sphinx, notebook: Notebook, name: str) -> Any:
    """One of myst-nb's, from the page's front matter or else from the book's configuration."""
    return notebook.metadata.get("mystnb", {}).get(name, app.config[f"nb_{name}"])


def _may_fail(app: Sphinx, notebook: Notebook, cell: Cell) -> bool:
    return bool(
        "raises-exception" in cell.metadata.get("tags", ())
        or notebook.metadata.get("execution", {}).get("allow_errors")
        or _setting(app, notebook, "execution_allow_errors")
    )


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
    app.add_source_parser(_PatientParser, override=True)
