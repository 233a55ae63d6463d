"""Runs the chapters' cells in the build's own process, each page in a fresh namespace.

Starting a kernel costs far more than a page's cells do. It would also hide from the build which
files a page has read. The tests run the same cells in a real kernel, through nbval.
"""

import ast
import sys
import traceback
from contextlib import chdir, redirect_stderr, redirect_stdout
from functools import partial
from io import StringIO
from pathlib import Path
from typing import Any

import myst_nb.sphinx_
import nbformat
from docutils import nodes
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from myst_nb.core.execute import NotebookClientBase
from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from traitlets.config import Config

from pangames._engine.errors import PangamesError
from pangames._lessons.book_text import refuse_loose_cards

_LIVE_VIEW = "application/vnd.jupyter.widget-view+json"  # dead without a kernel
_RAN = "pangames_ran_cells"
_new_output: Any = nbformat.v4.new_output


class CellError(SphinxError):
    category = "A cell failed"


class _Shell(InteractiveShell):
    failure: BaseException | None = None

    def showtraceback(self, exc_tuple: Any = None, *args: Any, **kwargs: Any) -> None:
        """Keeps the error, since IPython carries on after one in an object's display."""
        self.failure = (exc_tuple or sys.exc_info())[1]


def _outputs(shell: Any, source: str, place: str) -> list[Any]:
    shell.failure = None
    printed, warned = StringIO(), StringIO()
    capture: Any = capture_output(stdout=False, stderr=False)
    with redirect_stdout(printed), redirect_stderr(warned), capture as captured:
        shell.display_trap.hook = sys.displayhook  # so that a cell's last value is captured too
        result = shell.run_cell(source)
    error = result.error_before_exec or result.error_in_exec or shell.failure
    if isinstance(error, KeyboardInterrupt):
        raise error
    if isinstance(error, PangamesError):
        raise CellError(f"{place}: {error}")
    if error:
        raise CellError(f"{place}: {''.join(traceback.format_exception(error, limit=-4))}")
    streams = {"stdout": printed.getvalue(), "stderr": warned.getvalue()}
    outputs = [_new_output("stream", name=n, text=text) for n, text in streams.items() if text]
    for shown in captured.outputs:
        data = {kind: value for kind, value in shown.data.items() if kind != _LIVE_VIEW}
        outputs.append(_new_output("display_data", data=data, metadata=shown.metadata))
    return outputs


def _check_words(source: str, place: str) -> None:
    """In hidden code, any text but a path is meant for the reader: a quiz's title, say."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and "/" not in node.value:
            try:
                refuse_loose_cards(node.value)
            except PangamesError as error:
                raise CellError(f"{place}: {error}") from None


def _run(
    app: Sphinx, notebook: Any, source: str, config: Any, logger: Any, _format: Any = None
) -> NotebookClientBase:
    """Stands in for myst-nb's ``create_client``."""
    page = Path(source)
    app.env.temp_data[_RAN] = True
    client = NotebookClientBase(notebook, page, config, logger)
    shell: Any = _Shell.instance(
        config=Config({"HistoryManager": {"enabled": False}}),
        ipython_dir=str(app.doctreedir),
    )
    shell.reset()
    with chdir(page.parent):
        for index, cell in enumerate(notebook.cells):
            if cell.cell_type == "code":
                place = f"{page}:{client.cell_line(index)}"
                cell.outputs = _outputs(shell, cell.source, place)
                if config.remove_code_source:
                    _check_words(shell.transform_cell(cell.source), place)
    return client


def _insist(app: Sphinx, doctree: nodes.document) -> None:
    """``create_client`` is private, and a kernel in its place would let pages go stale unseen."""
    kinds = (node.get("nb_element") for node in doctree.findall(nodes.container))
    if "cell_code" in kinds and not app.env.temp_data.get(_RAN):
        raise CellError(
            f"{app.env.docname}: myst-nb {myst_nb.__version__} did not let pangames run the cells. "
            "Install the version that requirements.txt names."
        )


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", _insist)
    vars(myst_nb.sphinx_)["create_client"] = partial(_run, app)
