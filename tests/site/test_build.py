import json

import pytest
import yaml

from pangames._site.build import BuildError, build, output
from pangames._site.build.checksums import write_checksum
from pangames._site.build.sources import BOOK, files


def test_every_chapter_is_in_the_contents():
    toc = yaml.safe_load((BOOK / "_toc.yml").read_text("utf-8"))
    listed = {toc["root"], *(page["file"] for part in toc["parts"] for page in part["chapters"])}
    pages = {path.relative_to(BOOK).as_posix() for path in files(BOOK) if path.suffix == ".md"}
    assert pages == {f"{name}.md" for name in listed}


@pytest.mark.slow
def test_a_failed_build_writes_nothing(book, tmp_path):
    (book.folder / "index.md").unlink()
    with pytest.raises(BuildError, match="index"):
        build(tmp_path / "out", book=book.folder)
    assert not (tmp_path / "out").exists()


def test_a_build_touches_only_its_own_files(tmp_path, monkeypatch):
    made, out = tmp_path / "made", tmp_path / "out"
    monkeypatch.setattr(output, "cached_site", lambda **_: write_checksum(made) or made)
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


@pytest.mark.slow
def test_without_npm_only_the_served_book_builds(book, tmp_path, monkeypatch):
    monkeypatch.setenv("PANGAMES_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match="npm is missing"):
        build(tmp_path / "out", book=book.folder)
    build(tmp_path / "out", book=book.folder, need_runtime=False)
    assert json.loads((tmp_path / "out/runtime/manifest.json").read_text()) == {"engine": "server"}
