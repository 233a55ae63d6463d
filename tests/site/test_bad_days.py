"""A damaged cache, a full disk, an interruption and a network that hangs cost the user no site."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time

import psutil
import pytest

from pangames._site.build import BuildError, build, bytecode, cache, cached_site, output
from pangames._site.build.checksums import write_checksum
from pangames._site.build.pyodide import PYODIDE_FILES, fetch_pyodide
from tests.support.file_faults import files_limited_to, read_only

DAMAGE = {
    "missing": lambda path: path.unlink(),
    "emptied": lambda path: path.write_bytes(b""),
    "altered": lambda path: path.write_bytes(path.read_bytes()[::-1]),
}
WORKING_NPM = f"""mkdir -p node_modules/pyodide && cd node_modules/pyodide
for name in {" ".join(PYODIDE_FILES)}; do echo "pyodide" > $name; done"""
WORKING_NODE = 'cd "$3" && mkdir stdlib engine && echo code | tee stdlib/a.pyc engine/b.pyc'


def contents(folder):
    return {p.relative_to(folder): p.is_file() and p.read_bytes() for p in folder.rglob("*")}


@pytest.fixture(autouse=True)
def program(tmp_path, monkeypatch):
    """Puts a shell script on the PATH. Each test has an empty cache, and a fake npm and Node."""

    def write(name, script):
        (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "bin" / name).chmod(0o755)

    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
    monkeypatch.setenv("PANGAMES_CACHE", str(tmp_path / "cache"))
    write("npm", WORKING_NPM)
    write("node", WORKING_NODE)
    return write


@pytest.fixture
def builds(monkeypatch):
    """Stands in for Sphinx, and lists the times that it ran."""

    def run(book, work):
        ran.append(book)
        return shutil.copytree(book, work / "pages", dirs_exist_ok=True)

    ran = []
    monkeypatch.setattr(cache, "run_jupyter_book", run)
    return ran


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_site_pyodide_or_bytecode_is_made_again(book, builds, damage):
    def layers():
        site = cached_site(need_runtime=True, book=book.folder)
        return site, fetch_pyodide(), bytecode.compile_python(fetch_pyodide())

    whole = list(map(contents, layers()))
    assert len(builds) == 1
    for folder, name in zip(layers(), ("index.md", "pyodide.mjs", "engine.zip"), strict=True):
        DAMAGE[damage](folder / name)
    assert list(map(contents, layers())) == whole
    assert len(builds) == 2


@pytest.mark.slow
def test_a_site_survives_the_loss_of_its_cached_pages_and_damage_to_sphinxs_work(book, tmp_path):
    book.write("index.md", "# Title\n\nThe true words.\n")
    build(tmp_path / "out", book=book.folder)
    [doctree] = (tmp_path / "cache").rglob("index.doctree")
    doctree.write_bytes(doctree.read_bytes().replace(b"true", b"fake"))
    for page in (tmp_path / "cache").rglob("*.html"):
        page.unlink()
    build(tmp_path / "out", book=book.folder)
    assert "The true words." in (tmp_path / "out/index.html").read_text("utf-8")


def test_an_npm_that_fetches_nothing_is_not_believed(program):
    program("npm", "true")
    with pytest.raises(BuildError, match="without its file"):
        fetch_pyodide()


@pytest.fixture
def hanging_npm(program, tmp_path):
    """Gives a function that waits for npm to start, and returns the ids of it and its child."""
    ids = tmp_path / "ids"
    program("npm", f"sleep 60 &\necho $$ $! > {ids}.new; mv {ids}.new {ids}; wait")

    def started():
        wait_until(ids.exists)
        return [int(pid) for pid in ids.read_text().split()]

    return started


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_serve_gives_up_on_a_network_that_hangs(book, builds, hanging_npm, monkeypatch, capsys):
    assert cache._SERVE_FETCH_SECONDS < 30
    monkeypatch.setattr(cache, "_SERVE_FETCH_SECONDS", 1)
    site = cached_site(need_runtime=False, book=book.folder)
    assert json.loads((site / "runtime/manifest.json").read_text()) == {"engine": "server"}
    doing, why, instead = capsys.readouterr().err.splitlines()
    assert "Fetching Pyodide" in doing and "network" in why and "server will run" in instead
    wait_until(lambda: all(map(has_ended, hanging_npm())))


def test_a_build_that_is_terminated_leaves_no_npm(hanging_npm, tmp_path):
    command = [sys.executable, "-m", "pangames", "build", "--out", tmp_path / "out"]
    with subprocess.Popen(command) as process:
        started = hanging_npm()
        process.terminate()
    assert process.returncode == 128 + signal.SIGTERM
    wait_until(lambda: all(map(has_ended, started)))
    assert contents(tmp_path / "cache") == {}


def test_a_read_only_cache_gives_the_site_that_it_has_or_a_message(book, builds, tmp_path):
    site = cached_site(need_runtime=True, book=book.folder)
    with read_only(tmp_path / "cache"):
        assert cached_site(need_runtime=True, book=book.folder) == site
        book.write("index.md", "# Another title\n")
        with pytest.raises(BuildError, match=r"(?s)could not be used.*denied.*PANGAMES_CACHE"):
            cached_site(need_runtime=False, book=book.folder)


@pytest.mark.parametrize("place", ["out", "cache", "book/deals", "out/index.md", "out/runtime"])
def test_a_loop_of_links_is_named(book, builds, tmp_path, place):
    (tmp_path / place).parent.mkdir(exist_ok=True)
    (tmp_path / place).symlink_to(tmp_path / place)
    with pytest.raises(BuildError, match=str(tmp_path / place)):
        build(tmp_path / "out", book=book.folder)


def test_a_link_to_a_folder_above_is_named(book):
    (book.folder / "again").symlink_to(book.folder)
    with pytest.raises(BuildError, match="again is a symbolic link to a folder that it lies in"):
        cached_site(need_runtime=True, book=book.folder)


@pytest.fixture
def out(tmp_path, monkeypatch):
    """A folder with a site in it. The cache has a newer one that changes, adds and drops files."""
    made, out = tmp_path / "made", tmp_path / "out"
    monkeypatch.setattr(output, "cached_site", lambda **_: made)

    def make(**pages):
        shutil.rmtree(made, ignore_errors=True)
        for name, text in pages.items():
            (made / name).mkdir(parents=True)
            (made / name / "index.html").write_text(text)
        write_checksum(made)

    make(changed="old", dropped="old", long="old")
    build(out)
    make(added="new", changed="new", long="new" * 1000)
    return out


def test_a_full_disk_leaves_the_earlier_site_or_none(out, tmp_path):
    before = contents(out)
    for folder in (out, tmp_path / "new" / "site"):
        with pytest.raises(BuildError, match="left as it was"), files_limited_to(1000):
            build(folder)
    assert contents(out) == before
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("renames", range(5))
def test_an_interruption_leaves_the_earlier_site(out, monkeypatch, renames):
    def replace(*paths, real=os.replace):
        real(*paths)
        if next(count) == renames:
            raise KeyboardInterrupt

    before, count = contents(out), iter(range(100))
    monkeypatch.setattr(os, "replace", replace)
    with pytest.raises(KeyboardInterrupt):
        build(out)
    assert contents(out) == before


def test_a_cache_that_changes_as_it_is_copied_leaves_the_earlier_site(out, tmp_path):
    before = contents(out)
    (tmp_path / "made/changed/index.html").unlink()
    with pytest.raises(BuildError, match="The cache changed"):
        build(out)
    assert contents(out) == before


def test_a_build_clears_up_after_one_that_was_killed(out):
    (out / ".pangames-staging/new").mkdir(parents=True)
    build(out)
    assert [path.name for path in out.glob(".*")] == [output.LISTING]
    assert {path.read_text()[:3] for path in out.rglob("*.html")} == {"new"}
