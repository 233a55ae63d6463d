import json
import subprocess
import sys
import zipfile

import pytest

from pangames._site.build.pyodide import PYODIDE_FILES, fetch_pyodide
from pangames._site.build.runtime import write_runtime
from pangames._site.build.sources import PACKAGE


@pytest.mark.slow
def test_the_runtime_holds_an_engine_that_needs_no_library(tmp_path):
    one, two = tmp_path / "one", tmp_path / "two"
    for folder in (one, two):
        write_runtime(folder, fetch_pyodide())
    assert (one / "engine.zip").read_bytes() == (two / "engine.zip").read_bytes()
    assert {*PYODIDE_FILES, "NOTICE.txt"} <= {path.name for path in one.iterdir()}
    names = zipfile.ZipFile(one / "engine.zip").namelist()
    assert not [name for name in names if name.endswith(".xz") or "/_site/" in name]
    assert not [name for name in names if "widgets" in name]
    tables = json.loads((one / "manifest.json").read_text())["data"]
    assert len(tables) == len(list(PACKAGE.rglob("*.xz"))) > 0
    for table in tables:
        assert (one / table["file"]).read_bytes() == (PACKAGE.parent / table["path"]).read_bytes()
    code = "import sys; sys.path.insert(0, 'engine.zip'); import pangames._games"
    subprocess.run([sys.executable, "-I", "-S", "-c", code], cwd=one, check=True)
