"""A warm build does little, and is never stale."""

import os
import shutil
import subprocess
import sys

import httpx
import pytest

from pangames._site.build import BuildError
from pangames._site.build.sources import PACKAGE
from tests.site.tiny_book import DEAL, QUESTION, TinyBook, cell, chapter
from tests.support.serve_command import serving

pytestmark = pytest.mark.slow


def logging_chapter(log, name):
    """It adds its name to the log whenever its cell runs."""
    note = f"with open({str(log)!r}, 'a') as log:\n    log.write('{name} ')"
    return chapter(cell(f"import pangames\n{note}\npangames.show('deal.toml')"))


def test_serve_builds_only_what_changed_and_is_never_stale(tmp_path, monkeypatch):
    package = shutil.copytree(PACKAGE, tmp_path / "copy" / "pangames")
    monkeypatch.setenv("PYTHONPATH", str(package.parent))
    command = (sys.executable, "-P", "-m", "pangames", "serve", "--data", tmp_path / "data")
    log, errors, served = tmp_path / "ran", tmp_path / "errors", {}
    book = TinyBook(package / "_book", ["index", "other"])
    book.write("deal.toml", DEAL)
    for name in ("index", "other"):
        book.write(f"{name}.md", logging_chapter(log, name))

    def ran():
        """Starts the server. Gives the pages whose cells ran, or None if it did not build."""
        log.write_text("")
        with serving(*command, log=errors) as address:
            for name in ("index.html", "other.html", "_static/pangames.css", "_static/pangames.js"):
                served[name] = httpx.get(address + name, timeout=60, trust_env=False).text
        return log.read_text().split() if "Building" in errors.read_text("utf-8") else None

    assert ran() == ["index", "other"]
    assert "Pages read: 2 of 2" in errors.read_text("utf-8")
    before = dict(served)
    assert "import pangames" not in before["index.html"]
    assert ran() is None
    assert served == before

    (package / "_frontend/css/zz.css").write_text(".new-rule {}")
    with (package / "_frontend/js/site.js").open("a") as script:
        script.write("newFunction();\n")
    assert ran() == []
    assert ".new-rule" in served["_static/pangames.css"]
    assert "newFunction" in served["_static/pangames.js"]
    assert served["index.html"] != before["index.html"]  # their addresses

    book.edit("index.md", "# Title", "# A new title")
    os.utime(book.folder / "index.md", (0, 0))  # as when an older file is moved into place
    assert ran() == ["index"]
    assert all("A new title" in served[page] for page in ("index.html", "other.html"))

    book.edit("deal.toml", "Amir", "Soraya")
    assert ran() == ["index", "other"]
    assert "Soraya" in served["other.html"]

    with (package / "__init__.py").open("a") as module:
        module.write("show = lambda path: print('A new engine')\n")
    assert ran() == ["index", "other"]
    assert "A new engine" in served["index.html"]


def test_plain_jupyter_book_follows_a_quiz_folder_and_a_figure(book):
    count = "import pangames\nprint(len(pangames.quiz('quiz').data['questions']), 'questions')"
    book.write("index.md", chapter(cell(count), "About {figure}`pan/share`."))
    book.write("figures/pan.json", '{"share": "46%"}')
    book.write("quiz/1.toml", QUESTION)

    def built():
        program = (sys.executable, "-c", "from jupyter_book.cli.main import main; main()")
        subprocess.run([*program, "build", "-W", book.folder], check=True)
        return (book.folder / "_build/html/index.html").read_text("utf-8")

    assert "1 questions" in built()
    book.write("quiz/2.toml", QUESTION)
    assert "2 questions" in built()
    (book.folder / "quiz/1.toml").unlink()
    assert "1 questions" in built()
    book.edit("figures/pan.json", "46%", "64%")
    assert "64%" in built()


def test_a_warning_stops_every_build(book):
    book.write("index.md", "# Title\n\n```{nonsense}\n```\n")
    for _ in range(2):
        with pytest.raises(BuildError, match=r"index\.md:3.*nonsense"):
            book.build()


def test_nothing_is_used_again_if_its_sources_changed_as_it_was_built(book):
    book.write("word.txt", "first")
    overwrite = "import os\nif os.path.exists('.once'):\n    os.replace('.once', 'word.txt')"
    book.write("index.md", chapter(cell(overwrite), cell("print(open('word.txt').read())")))
    book.write(".once", "second")
    assert "second" in book.build()
    book.write("word.txt", "first")
    assert "first" in book.build()
