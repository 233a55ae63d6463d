import os

import pytest

from pangames._site.build.building import build


@pytest.fixture(scope="session", autouse=True)
def cache(tmp_path_factory):
    """Stands in for the user's cache folder. The workers of one run share it, and so one build."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PANGAMES_CACHE", str(folder))
        yield folder


@pytest.fixture(scope="session")
def site(tmp_path_factory, cache, pytestconfig):
    """The folder of the built site, with its runtime."""
    if existing := os.environ.get("PANGAMES_SITE"):
        return (pytestconfig.invocation_params.dir / existing).resolve()
    out = tmp_path_factory.mktemp("site")
    build(out)
    return out
