"""A deal file that a reader pasted or uploaded: its story, or what is wrong with it.

A long deal is narrated a part at a time, so that no reply is too large for a phone to draw.
"""

from base64 import b64decode
from dataclasses import replace
from functools import lru_cache

from pangames._dealfile import Record, RecordedMove, RefusedMove, loads, located
from pangames._dealfile.decoding import decode
from pangames._engine.errors import DealFileError, UnreadableError
from pangames._engine.fields import as_text
from pangames._lessons.checking import checked
from pangames._lessons.remarks import remark
from pangames._lessons.story import story
from pangames._teaching.text import people

from .messages import YourDealFault, YourDealReply, YourDealRequest

PART = 100  # moves, counting those that are tried and refused


def answer(request: YourDealRequest) -> YourDealReply | YourDealFault:
    name = as_text(request.get("name", ""))[:80] or "Your deal"
    text = request.get("text")
    reply: YourDealReply | YourDealFault
    try:
        if "bytes" in request:
            with located(name):
                text = decode(_upload(request["bytes"]))
        if text is None:
            raise UnreadableError('The key "text" is missing.')
        reply = _narrated(_read(text, name), request)
    except DealFileError as error:
        reply = {"fault": error._reason, "line": error._line}
    if "bytes" in request and text is not None and "\0" not in text:
        reply["text"] = text
    return reply


def _narrated(record: Record, request: YourDealRequest) -> YourDealReply:
    with located(record.source):
        spans = _parts(record)
    seat, part = request.get("seat", record.seat), request.get("part", 0)
    for key, chosen, many in (("seat", seat, len(record.players)), ("part", part, len(spans))):
        if not 0 <= chosen < many:
            raise UnreadableError(f"This deal has no {key} {chosen}.")
    narrated = story(_seen_from(record, seat), spans[part])
    narrated["id"] = "your-deal"
    return {
        "story": narrated,
        "players": list(record.players),
        "seat": seat,
        "parts": [_label(record, span) for span in spans],
        "part": part,
    }


@lru_cache(maxsize=1)  # each further part or seat of the same file is then quick
def _read(text: str, name: str) -> Record:
    return checked(loads(text, name))


def _upload(value: str) -> bytes:
    try:
        return b64decode(value, validate=True)
    except ValueError:
        raise UnreadableError("The upload did not arrive whole. Try it again.") from None


def _parts(record: Record) -> list[range]:
    """Runs of positions, each counted by the moves made."""
    tries = [len(entry.refused) for entry in record.entries] + [len(record.refused)]
    if max(tries) > PART:
        raise UnreadableError(f"refused: This page shows at most {PART} at one point of a deal.")
    spans, first, weight = [], 0, -1 - record.unlisted
    for made, tried in enumerate(tries):
        if weight >= PART:
            spans.append(range(first, made))
            first, weight = made, 0
        weight += 1 + tried
    return [*spans, range(first, len(tries))]


def _label(record: Record, span: range) -> str:
    first, last = (max(1, record.number(made - 1)) for made in (span[0], span[-1]))
    return f"Moves {first:,} to {last:,}" if last > first else f"Move {first:,}"


def _seen_from(record: Record, seat: int) -> Record:
    """The deal for another seat than its author's, whose remarks still speak to that one."""
    if seat == record.seat:
        return record
    reader = people(record.players, None)[record.seat]

    def said(text: str, made: int) -> str:
        words = text and remark(text, record.context(made))
        return f"To {reader}: {words}" if words else ""

    def tried(refused: tuple[RefusedMove, ...], made: int) -> tuple[RefusedMove, ...]:
        return tuple(replace(one, remark=said(one.remark, made)) for one in refused)

    entries = tuple(
        RecordedMove(entry.move, said(entry.remark, made + 1), refused=tried(entry.refused, made))
        for made, entry in enumerate(record.entries)
    )
    about, refused = said(record.about, record.unlisted), tried(record.refused, len(entries))
    return replace(record, seat=seat, entries=entries, about=about, refused=refused)
