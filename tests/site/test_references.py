import ast
import subprocess
import sys

import jupytext
import nbformat
import pytest
from nbformat.v4 import new_code_cell

from pangames._site.build.sources import BOOK
from tests.site.tiny_book import cell, chapter
from tests.support.references import REFERENCES, cells_that_run, chapter_cells, record


def inputs(cells):
    """With their metadata, since a tag could turn nbval off."""
    return [(each.source, each.metadata) for each in cells]


def test_references_have_the_chapters_cells_and_their_outputs():
    wanted = chapter_cells()
    assert wanted
    assert set(REFERENCES.rglob("*.ipynb")) == set(wanted), "run make references"
    for path, expected in wanted.items():
        cells = nbformat.read(path, as_version=4).cells
        assert inputs(cells) == inputs(expected), f"{path}: run make references"
        assert any(each.outputs for each in cells), path
        for ran in cells[1:]:
            assert ran.execution_count, f"{path}: nbval does not compare a cell that never ran"
            if isinstance(ast.parse(ran.source).body[-1], ast.Expr):
                assert ran.outputs, f"{path}: {ran.source}"


def test_jupyterlab_finds_the_same_cells_in_every_chapter():
    for path, expected in chapter_cells().items():
        notebook = jupytext.read(BOOK / path.relative_to(REFERENCES).with_suffix(".md"))
        nbformat.validate(notebook)
        assert inputs(cells_that_run(notebook)) == inputs(expected[1:])


def test_references_run_the_cells_that_the_build_does():
    page = chapter(cell("a", "skip-execution"), cell("b", "raises-exception"), cell("c", "other"))
    found = cells_that_run(jupytext.reads(page, "myst"))
    assert inputs(found) == [("b", {"tags": ["raises-exception"]}), ("c", {})]
    page = chapter(cell("a"), front_matter='mystnb: {execution_mode: "off"}')
    assert cells_that_run(jupytext.reads(page, "myst")) == []


@pytest.mark.slow
def test_a_changed_narration_fails_nbval(tmp_path):
    deal = BOOK / "deals/panjpar/seven-of-hearts.toml"
    code = f"from pangames import show\nshow({str(deal)!r})"
    record(tmp_path / "same.ipynb", [new_code_cell(code)])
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
