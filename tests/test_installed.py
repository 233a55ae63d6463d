"""The package as a user gets it, in an environment of its own outside the checkout."""

import json
import shutil
import subprocess
import sys
import tomllib
import zipfile

import httpx
import pytest
from packaging.requirements import Requirement

from pangames._site.build.digests import file_digest
from pangames._site.build.sources import BOOK, files
from tests.site.tiny_book import TinyBook, cell, chapter
from tests.support.serve_command import serving

CHECKOUT = BOOK.parent
DEAL = 'game = "pan"\nhands = ["Qc", "Kd"]\npile = "9h 10c Jd"\n'
IMPORT_WIDGETS = """import importlib, pkgutil, pangames._widgets as widgets
for module in pkgutil.iter_modules(widgets.__path__, "pangames._widgets."):
    importlib.import_module(module.name)"""


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def contents(package):
    """But for Python's own bytecode, which an installer may leave to the first run."""
    paths = (path for path in package.rglob("*") if "__pycache__" not in path.parts)
    return {path: path.is_dir() or file_digest(path) for path in paths}


def shrink_book(folder):
    """The real book is the checkout's byte for byte, and the ``site`` fixture builds that."""
    shutil.rmtree(folder)
    book = TinyBook(folder)
    book.write("deal.toml", DEAL)
    show = "import pangames\npangames.show('deal.toml')"
    book.write("index.md", chapter(cell(IMPORT_WIDGETS), cell(show)))


def use_every_command(venv, package, home):
    before = contents(package)
    home.mkdir()
    (home / "deal.toml").write_text(DEAL)
    pangames = venv / "bin" / "pangames"
    assert json.loads(run(pangames, "check", "deal.toml", "--json", cwd=home))["ok"]
    assert json.loads(run(pangames, "advise", "deal.toml", "--json", cwd=home))["move"]
    run(pangames, "build", "--out", "site", cwd=home)
    assert list(home.glob("site/runtime/pyodide.asm.wasm.*"))
    with serving(pangames, "serve", "--data", "data", cwd=home) as address:
        front = httpx.get(address, timeout=60, trust_env=False)
    assert front.content == (home / "site/index.html").read_bytes()
    assert 'data-pg="' in front.text
    assert contents(package) == before


def pins(name):
    lines = (CHECKOUT / name).read_text("utf-8").splitlines()
    return dict(line.split("==") for line in lines if not line.startswith(("#", "-")))


def test_everything_that_the_project_names_is_pinned():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))
    extras = project["project"]["optional-dependencies"].values()
    tools = [*project["build-system"]["requires"], *(name for extra in extras for name in extra)]
    for names, pinned in [
        (project["project"]["dependencies"], pins("requirements.txt")),
        (tools, pins("requirements-dev.txt")),
    ]:
        for wanted in map(Requirement, names):
            assert pinned[wanted.name] in wanted.specifier, wanted


def check_wheel(wheel):
    """It has the package, the book, the tables and the licence, unchanged, and nothing else."""
    package = {path.relative_to(CHECKOUT).as_posix(): path for path in files(CHECKOUT / "pangames")}
    book = {f"pangames/_book/{path.relative_to(BOOK).as_posix()}": path for path in files(BOOK)}
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        assert {name for name in names if ".dist-info/" not in name} == {*package, *book}
        for name, source in (package | book).items():
            assert archive.read(name) == source.read_bytes(), name
    for ending in ("three-or-more.xz", "_book/_toc.yml", "licenses/LICENSE", "NOTICE.txt"):
        assert any(name.endswith(ending) for name in names), ending


@pytest.mark.slow
def test_the_wheel_and_a_git_url_install_the_same_working_package(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    source, venv = tmp_path / "source", tmp_path / "venv"
    tops = ("pyproject.toml", "README.md", "LICENSE", ".gitignore")
    for path in [*files(CHECKOUT / "pangames"), *files(BOOK), *(CHECKOUT / top for top in tops)]:
        copy = source / path.relative_to(CHECKOUT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    for junk in ("book/_build/html/index.html", "book/.ipynb_checkpoints/index.md"):
        (source / junk).parent.mkdir(parents=True)
        (source / junk).touch()
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        run(*git, *step, cwd=source)
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=source)
    run(sys.executable, "-m", "venv", "--without-pip", venv, cwd=tmp_path)

    install = (sys.executable, "-m", "uv", "pip", "install", "--python", venv)
    pinned = ("--constraint", CHECKOUT / "requirements.txt")
    (wheel,) = source.glob("dist/*.whl")
    check_wheel(wheel)
    run(*install, *pinned, wheel, cwd=tmp_path)
    (package,) = venv.glob("lib/*/site-packages/pangames")
    from_wheel = contents(package)
    run(*install, *pinned, "--reinstall-package=pangames", f"git+{source.as_uri()}", cwd=tmp_path)
    assert contents(package) == from_wheel
    shrink_book(package / "_book")
    use_every_command(venv, package, tmp_path / "home")
