"""Links hold ids and progress is stored under them, so they neither change nor collide."""

import json
import re
import shutil

import pytest

from pangames._lessons.ids import id_from_path
from tests.support.paths import BOOK, DATA

# All but the folder panjpar/quiz/deals, which shared an id that nothing is stored under.
RELEASED = json.loads((DATA / "released-ids.json").read_text("utf-8"))
ALIKE = [
    *("week1/01", "week2/01", "one/quiz/01", "two/quiz/01", "one/deals/01", "two/deals/01"),
    *("a-b/c", "a/b-c", "a/b/c", "a/b c", "a/b_c", "a/b.c"),
    *("درس/یک", "درس/دو", "آزمون/یک", "żal", "źal"),
]


def write(folder, *names):
    paths = [folder / f"{name}.toml" for name in names]
    for path in paths:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    return paths


def ids(paths):
    return [id_from_path(str(path)) for path in paths]


def test_every_released_id_stays():
    assert {name: id_from_path(str(BOOK / "deals" / name)) for name in RELEASED} == RELEASED


@pytest.mark.parametrize("below", ["", "deals"])
def test_the_ids_in_a_book_differ_and_are_safe_in_a_link(tmp_path, below):
    (tmp_path / "_toc.yml").touch()
    paths = write(tmp_path / below, *ALIKE)
    for group in (paths, {path.parent for path in paths}):
        assert len(set(ids(group))) == len(group)
        assert all(re.fullmatch("[a-z0-9-]+", id_) for id_ in ids(group))


def test_the_ids_of_files_in_no_book_differ(tmp_path):
    paths = write(tmp_path, *(name for name in ALIKE if "deals" not in name))
    assert len(set(ids(paths))) == len(paths)


@pytest.mark.parametrize("below", ["", "deals"])
def test_an_id_is_the_same_from_any_folder(tmp_path, monkeypatch, below):
    for path in write(tmp_path / below, "week1/01", "week2/01"):
        monkeypatch.chdir(path.parent)
        assert len(set(ids([path, "01.toml", f"../{path.parent.name}/01.toml"]))) == 1


def test_a_book_keeps_its_ids_when_it_grows_or_moves(tmp_path):
    book = tmp_path / "book"
    first = write(book, "week1/01", "deals/pan/My Deal")
    (book / "_toc.yml").touch()
    assert ids(first) == ["01", "pan-my-deal"]
    paths = first + write(book, "week2/01", "deals/pan/یک")
    assert ids(first) == ["01", "pan-my-deal"]
    copy = shutil.copytree(book, tmp_path / "copy")
    assert ids(copy / path.relative_to(book) for path in paths) == ids(paths)


def test_a_deal_with_no_file_has_an_id():
    assert ids(["deal", "", "Your deal", "x" * 300]) == ["deal", "deal", "your-deal", "x" * 300]
