import ast
import subprocess
import sys

import jupytext
import nbformat

from pangames._site.build.sources import BOOK
from tests.support.references import REFERENCES, chapter_cells, record


def test_references_have_the_chapters_cells_and_their_outputs():
    wanted = chapter_cells()
    assert wanted
    assert set(REFERENCES.rglob("*.ipynb")) == set(wanted), "run make references"
    for path, sources in wanted.items():
        cells = nbformat.read(path, as_version=4).cells
        assert [cell.source for cell in cells] == sources, f"{path}: run make references"
        assert any(cell.outputs for cell in cells), path
        for cell in cells[1:]:
            assert cell.execution_count, f"{path}: nbval does not compare a cell that never ran"
            assert not cell.metadata, f"{path}: a tag could turn nbval off"
            if isinstance(ast.parse(cell.source).body[-1], ast.Expr):
                assert cell.outputs, f"{path}: {cell.source}"


def test_jupyterlab_finds_the_same_cells_in_every_chapter():
    for path, sources in chapter_cells().items():
        notebook = jupytext.read(BOOK / path.relative_to(REFERENCES).with_suffix(".md"))
        nbformat.validate(notebook)
        assert [cell.source for cell in notebook.cells if cell.cell_type == "code"] == sources[1:]


def test_a_changed_narration_fails_nbval(tmp_path):
    deal = BOOK / "deals/panjpar/seven-of-hearts.toml"
    record(tmp_path / "same.ipynb", [f"from pangames import show\nshow({str(deal)!r})"])
    notebook = nbformat.read(tmp_path / "same.ipynb", as_version=4)
    shown = notebook.cells[0].outputs[0].data
    assert "attack" in shown["text/plain"]
    shown["text/plain"] = shown["text/plain"].replace("attack", "assault", 1)
    nbformat.write(notebook, tmp_path / "changed.ipynb")
    nbval = ["--nbval", "--nbval-current-env", "-p", "tests.support.nbval_plugin", "-rf"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *nbval, tmp_path],
        cwd=BOOK.parent,
        capture_output=True,
        text=True,
    )
    assert "1 failed, 1 passed" in done.stdout
    assert "assault" in done.stdout
