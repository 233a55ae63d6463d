"""Notebooks to download, which need nothing but pangames, and the role that links to them."""

import re
from pathlib import Path
from typing import Any

import nbformat
from docutils import nodes
from myst_nb.core.read import read_myst_markdown_notebook
from sphinx.application import Sphinx
from sphinx.util.docutils import ReferenceRole

from pangames._dealfile import dumps, load
from pangames._engine.errors import PangamesError
from pangames._language import current
from pangames._lessons.remarks import claim_markup
from pangames._teaching.claim_reading import printed
from pangames._teaching.text import plain

from ..figures import read_figure
from . import faults
from .english_links import link_tags

FOLDER = "notebooks"
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
_DOWNLOAD = re.compile(r"^.*\{notebook\}`(?:.|\n(?!\n))*\n*", re.MULTILINE)  # to a blank line
_PAGE_LINK = re.compile(r"\[([^]]*)\]\([^):]*\)")
_FIGURE = re.compile(r"\{figure\}`([^`]*)`")
_MYST = re.compile(r"\{[\w:-]+\}`|^(?:```|:::)+\{", re.MULTILINE)
_format: Any = nbformat

Cells = list[tuple[str, str]]  # "markdown" or "code", and the source


def _page_cells(path: Path, book: Path) -> Cells:
    cells = []
    for cell in read_myst_markdown_notebook(path.read_text("utf-8")).cells:
        source = cell.source
        if cell.cell_type == "markdown":
            source = _PAGE_LINK.sub(r"\1", _DOWNLOAD.sub("", source)).strip()
            source = _FIGURE.sub(lambda role: str(read_figure(book, role[1])), source)
            if found := _MYST.search(source):
                raise PangamesError(f"{path}: {found[0]} would mean nothing in a notebook.")
        cells.append((cell.cell_type, source))
    return cells


def _deal_cells(path: Path) -> Cells:
    record = load(path)
    text = claim_markup().sub(lambda claim: plain(printed(claim[2], record.players)), dumps(record))
    about = f"A deal of {record.game.name}, narrated. Run every cell, then press **Autoplay**."
    return [
        ("markdown", f"# {record.title}\n\n{about} It needs the `pangames` package."),
        ("code", f"import pangames\n\ndeal = pangames.loads(r'''\n{text}''')"),
        ("code", "pangames.show(deal)"),
    ]


def notebook(path: Path, book: Path) -> str:
    """The text of the notebook for a page or a deal file of the book in this folder."""
    cells = _deal_cells(path) if path.suffix == ".toml" else _page_cells(path, book)
    makers = {"code": _format.v4.new_code_cell, "markdown": _format.v4.new_markdown_cell}
    made = [makers[kind](source, id=f"cell-{n}") for n, (kind, source) in enumerate(cells)]
    return str(_format.writes(_format.v4.new_notebook(cells=made, metadata={"kernelspec": KERNEL})))


def _file_name(target: str) -> str:
    return "-".join(Path(target.removeprefix("deals/")).with_suffix(".ipynb").parts)


class NotebookRole(ReferenceRole):
    """``{notebook}`words <path>```, where the path starts from the top of the book.

    Notebooks are in English, so another edition links to those of the English one.
    """

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        if current().pages is None:
            try:
                if not (path := Path(self.env.srcdir, self.target)).is_file():
                    raise PangamesError(f"The book has no {self.target}.")
                notebook(path, Path(self.env.srcdir))  # it is written when the build has passed
            except PangamesError as error:
                faults.report(self.env, self.get_location(), error)
                return [], []
            self.env.metadata[self.env.docname].setdefault(FOLDER, []).append(self.target)
        tags = link_tags(self.env.docname, f"{FOLDER}/{_file_name(self.target)}", "download")
        start, end = (nodes.raw("", tag, format="html") for tag in tags)
        return [start, nodes.Text(self.title), end], []


def _write(app: Sphinx, failure: Exception | None) -> None:
    if failure:
        return
    folder = Path(app.outdir, FOLDER)
    for old in folder.glob("*.ipynb"):
        old.unlink()
    for page in app.env.metadata.values():
        for target in page.get(FOLDER, ()):
            folder.mkdir(exist_ok=True)
            text = notebook(Path(app.srcdir, target), Path(app.srcdir))
            (folder / _file_name(target)).write_text(text, encoding="utf-8")


def setup(app: Sphinx) -> None:
    app.add_role("notebook", NotebookRole())
    app.connect("build-finished", _write)
