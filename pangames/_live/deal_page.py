"""The part of a deal's own web page that differs from deal to deal.

It follows the head that ``_widgets/deal_page.py`` makes, and ``js/deal-page/`` reads it.
"""

import json
import zlib
from dataclasses import dataclass

from pangames._dealfile import Record, located
from pangames._engine.errors import UnreadableError
from pangames._language import tr
from pangames._lessons.story import story, transcript
from pangames._teaching.frames import Story

from .long_deal import part_label, part_spans

MOST_BYTES = 88_000  # once compressed; with the head, a page is within 120,000
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;"})  # `html` would enlarge the browser's download


@dataclass(frozen=True)
class PageBody:
    html: str
    warning: str  # empty if it holds the whole deal


def page_body(record: Record) -> PageBody:
    """As many parts of the deal as fit, from its start."""
    with located(record.source):
        sections: list[str] = []
        size = _CompressedSize()
        spans = part_spans(record)
        for span in spans:
            narrated = story(record, span)
            section = _section(narrated, part_label(record, span))
            if size.add(section) > MOST_BYTES:
                break
            sections.append(section)
        if not sections:
            raise UnreadableError(
                tr("The start of this deal is too long for a web page. Shorten its remarks.")
            )
    warning = ""
    if len(sections) < len(spans):
        held = record.number(spans[len(sections) - 1][-1] - 1)
        total = record.number(len(record.entries) - 1)
        warning = tr(
            "This deal is too long for one web page. The page stops after move {n:,} of {total:,}.",
            n=held,
            total=total,
        )
    title = narrated["title"].translate(_ESCAPES)
    return PageBody(
        f'<title>{title}</title>\n</head>\n<body>\n<main class="pg">\n'
        + f'<p class="pg-warning">{warning}</p>\n' * bool(warning)
        + f'<div class="pg-fallback">\n<h1>{title}</h1>\n{"".join(sections)}</div>\n'
        + "</main>\n</body>\n</html>\n",
        warning,
    )


def script_data(data: object) -> str:
    """With no "<" in it, the data can neither close its element nor open a comment."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json">{text}</script>'


def _section(narrated: Story, label: str) -> str:
    """One part: its steps, and its words for print and for where no script may run."""
    rules = {key: {**note, "href": ""} for key, note in narrated["rules"].items()}
    data = script_data({**narrated, "id": "", "file": "", "rules": rules})
    words = "".join(f"<p>{line.translate(_ESCAPES)}</p>\n" for line in transcript(narrated))
    return f'<section data-label="{label}">{data}\n{words}</section>\n'


class _CompressedSize:
    def __init__(self) -> None:
        self._compressor = zlib.compressobj()
        self._size = 0

    def add(self, text: str) -> int:
        self._size += len(self._compressor.compress(text.encode()))
        self._size += len(self._compressor.flush(zlib.Z_SYNC_FLUSH))
        return self._size
