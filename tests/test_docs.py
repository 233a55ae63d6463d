"""The manual points at what is there."""

import re

from tests.support.paths import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    for page in PAGES:
        prose = re.sub(r"`[^`\n]+`", "", page.read_text("utf-8"))
        for name, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", prose):
            target = page.parent / name if name else page
            assert target.exists() and (not anchor or anchor in anchors(target)), (
                page,
                name,
                anchor,
            )


def test_every_file_that_is_named_exists():
    tops = [ROOT / top for top in ("pangames", "tests", "bench", "tools", "book", "docs")]
    files = [path for top in tops for path in top.rglob("*") if "_build" not in path.parts]
    sources = [path for path in files if path.suffix in (".py", ".js", ".css")]
    named = [(page, r"`([\w/.-]+\.(?:py|css))`") for page in PAGES]
    for path, pattern in named + [(source, r"\b(docs/[\w-]+\.md)") for source in sources]:
        for name in re.findall(pattern, path.read_text("utf-8")):
            assert any(file.as_posix().endswith(f"/{name}") for file in files), (path, name)
