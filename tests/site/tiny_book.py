"""A book of a page or two with the real one's configuration, which builds in seconds."""

import json
import shutil

import yaml

from pangames._site.build import cached_site
from tests.support.paths import BOOK

DEAL = """game = "panjpar"
players = ["Amir", "Hassan"]
hands = ["7h", "9h 4c"]
stock = ""
trump = "spades"
moves = ["attack 7h"]
"""
QUESTION = min(BOOK.glob("deals/panjpar/quiz*/**/*.toml")).read_text("utf-8")


def cell(source, *tags):
    options = f":tags: [{', '.join(tags)}]\n" if tags else ""
    return f"```{{code-cell}}\n{options}{source}\n```\n"


def chapter(*blocks, front_matter=""):
    """The code in a first cell starts on line 9."""
    kernel = "kernelspec: {name: python3, display_name: Python 3}"
    head = f"---\nfile_format: mystnb\n{kernel}\n{front_matter}\n---\n"
    return "\n".join([f"{head}# Title\n", *blocks])


class TinyBook:
    def __init__(self, folder, pages=("index",)):
        self.folder = folder
        root, *others = pages
        chapters = {"chapters": [{"file": page} for page in others]} if others else {}
        self.write("_toc.yml", json.dumps({"format": "jb-book", "root": root, **chapters}))
        shutil.copyfile(BOOK / "_config.yml", folder / "_config.yml")
        for page in pages:
            self.write(f"{page}.md", "# Title\n")

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, "utf-8")

    def edit(self, name, old, new):
        text = (self.folder / name).read_text("utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def configure_execution(self, **settings):
        config = yaml.safe_load((self.folder / "_config.yml").read_text("utf-8"))
        config["execute"] |= settings
        self.write("_config.yml", yaml.safe_dump(config))

    def build(self):
        """Gives the HTML of the first page."""
        site = cached_site(need_runtime=True, book=self.folder)
        return (site / "index.html").read_text("utf-8")
