import json
import shutil
import subprocess
import sys
import zipfile

import httpx
import pytest
import yaml

from pangames._site.build import building
from pangames._site.build.building import BuildError, build
from pangames._site.build.runtime import PYODIDE_FILES, fetch_pyodide, write_runtime
from pangames._site.build.sources import BOOK, PACKAGE, files
from tests.support.serve_command import serving

DEAL = """game = "panjpar"
players = ["{}", "Hassan"]
hands = ["7h", "9h 4c"]
stock = ""
trump = "spades"
moves = ["attack 7h"]
"""
PAGE = """---
file_format: mystnb
kernelspec: {{name: python3}}
---
# {name}

```{{code-cell}}
from pangames import show
with open({log!r}, "a") as log:
    log.write("{name} ")
show("deals/{name}.toml")
```
"""


@pytest.fixture
def book(tmp_path):
    """A book of two pages, each of which shows a deal and notes that it ran."""
    top = tmp_path / "book"
    (top / "deals").mkdir(parents=True)
    shutil.copy(BOOK / "_config.yml", top)
    (top / "_toc.yml").write_text("format: jb-book\nroot: index\nchapters:\n- file: other\n")
    for name in ("index", "other"):
        (top / f"{name}.md").write_text(PAGE.format(name=name, log=str(tmp_path / "ran")))
        (top / "deals" / f"{name}.toml").write_text(DEAL.format("Amir"))
    return top


def test_every_chapter_is_in_the_contents():
    toc = yaml.safe_load((BOOK / "_toc.yml").read_text("utf-8"))
    listed = {toc["root"], *(page["file"] for part in toc["parts"] for page in part["chapters"])}
    pages = {path.relative_to(BOOK).as_posix() for path in files(BOOK) if path.suffix == ".md"}
    assert pages == {f"{name}.md" for name in listed}


def test_serve_builds_only_what_changed_and_is_never_stale(book, tmp_path, monkeypatch):
    engine = shutil.copytree(PACKAGE, tmp_path / "copy" / "pangames")
    book = book.rename(engine / "_book")
    monkeypatch.setenv("PYTHONPATH", str(engine.parent))
    command = (sys.executable, "-P", "-m", "pangames", "serve", "--data", tmp_path / "data")
    log, errors, served = tmp_path / "ran", tmp_path / "errors", {}

    def ran():
        """Starts the server. Gives the pages whose cells ran, or None if it did not build."""
        log.write_text("")
        with serving(*command, log=errors) as address:
            for name in ("index.html", "other.html", "_static/pangames.css"):
                served[name] = httpx.get(address + name, timeout=60, trust_env=False).text
        return log.read_text().split() if "Building" in errors.read_text("utf-8") else None

    def edit(path, old, new):
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")

    assert ran() == ["index", "other"]
    before = dict(served)
    assert "import show" not in before["index.html"]
    assert ran() is None
    assert served == before

    edit(book / "deals/other.toml", "Amir", "Soraya")
    (engine / "_frontend/css/zz.css").write_text(".new-rule {}")
    assert ran() == ["other"]
    assert "Soraya" in served["other.html"]
    assert ".new-rule" in served["_static/pangames.css"]
    assert served["index.html"] != before["index.html"]  # the style sheet's address

    edit(book / "index.md", "# index", "# A new title")
    assert ran() == ["index"]
    assert all("A new title" in served[page] for page in ("index.html", "other.html"))

    edit(engine / "_games/panjpar/teaching/layout.py", "are trump", "rule the table")
    assert ran() == ["index", "other"]
    assert "Spades rule the table" in served["index.html"]


def test_a_site_whose_sources_changed_as_it_was_built_is_not_used_again(book, monkeypatch):
    chapter = book / "other.md"
    original = chapter.read_text()

    def sphinx(_book, work):
        (work / "pages").mkdir()
        chapter.write_text("# Edited")
        return work / "pages"

    monkeypatch.setattr(building, "_run_sphinx", sphinx)
    first = building.cached_site(need_runtime=True, book=book)
    chapter.write_text(original)
    assert building.cached_site(need_runtime=True, book=book) != first


def test_a_myst_nb_that_runs_the_cells_itself_stops_the_build(book, tmp_path, monkeypatch):
    (book / "changed_myst.py").write_text(
        "import myst_nb.core.execute, myst_nb.sphinx_\n"
        "def setup(app):\n"
        "    myst_nb.sphinx_.create_client = myst_nb.core.execute.create_client\n"
    )
    config = yaml.safe_load((book / "_config.yml").read_text("utf-8"))
    config["execute"]["execute_notebooks"] = "off"  # so that the test starts no kernel
    config["sphinx"]["config"]["extensions"].append("changed_myst")
    (book / "_config.yml").write_text(yaml.safe_dump(config))
    monkeypatch.setenv("PYTHONPATH", str(book))
    with pytest.raises(BuildError, match="did not let pangames run the cells"):
        build(tmp_path / "out", book=book)


def test_a_failed_build_names_its_cause_every_time(book, tmp_path):
    (book / "other.md").write_text("# Other\n\n```{nonsense}\n```\n")
    for _ in range(2):
        with pytest.raises(BuildError, match=r"other\.md:3.*nonsense"):
            build(tmp_path / "out", book=book)
    (book / "deals/index.toml").unlink()
    with pytest.raises(BuildError, match=r"index\.md:\d+: .*index\.toml"):
        build(tmp_path / "out", book=book)
    assert not (tmp_path / "out").exists()


def test_a_build_touches_only_its_own_files(tmp_path, monkeypatch):
    made, out = tmp_path / "made", tmp_path / "out"
    monkeypatch.setattr(building, "cached_site", lambda **_: made)
    for path in (made / "index.html", made / "old.html", out / "notes.txt"):
        path.parent.mkdir(exist_ok=True)
        path.write_text(path.parent.name)
    build(out)
    (made / "old.html").unlink()
    build(out)
    assert [path.name for path in files(out)] == ["index.html", "notes.txt"]
    (made / "notes.txt").write_text("made")
    with pytest.raises(BuildError, match=r"notes\.txt is not from an earlier build"):
        build(out)
    assert (out / "notes.txt").read_text() == "out"
    with pytest.raises(BuildError, match="not a folder"):
        build(out / "notes.txt")


def test_without_npm_only_the_served_book_builds(book, tmp_path, monkeypatch):
    monkeypatch.setenv("PANGAMES_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match="npm is missing"):
        build(tmp_path / "out", book=book)
    build(tmp_path / "out", book=book, need_runtime=False)
    assert json.loads((tmp_path / "out/runtime/manifest.json").read_text()) == {"engine": "server"}


def test_the_runtime_holds_an_engine_that_needs_no_library(tmp_path):
    one, two = tmp_path / "one", tmp_path / "two"
    for folder in (one, two):
        write_runtime(folder, fetch_pyodide())
    assert (one / "engine.zip").read_bytes() == (two / "engine.zip").read_bytes()
    assert {*PYODIDE_FILES, "NOTICE.txt"} <= {path.name for path in one.iterdir()}
    names = zipfile.ZipFile(one / "engine.zip").namelist()
    assert not [name for name in names if name.endswith(".xz") or "/_site/" in name]
    tables = json.loads((one / "manifest.json").read_text())["data"]
    assert len(tables) == len(list(PACKAGE.rglob("*.xz"))) > 0
    for table in tables:
        assert (one / table["file"]).read_bytes() == (PACKAGE.parent / table["path"]).read_bytes()
    code = "import sys; sys.path.insert(0, 'engine.zip'); import pangames._games"
    subprocess.run([sys.executable, "-I", "-S", "-c", code], cwd=one, check=True)
