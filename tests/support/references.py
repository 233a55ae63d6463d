"""The chapters as reference notebooks for nbval. ``make references`` runs this file."""

import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from myst_nb.core.read import is_myst_markdown_notebook, read_myst_markdown_notebook
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell

from pangames._site.build.sources import BOOK, files
from pangames._site.sphinx.kernel import use_own_kernel
from tests.support.paths import ROOT

REFERENCES = ROOT / "tests" / "references"


def cells_that_run(notebook):
    """Those that a build would run, with the one tag that matters to nbval."""
    if notebook.metadata.get("mystnb", {}).get("execution_mode") == "off":
        return []
    found = []
    for cell in notebook.cells:
        tags = cell.metadata.get("tags", ())
        if cell.cell_type == "code" and "skip-execution" not in tags:
            metadata = {"tags": ["raises-exception"]} if "raises-exception" in tags else {}
            found.append(new_code_cell(cell.source, metadata=metadata))
    return found


def chapter_cells():
    """The cells that each reference should have, by its path. The first goes to the chapter."""
    wanted = {}
    for page in files(BOOK):
        if page.suffix == ".md" and is_myst_markdown_notebook(text := page.read_text("utf-8")):
            path = REFERENCES / page.relative_to(BOOK).with_suffix(".ipynb")
            folder = Path(os.path.relpath(page.parent, path.parent)).as_posix()
            if cells := cells_that_run(read_myst_markdown_notebook(text)):
                wanted[path] = [new_code_cell(f'import os\n\nos.chdir("{folder}")'), *cells]
    return wanted


def record(path, cells):
    """Runs the cells in a kernel, and keeps the plain text of what they show."""
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"
    notebook = nbformat.v4.new_notebook(cells=cells)
    path.parent.mkdir(parents=True, exist_ok=True)
    client = NotebookClient(notebook, record_timing=False, store_widget_state=False)
    client.execute(cwd=str(path.parent))
    notebook.metadata = {}
    for cell in notebook.cells:
        for output in cell.outputs:
            if "data" in output:
                output.data = {"text/plain": output.data["text/plain"]}
                output.metadata = {}
    nbformat.write(notebook, path)


if __name__ == "__main__":
    wanted = chapter_cells()
    for old in set(REFERENCES.rglob("*.ipynb")) - set(wanted):
        old.unlink()
    with TemporaryDirectory() as kernels, ProcessPoolExecutor() as pool:
        use_own_kernel(Path(kernels))
        list(pool.map(record, wanted, wanted.values()))
    print(f"Recorded {len(wanted)} notebooks in {REFERENCES}")
