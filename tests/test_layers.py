"""The layers of docs/architecture.md."""

import ast
import sys

import pytest

from tests.support.paths import ROOT

PACKAGE = ROOT / "pangames"
LAYERS = [
    "_errors _cards _text _fields _verdicts _frames _frozen _listing",
    "_game _claims _advice _drills _disputes _telling",
    "_panjpar",
    "_pan",
    "_games",
    "_record",
    "_story _quiz _checking _authoring",
    "_live",
    "_api _widgets _site _server",
    "_cli __init__ __main__",
]
LEVEL = {name: level for level, names in enumerate(LAYERS) for name in names.split()}


def imports(path):
    """The package's own top-level modules that a file imports, and the outside ones."""
    here = ["pangames", *path.relative_to(PACKAGE).parts[:-1]]
    names = []
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            names += [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = here[: len(here) + 1 - node.level] if node.level else []
            module = base + (node.module.split(".") if node.module else [])
            names += [[*module, alias.name] for alias in node.names]
    own = {name[1] for name in names if name[0] == "pangames" and name[1:]}
    return own & set(LEVEL), {name[0] for name in names} - {"pangames"}


@pytest.mark.parametrize("top", sorted({p.stem for p in PACKAGE.glob("_*")} - {"__pycache__"}))
def test_imports_run_one_way(top):
    for path in [*PACKAGE.glob(f"{top}.py"), *PACKAGE.glob(f"{top}/**/*.py")]:
        own, outside = imports(path)
        assert [name for name in own if LEVEL[name] > LEVEL[top]] == [], path
        assert top != "_pan" or "_panjpar" not in own
        if LEVEL[top] <= LEVEL["_live"] and path.stem != "solver":
            assert outside <= sys.stdlib_module_names, path
