import gzip
import io
import json
import shutil
import zipfile

import pytest

from pangames._site.build import bytecode, cache
from pangames._site.build.errors import BuildError
from pangames._site.build.pyodide import fetch_pyodide
from pangames._site.build.runtime import write_runtime
from pangames._site.build.sources import PACKAGE

pytestmark = pytest.mark.slow


@pytest.fixture
def runtime(tmp_path):
    write_runtime(tmp_path / "runtime", fetch_pyodide())
    return tmp_path / "runtime"


def manifest_of(runtime):
    return json.loads((runtime / "manifest.json").read_text())


def modules_in(runtime, archive):
    packed = (runtime / manifest_of(runtime)["start"][archive]["file"]).read_bytes()
    return zipfile.ZipFile(io.BytesIO(gzip.decompress(packed))).namelist()


def test_only_what_is_imported_is_shipped_and_it_is_compiled(runtime):
    stdlib, engine = modules_in(runtime, "stdlib"), modules_in(runtime, "engine")
    assert {"json/decoder.pyc", "encodings/utf_16.pyc"} <= set(stdlib)
    assert "pangames/_live/play.pyc" in engine
    assert all(name.endswith(".pyc") for name in stdlib + engine)
    assert not [name for name in stdlib if name.startswith(("email", "unittest", "pangames"))]
    assert not [name for name in engine if "widgets" in name or "solver" in name]


def test_every_tablebase_file_is_a_download_of_its_own(runtime):
    tables = manifest_of(runtime)["data"]
    assert len(tables) == len(list(PACKAGE.rglob("*.xz"))) > 0
    for path, table in tables.items():
        assert (runtime / table["file"]).read_bytes() == (PACKAGE.parent / path).read_bytes()


def test_another_cache_gives_the_same_bytes(runtime, tmp_path, monkeypatch):
    pyodide = fetch_pyodide()
    monkeypatch.setenv("PANGAMES_CACHE", str(tmp_path / "another cache"))
    write_runtime(tmp_path / "again", pyodide)
    assert manifest_of(tmp_path / "again") == manifest_of(runtime)  # names hold digests


def test_node_is_needed_only_when_a_source_has_changed(runtime, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    assert cache._pyodide_if_possible() == fetch_pyodide()
    (tmp_path / "edited.py").write_text("edited = True")
    sources = bytecode.browser_files(".py") | {"pangames/_live/play.py": tmp_path / "edited.py"}
    monkeypatch.setattr(bytecode, "browser_files", lambda _: sources)
    with pytest.raises(BuildError, match=r"Node\.js is missing"):
        bytecode.compile_python(fetch_pyodide())
    assert cache._pyodide_if_possible() is None
    assert "The server will run the games instead" in capsys.readouterr().err
