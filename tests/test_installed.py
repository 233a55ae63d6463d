"""The package as a user gets it, in an environment of its own outside the checkout."""

import json
import shutil
import subprocess
import sys

import httpx

from pangames._site.sources import BOOK, content_digest, files
from tests.serving import serving

CHECKOUT = BOOK.parent
DEAL = 'game = "pan"\nhands = ["Qc", "Kd"]\npile = "9h 10c Jd"\n'


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def contents(package):
    paths = (path for path in package.rglob("*") if "__pycache__" not in path.parts)
    return {path: path.is_dir() or content_digest(path) for path in paths}


def use_every_command(venv, home):
    (package,) = venv.glob("lib/*/site-packages/pangames")
    before = contents(package)
    home.mkdir()
    (home / "deal.toml").write_text(DEAL)
    pangames = venv / "bin" / "pangames"
    assert json.loads(run(pangames, "check", "deal.toml", "--json", cwd=home))["ok"]
    assert json.loads(run(pangames, "advise", "deal.toml", "--json", cwd=home))["move"]
    run(pangames, "build", "--out", "site", cwd=home)
    assert (home / "site/runtime/pyodide.asm.wasm").is_file()
    with serving(pangames, "serve", "--data", "data", cwd=home) as address:
        front = httpx.get(address, timeout=60, trust_env=False)
    assert front.content == (home / "site/index.html").read_bytes()
    assert 'data-pg="' in front.text
    assert contents(package) == before


def test_the_wheel_and_a_git_url(tmp_path):
    """Both give the same files, so the second finds the first's build in the cache."""
    source, venv = tmp_path / "source", tmp_path / "venv"
    tops = ("pyproject.toml", "README.md", "LICENSE", ".gitignore")
    for path in [*files(CHECKOUT / "pangames"), *files(BOOK), *(CHECKOUT / top for top in tops)]:
        copy = source / path.relative_to(CHECKOUT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        run(*git, *step, cwd=source)
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=source)
    run(sys.executable, "-m", "venv", "--without-pip", venv, cwd=tmp_path)

    install = (sys.executable, "-m", "uv", "pip", "install", "--python", venv)
    pinned = ("--constraint", CHECKOUT / "requirements.txt")
    (wheel,) = source.glob("dist/*.whl")
    run(*install, *pinned, wheel, cwd=tmp_path)
    use_every_command(venv, tmp_path / "from-wheel")
    run(*install, *pinned, "--reinstall-package=pangames", f"git+{source.as_uri()}", cwd=tmp_path)
    use_every_command(venv, tmp_path / "from-git")
