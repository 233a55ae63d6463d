"""One build reports all of a book's faults, each with its file and line."""

import re
from pathlib import Path

import pytest

from pangames._site.build import BuildError
from tests.site.tiny_book import DEAL, TinyBook, cell, chapter

pytestmark = pytest.mark.slow

PROSE = """---
quotes_moves: false
---
# Two jacks

So {panjpar}`the 7h beats the 9h`, and {pan}`two kings are lovely`.

- Lead the **7**♥, or `7h`.

See {rule}`pan.tak` and {notebook}`this <gone.md>`.

```{rule} snap.take
```

```{rules} pan
take: Fine.

tak: Not a rule.
```

```{house-note} pan.rank
```

| a |
|---|
| `8-8-8` |

{figure}`pan/none` and [a link](nowhere.md).
"""
EXPECTED = [
    r"cells\.md:9: ZeroDivisionError",
    r"cells\.md:13: .*outside a check",
    r"cells\.md:17: KeyError",
    r"cells\.md:20: .*is false",
    r"dead\.md: Kernel died",
    r"dead\.md:12: .*outside a check",
    r"deals/a\.toml:7: result: ",
    r"deals/a\.toml:8: .*is false",
    r"deals/a\.toml:9: .*not in this deal",
    r"deals/b\.toml:6: move 1: ",
    r'index\.md:4: "Two jacks"',
    r"index\.md:6: .*is false",
    r"index\.md:6: .*cannot check",
    r'index\.md:8: "7♥"',
    r'index\.md:8: "7h"',
    r'index\.md:10: Unknown rule "tak"',
    r"index\.md:10: The book has no gone\.md",
    r'index\.md:12: Unknown game "snap"',
    r'index\.md:18: Unknown rule "tak"',
    r"index\.md:21: No house rule varies",
    r'index\.md:2[46]: "8-8',
    r"index\.md:28: .*figures",
    r"index\.md:28: .*nowhere",
]


def test_one_build_reports_every_fault(tmp_path):
    book = TinyBook(tmp_path / "book", ("index", "cells", "dead"))
    book.write("index.md", PROSE)
    cells = cell("1 / 0"), cell("title = 'Why the 7♥ wins'"), cell("{}['lost']")
    book.write("cells.md", chapter(*cells, "{pan}`the 9c`"))
    book.write("dead.md", chapter(cell("import os; os._exit(1)"), "Lead the 7♥."))
    book.write(
        "deals/a.toml", DEAL + 'result = "draw"\nexpect = ["the deal is over"]\nabout = "The Kd."'
    )
    book.write("deals/b.toml", DEAL.replace("attack 7h", "attack 9h"))
    with pytest.raises(BuildError) as failure:
        book.build()
    report = str(failure.value)
    assert [fault for fault in EXPECTED if not re.search(fault, report)] == [], report
    assert "Traceback" not in report
    assert "1 / 0" in re.sub(
        r"\x1b\[[\d;]*m", "", Path(report.rpartition("The log is ")[2]).read_text("utf-8")
    )
