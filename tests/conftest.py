import os

import pytest

from pangames._language.languages import LOCALES, _loaded
from pangames._site.build import build
from tests.support.paths import ROOT

# Outlasts the run, so that every pytest process finds one build. It is keyed by the sources.
BOOK_CACHE = os.environ.get("PANGAMES_CACHE") or str(ROOT / "_build" / "cache")


@pytest.hookimpl(tryfirst=True)  # before -m chooses among the tests
def pytest_collection_modifyitems(items):
    for item in items:
        if "site" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session", autouse=True)
def cache(tmp_path_factory):
    """Stands in for the user's cache folder. The workers of one run share it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PANGAMES_CACHE", str(folder))
        yield folder


@pytest.fixture(scope="module")
def forget_added_languages():
    """Or a later build would make an edition in each."""
    yield
    for code in [code for code, one in _loaded.items() if one.folder.parent != LOCALES]:
        del _loaded[code]


@pytest.fixture(scope="session")
def site(tmp_path_factory, pytestconfig):
    """The folder of the built site, with its runtime."""
    if existing := os.environ.get("PANGAMES_SITE"):
        return (pytestconfig.invocation_params.dir / existing).resolve()
    out = tmp_path_factory.mktemp("site")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PANGAMES_CACHE", BOOK_CACHE)
        build(out)
    return out
