import pytest

from tests.site.tiny_book import TinyBook


@pytest.fixture
def book(tmp_path):
    return TinyBook(tmp_path / "book")
