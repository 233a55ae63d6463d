"""Makes this run one edition of the book: its language, its title and its pages alone."""

import json
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx_external_toc.api import FileItem
from sphinx_external_toc.parsing import create_toc_dict, parse_toc_yaml

from pangames._language import add_language, current, set_default_language

from ..build.editions import has_page, read_environment
from ..catalogues.chapters import MENU, translated


def _cut_contents(app: Sphinx, config: Config) -> None:
    """Pages that are not in the table of contents are not built."""
    contents = parse_toc_yaml(Path(app.srcdir, config.external_toc_path))
    for tree in contents.root.subtrees:
        tree.items = [FileItem(page) for page in tree.files() if has_page(current(), page)]
    contents.root.subtrees = [tree for tree in contents.root.subtrees if tree.items]
    path = Path(app.doctreedir, "toc.yml")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(create_toc_dict(contents)), encoding="utf-8")
    config.external_toc_path = path.as_posix()


def _translate_title(_app: Sphinx, config: Config) -> None:
    config.html_title = translated(MENU, config.html_title)


def setup(app: Sphinx) -> None:
    code, folders = read_environment()
    for folder in folders:
        add_language(folder)
    set_default_language(code)
    if current().pages is not None:
        app.connect("config-inited", _cut_contents, priority=850)  # just before it is read
        app.connect("config-inited", _translate_title)
