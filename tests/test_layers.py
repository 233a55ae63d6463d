"""The layers of docs/architecture.md."""

import ast
import re
import sys

import pytest

from pangames._games import GAMES
from tests.support.paths import ROOT

PACKAGE = ROOT / "pangames"
FILES = sorted(PACKAGE.rglob("*.py"))
# From the bottom. A game's engine is all of its modules outside `teaching` and `computer`.
LAYERS = [
    ["_language"],
    ["locales"],
    ["_engine"],
    ["a game's engine"],
    ["_teaching"],
    ["_games"],
    ["_dealfile"],
    ["_lessons"],
    ["_live"],
    ["_api", "_widgets"],
    ["_site"],
    ["_server"],
    ["_cli", "_terminal", "widgets", "__init__", "__main__"],
]
LEVEL = {name: level for level, names in enumerate(LAYERS) for name in names}


def module_of(path):
    return path.relative_to(PACKAGE).with_suffix("").parts


def level_of(module):
    in_a_game = module[0] == "_games" and len(module) == 3
    is_engine = in_a_game and module[2] not in ("__init__", "teaching", "computer")
    return LEVEL["a game's engine" if is_engine else module[0]]


def imports(path):
    """The package's own modules that a file imports, and the names of the outside ones."""
    here, names = ["pangames", *module_of(path)[:-1]], []
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            names += [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = here[: len(here) + 1 - node.level] if node.level else []
            module = base + (node.module.split(".") if node.module else [])
            names += [[*module, alias.name] for alias in node.names]
    own = set()
    for top, *name in names:
        while top == "pangames" and name and not is_module(name):
            name.pop()
        own |= {tuple(name or ["__init__"])} if top == "pangames" else set()
    return own, {name[0] for name in names} - {"pangames"}


def is_module(name):
    path = PACKAGE.joinpath(*name)
    return path.is_dir() or path.with_suffix(".py").is_file()


def game_of(module):
    return module[1] if module[0] == "_games" and module[1:] and module[1] in GAMES else None


def test_imports_run_down_the_layers():
    upward = [
        (module_of(path), module)
        for path in FILES
        for module in imports(path)[0]
        if level_of(module) > level_of(module_of(path))
    ]
    assert upward == []


def test_the_engine_is_small():
    engine = [
        path for path in FILES if LEVEL["_engine"] <= level_of(module_of(path)) < LEVEL["_teaching"]
    ]
    wanted = {("_games", g, name) for g in GAMES for name in ("rules", "knowledge", "notation")}
    assert wanted | {("_engine", "game")} <= set(map(module_of, engine))
    assert sum(len(path.read_text("utf-8").splitlines()) for path in engine) <= 1500


def test_what_runs_in_the_browser_needs_only_the_standard_library():
    for path in FILES:
        if level_of(module_of(path)) <= LEVEL["_live"] and path.stem not in ("solver", "compiling"):
            assert imports(path)[1] <= sys.stdlib_module_names, path


@pytest.mark.parametrize("game", GAMES)
def test_only_the_list_of_games_imports_one_or_names_it(game):
    for path in FILES:
        if game_of(module_of(path)) != game and module_of(path) != ("_games", "__init__"):
            assert game not in map(game_of, imports(path)[0]), path
            tree = ast.parse(path.read_text("utf-8"))
            assert game not in [n.value for n in ast.walk(tree) if isinstance(n, ast.Constant)], (
                path
            )


def test_no_module_or_field_is_found_by_a_name_in_a_string():
    for path in FILES:
        if LEVEL["_engine"] <= level_of(module_of(path)) <= LEVEL["_api"]:
            found = re.findall(
                r"\b(?:import_module|exec|[gh]\w\wattr)\(([^\n]*)", path.read_text("utf-8")
            )
            assert [
                call for call in found if not re.search("__name__|strerror|kernel", call)
            ] == [], path
