"""A deal as one web page, which needs no other file."""

from pathlib import Path

from pangames._api.saving import save_safely
from pangames._dealfile import Record
from pangames._engine.errors import PangamesError
from pangames._language import current
from pangames._language.languages import ENGLISH
from pangames._live.deal_page import page_body

from . import bundle

_ENTRY = "deal-page/page.js"
_SHEETS = (
    "10-base.css",
    "20-inline.css",
    "30-controls.css",
    "40-table.css",
    "41-cards.css",
    "50-story.css",
    "60-quiz.css",
    "84-your-deal.css",
    "98-phone.css",
    "99-wide.css",
)
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"


def page_head() -> str:
    """How every such page begins. The site keeps a copy, for the own-deal page's download."""
    sheets = [*(bundle.CSS / name for name in _SHEETS), (bundle.JS / _ENTRY).with_suffix(".css")]
    language = current()
    grammar = language.grammar
    if grammar.direction == "rtl":
        sheets.append(bundle.CSS / "99-right-to-left.css")
    sheets += language.folder.glob("style.css")
    root = 'lang="en"' if language is ENGLISH else f'lang="{grammar.tag}" dir="{grammar.direction}"'
    return (
        f'<!doctype html>\n<html {root}>\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<link rel="icon" href="data:,">\n'
        f"<style>\n{bundle.joined_sheets(sheets)}</style>\n"
        f"<script>\n{bundle.script(entry=_ENTRY)}</script>\n"
    )


def write_page(record: Record, out: Path) -> str:
    """Returns a warning if the page does not hold the whole deal, or else nothing."""
    body = page_body(record)
    try:
        if out.exists() and out.samefile(record.source):
            raise PangamesError(f"{out} is the deal file itself. Choose another name for the page.")
        save_safely(out, (page_head() + body.html).encode())
    except OSError as error:
        raise PangamesError(f"{out} could not be written: {error.strerror}.") from None
    return body.warning
