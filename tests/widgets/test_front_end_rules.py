"""What keeps the front end fit for every language: the lint for loose words, and logical CSS."""

import json
import re
import subprocess

from pangames._widgets import bundle
from tests.support.paths import ROOT

LOOSE = [
    'h("p", {}, "score");',
    'h("p", { "aria-label": shown ? "menu" : null });',
    'const label = "Next";',
    "const place = `${done} of ${total}`;",
    'tr("Hello, {name}", { name: "my friend" });',
    "tr(label);",
    "tr(`Next`);",
    'trPlural(["{n} card", many], n);',
]
FINE = [
    'h("p.note", { role: "status" }, tr("Your score"), " · ");',
    'trPlural(["{n} card", "{n} cards"], n);',
    'node.querySelector("main button");',
    'const isForward = event.key === "Enter";',
    'new Error("the page has no table");',
]
# The table and its cards lie the same way in every language, and the last sheet is the mirror.
PHYSICAL_SHEETS = {"40-table.css", "41-cards.css", "99-right-to-left.css"}
PHYSICAL = re.compile(
    r"(?:margin|padding|border)-(?:left|right).*|text-align: (?:left|right)"
    r"|(?<= )(?:left|right): (?!(?:calc\()?50%).*|(?:margin|padding):(?: [^ ;(]+){4};"
)


def test_the_lint_refuses_words_outside_messages():
    name = bundle.JS / "ui" / "sample.js"
    eslint = ROOT / "node_modules" / ".bin" / "eslint"
    output = subprocess.run(
        [eslint, "--stdin", "--stdin-filename", name, "--format", "json"],
        input="\n".join([*LOOSE, *FINE]),
        capture_output=True,
        check=False,
        cwd=ROOT,
        encoding="utf-8",
    ).stdout
    faults = json.loads(output)[0]["messages"]
    lines = {fault["line"] for fault in faults if fault["ruleId"] == "pangames/messages"}
    assert lines == set(range(1, len(LOOSE) + 1))


def test_style_sheets_name_no_side():
    sheets = [*bundle.CSS.glob("*.css"), *bundle.JS.rglob("*.css")]
    found = {
        sheet.name: sides
        for sheet in sheets
        if sheet.name not in PHYSICAL_SHEETS
        and (sides := PHYSICAL.findall(sheet.read_text("utf-8")))
    }
    assert found == {}
