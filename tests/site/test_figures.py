"""The figure role and the plot directive."""

import json
from io import StringIO

import pytest
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

ROW = {"label": "A <b>", "values": [99.6, 0.4]}
FIGURES = {
    "share": "46%",
    "bars": {"caption": "Who & why", "series": ["Win", "Lose"], "rows": [ROW]},
    "short": {"caption": "", "series": ["Win"], "rows": [ROW]},
}


def build(folder, text):
    (folder / "figures").mkdir()
    (folder / "figures" / "pan.json").write_text(json.dumps(FIGURES))
    (folder / "conf.py").write_text("from pangames._site.sphinx.figures import setup")
    (folder / "index.rst").write_text(text)
    warnings, out = StringIO(), folder / "out"
    with docutils_namespace():
        Sphinx(folder, folder, out, out / "trees", "html", status=None, warning=warnings).build()
    return (out / "index.html").read_text(encoding="utf-8"), warnings.getvalue()


def test_figures_and_plots_are_printed_as_text(tmp_path):
    page, warnings = build(tmp_path, "About :figure:`pan/share`.\n\n.. plot:: pan/bars\n")
    assert "index.rst" not in warnings
    for text in (">46%<", "Who &amp; why", "A &lt;b&gt;", "Win: </span>&gt;99%", "width:0.4%"):
        assert text in page


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (":figure:`pan/shar`", 'Did you mean "share"?'),
        (":figure:`pam/share`", 'Did you mean "pan"?'),
        (":figure:`pan/bars`", "is a plot"),
        (".. plot:: pan/share", "is not a plot"),
        (".. plot:: pan/short", "one percentage a series"),
    ],
)
def test_a_wrong_figure_is_an_error_that_names_its_place(tmp_path, text, cause):
    _, warnings = build(tmp_path, text)
    assert "index.rst:1: ERROR" in warnings
    assert cause in warnings
