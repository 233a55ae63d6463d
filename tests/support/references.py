"""The chapters as reference notebooks for nbval. ``make references`` runs this file."""

import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import nbformat
from myst_nb.core.read import is_myst_markdown_notebook, read_myst_markdown_notebook
from nbclient import NotebookClient

from pangames._site.build.sources import BOOK, files
from tests.support.paths import ROOT

REFERENCES = ROOT / "tests" / "references"


def chapter_cells():
    """The cells that each reference should have, by its path. The first goes to the chapter."""
    wanted = {}
    for page in files(BOOK):
        if page.suffix == ".md" and is_myst_markdown_notebook(text := page.read_text("utf-8")):
            cells = read_myst_markdown_notebook(text).cells
            if code := [cell.source for cell in cells if cell.cell_type == "code"]:
                path = REFERENCES / page.relative_to(BOOK).with_suffix(".ipynb")
                folder = Path(os.path.relpath(page.parent, path.parent)).as_posix()
                wanted[path] = [f'import os\n\nos.chdir("{folder}")', *code]
    return wanted


def record(path, sources):
    """Runs the cells in a kernel, and keeps the plain text of what they show."""
    cells = [nbformat.v4.new_code_cell(source, id=f"cell-{i}") for i, source in enumerate(sources)]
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
    with ProcessPoolExecutor() as pool:
        list(pool.map(record, wanted, wanted.values()))
    print(f"Recorded {len(wanted)} notebooks in {REFERENCES}")
