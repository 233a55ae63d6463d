"""The vendored encoder of QR codes."""

import pytest

from pangames._site.build.pyodide import NOTICE
from pangames._widgets import bundle
from tests.support.paths import ROOT

LIBRARY = bundle.JS.with_name("vendor") / "uqr"
PACKAGE = ROOT / "node_modules" / "uqr"


@pytest.mark.parametrize("theirs", ["dist/index.mjs", "dist/index.d.mts", "LICENSE"])
def test_it_is_the_pinned_packages_own_file(theirs):
    original = PACKAGE / theirs
    assert (LIBRARY / original.name).read_bytes() == original.read_bytes()


def test_the_site_carries_its_licence():
    assert (LIBRARY / "LICENSE").read_bytes() in NOTICE.read_bytes()
