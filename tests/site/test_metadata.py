"""What a chat shows for a link to a page."""

import pytest
from bs4 import BeautifulSoup

from pangames._site.build.digests import site_digest
from pangames._site.build.errors import BuildError
from pangames._site.build.sources import public_url


def tags(html):
    found = BeautifulSoup(html.partition("</head>")[0], "html.parser").find_all(
        "meta", content=True
    )
    return {tag.get("name") or tag["property"]: tag["content"] for tag in found}


def test_every_page_has_a_description_and_a_picture(site):
    for path in site.rglob("*.html"):
        meta = tags(path.read_text("utf-8"))
        assert 15 <= len(meta["description"]) <= 200, path
        assert not set("<{`") & set(meta["description"]), path
        assert (path.parent / meta["og:image"]).read_bytes().startswith(b"\x89PNG")


@pytest.mark.slow
def test_a_host_gives_the_pictures_address(book, monkeypatch):
    unpublished = site_digest(book.folder)
    monkeypatch.setenv("PANGAMES_URL", "https://games.example.org/cards")
    assert site_digest(book.folder) != unpublished
    book.write("index.md", '# Title\n\nA *short* "game" & more.\n\nNot this.\n')
    meta = tags(book.build())
    assert meta["og:image"] == "https://games.example.org/cards/_static/preview.png"
    assert (meta["og:title"], meta["og:description"]) == ("Title", "A short “game” & more.")


def test_an_address_that_is_not_absolute_is_refused(monkeypatch):
    monkeypatch.setenv("PANGAMES_URL", "games.example.org")
    with pytest.raises(BuildError, match="PANGAMES_URL"):
        public_url()
