"""Cells run in a kernel, as in any Jupyter Book."""

import json
import re
import sys

import pytest

from pangames._site.build import BuildError
from tests.site.tiny_book import DEAL, cell, chapter

pytestmark = pytest.mark.slow

FAILING = cell("1 / 0")
BAD_DISPLAY = """class Broken:
    def _repr_html_(self):
        raise KeyError("lost")

display(Broken())"""


def cause_of_failure(book):
    """The report, without the lines that every failure has."""
    with pytest.raises(BuildError) as failure:
        book.build()
    return "\n".join(str(failure.value).splitlines()[1:-1]).replace(f"{book.folder}/", "")


def test_cells_run_in_a_kernel_of_this_python_whatever_the_user_has(book, tmp_path, monkeypatch):
    other = tmp_path / "jupyter/kernels/python3/kernel.json"
    start_up = tmp_path / "ipython/profile_default/startup/mine.py"
    for path, text in [
        (other, json.dumps({"argv": ["no-such-python"], "display_name": "", "language": "python"})),
        (start_up, "mine = True"),
    ]:
        path.parent.mkdir(parents=True)
        path.write_text(text)
    book.build()  # while npm can still be found
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path / "jupyter"))
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    monkeypatch.setenv("PATH", str(tmp_path))
    code = "import sys\nprint(sys.prefix, hasattr(get_ipython(), 'kernel'), 'mine' in globals())"
    book.write("index.md", chapter(cell(code)))
    assert f"{sys.prefix} True False" in book.build()


def test_a_cell_tagged_skip_execution_is_not_run(book):
    skipped = cell("word = 'overwritten'", "skip-execution"), cell("not code!", "skip-execution")
    book.write("index.md", chapter(cell("word = 'untouched'"), *skipped, cell("print(word)")))
    assert "untouched" in book.build()


def test_a_cell_tagged_raises_exception_shows_its_error_and_the_next_runs(book):
    book.write("index.md", chapter(cell("1 / 0", "raises-exception"), cell("print('onward')")))
    page = book.build()
    assert "ZeroDivisionError" in page
    assert "onward" in page


def test_no_cell_runs_in_a_book_with_execution_off(book):
    book.write("index.md", chapter(FAILING))
    book.edit("_config.yml", "execute_notebooks: force", "execute_notebooks: off")
    assert "cell_output" not in book.build()


def test_no_cell_runs_in_a_page_with_execution_off(book):
    book.write("index.md", chapter(FAILING, front_matter='mystnb: {execution_mode: "off"}'))
    assert "cell_output" not in book.build()


def test_a_page_that_borrows_the_books_setting_is_told_its_own(book):
    book.write("index.md", chapter(cell("pass"), front_matter="execute_notebooks: off"))
    assert 'mystnb: {execution_mode: "off"}' in cause_of_failure(book)


def test_a_failing_cell_stops_every_build_with_its_place_and_cause(book):
    book.write("index.md", chapter(cell("import pangames"), cell("pangames.show('gone.toml')")))
    for _ in range(2):
        assert re.fullmatch(
            r"The book has faults:\nindex\.md:13: DealFileError: gone\.toml: .*",
            cause_of_failure(book),
        )


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (BAD_DISPLAY, r":9: KeyError: 'lost'"),
        ("import os\nos._exit(1)", r": Kernel died"),
        ("import time\ntime.sleep(60)", r": A cell timed out.*"),
        ("%time title = 1\ntitle = 'Why the 7♥ wins'", r":9: .* outside a check.*"),
    ],
    ids=["display", "dead kernel", "timeout", "loose cards"],
)
def test_other_faults_in_a_cell_are_told_in_a_line(book, source, cause):
    book.write("index.md", chapter(cell(source)))
    book.configure_execution(timeout=10)
    assert re.fullmatch(rf"The book has faults:\nindex\.md{cause}", cause_of_failure(book))


def test_our_widgets_are_html_alone_and_a_finished_progress_bar_is_left_out(book):
    book.write("deal.toml", DEAL)
    cells = [
        "import pangames\npangames.show('deal.toml')",
        "pangames.table(pangames.load('deal.toml'))",
        "pangames.compete('pan', [pangames.computer('easy')] * 2, deals=2);",
    ]
    book.write("index.md", chapter(*map(cell, cells)))
    page = book.build()
    assert re.findall(r'data-pg="(\w+)"', page) == ["story", "position"]
    assert page.count("cell_output") == 2
    assert "vnd.jupyter" not in page
    scripts = re.findall(r'<script [^>]*src="_static/(?:parts/)?(\w+)', page)
    assert scripts == ["position", "stepper", "story", "table", "pangames"]
    assert len(re.findall("<script [^>]*src=", page)) == len(scripts)


def test_a_stock_widget_gets_a_warning_that_says_where_and_why(book):
    slider = "import ipywidgets\nipywidgets.IntSlider()"
    # Plain `interact` writes to an Output widget, on which nbclient can hang (its issue 312).
    interact = "ipywidgets.interact_manual(lambda n: n, n=3);"
    book.write("index.md", chapter(cell(slider), cell(interact), cell(slider, "remove-output")))
    warned = re.findall(r"index\.md:(\d+): WARNING: .*dead .* kernel", cause_of_failure(book))
    assert warned == ["9", "14"]
