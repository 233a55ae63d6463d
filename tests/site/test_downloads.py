"""The notebooks that the book offers run wherever pangames is installed."""

import re
import shutil

import nbformat
import pytest
from nbclient import NotebookClient

from pangames import PangamesError
from pangames._site.sphinx.notebooks import notebook

DOWNLOADS = [
    ("python.html", "python", "lowest lost"),
    ("panjpar/deals.html", "panjpar-whole-deal", "Hassan"),
    ("panjpar/deals.html", "panjpar-drawn-ending", "draw"),
    ("pan/deals.html", "pan-whole-deal-two", "Jan"),
    ("pan/deals.html", "pan-whole-deal-four", "tie"),
]


@pytest.mark.parametrize(("page", "name", "words"), DOWNLOADS)
def test_a_download_runs_in_an_empty_folder(site, tmp_path, page, name, words):
    (href,) = re.findall(
        rf'href="([^"]*/{name}\.ipynb)" download', (site / page).read_text("utf-8")
    )
    downloaded = nbformat.read(shutil.copy((site / page).parent / href, tmp_path), as_version=4)
    nbformat.validate(downloaded)
    assert not any(re.search(r"\}`|```\{|\.md\)", cell.source) for cell in downloaded.cells)
    NotebookClient(downloaded, store_widget_state=False).execute(cwd=str(tmp_path))
    shown = [o.data for cell in downloaded.cells for o in cell.get("outputs", ()) if "data" in o]
    assert any(words in data["text/plain"] for data in shown)
    story = [cell for cell in downloaded.cells if "pangames.show(" in cell.source][-1]
    assert "application/vnd.jupyter.widget-view+json" in story.outputs[-1].data


def test_a_measured_figure_is_written_out(tmp_path):
    (tmp_path / "figures").mkdir()
    (tmp_path / "figures" / "pan.json").write_text('{"share": "46%"}')
    (tmp_path / "page.md").write_text("---\nfile_format: mystnb\n---\nIn {figure}`pan/share`.\n")
    assert "In 46%." in notebook(tmp_path / "page.md", tmp_path)


def test_markup_that_only_the_book_understands_is_refused(tmp_path):
    (tmp_path / "page.md").write_text("---\nfile_format: mystnb\n---\nSee {rule}`pan.take`.\n")
    with pytest.raises(PangamesError, match="would mean nothing"):
        notebook(tmp_path / "page.md", tmp_path)
