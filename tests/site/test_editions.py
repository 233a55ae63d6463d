"""The translated editions, as folders of the built site."""

import gzip
import json
import shutil
from dataclasses import replace
from functools import cache
from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup

from pangames._language import tr, using
from pangames._site.build import BuildError
from pangames._site.build.editions import check_catalogues, editions, translations
from pangames._site.build.file_list import FILE_LIST
from tests.support.paths import BOOK

each_translation = pytest.mark.parametrize("edition", translations(), ids=lambda each: each.code)


def parsed(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def target(page, address):
    return (page.parent / urlsplit(address).path).resolve()


def test_the_book_has_every_edition_and_a_book_without_their_pages_has_none(book):
    assert editions(BOOK)[1:] == translations() != []
    assert [each.code for each in editions(book.folder)] == ["en"]


def test_a_faulty_catalogue_stops_the_build_and_is_named(tmp_path):
    source = translations()[0].folder
    folder = tmp_path / source.name
    shutil.copytree(source, folder, ignore=shutil.ignore_patterns("*.po"))
    (folder / "javascript").mkdir(exist_ok=True)
    (folder / "javascript/reading.po").write_text('msgid "{size} MB"\nmsgstr "MB"\n')
    with pytest.raises(BuildError, match=r"reading\.po:1: .* has lost \{size\}"):
        check_catalogues(replace(translations()[0], folder=folder))


@each_translation
def test_an_edition_has_its_own_pages_and_each_is_light_and_says_what_it_is(site, edition):
    top = site / edition.code
    pages = {path.relative_to(top).with_suffix("").as_posix(): path for path in top.rglob("*.html")}
    assert set(pages) == set(edition.pages)
    with using(edition.code):
        note = tr("Translated by an AI model. No native speaker has checked it.")
    assert "Translated" not in note
    for name, path in pages.items():
        page = parsed(path)
        assert page.html["lang"] == edition.grammar.tag
        assert page.html["dir"] == edition.grammar.direction
        assert page.select_one(".translation-note").text == note
        for link in page.select("#menu li a, .chapter-links a"):
            assert link["href"] == "#" or target(path, link["href"]) in pages.values(), name
        fetched = page.select("script[src], img[src], link[rel=stylesheet]")
        files = {path, *(target(path, tag.get("src") or tag["href"]) for tag in fetched)}
        assert sum(map(weight, files)) <= 150_000, name


@cache
def weight(path):
    return len(gzip.compress(path.read_bytes(), 6))


@pytest.mark.parametrize(
    ("page", "switch", "alternates"),
    [
        ("index", ["fa/index", "pl/index"], ["en-GB", "fa-AF", "pl"]),
        ("pl/pan/take", ["pan/take", "fa/index"], ["en-GB", "pl"]),
        ("fa/panjpar/rules", ["panjpar/rules", "pl/index"], ["en-GB", "fa-AF"]),
        ("python", ["fa/index", "pl/index"], []),
    ],
)
def test_the_switch_leads_to_the_same_page_or_the_front_page(site, page, switch, alternates):
    path = site / f"{page}.html"
    html = parsed(path)
    for place in ("#menu", "footer"):
        links = [target(path, link["href"]) for link in html.select(f"{place} .languages a")]
        assert {site / f"{name}.html" for name in switch} <= set(links)
    found = {link["hreflang"]: link["href"] for link in html.select("link[rel=alternate]")}
    assert found.keys() & {"en-GB", "fa-AF", "pl"} == set(alternates)
    assert all(target(path, address).name == path.name for address in found.values())


@each_translation
def test_a_language_is_no_part_of_what_an_english_reader_downloads(site, edition):
    build = json.loads((site / FILE_LIST).read_text("utf-8"))
    manifest = json.loads((site / "runtime/manifest.json").read_text("utf-8"))
    words = {f"runtime/{each['file']}" for each in manifest["languages"][edition.code].values()}
    own = {file["path"] for file in build["editions"][edition.code]["files"]}
    assert words | {f"{edition.code}/index.html"} <= own
    assert not own & {file["path"] for file in build["files"]}
