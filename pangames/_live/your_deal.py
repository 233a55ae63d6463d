"""A deal file that a reader pasted or uploaded: its telling, or what is wrong with it.

A long deal is told a part at a time, so that no reply is too large for a phone to draw.
"""

import re
from base64 import b64decode
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pangames._dealfile import Entry, Record, Refused, loads, located
from pangames._dealfile.decoding import decode
from pangames._dealfile.verifying import remark
from pangames._engine.errors import DealFileError, UnreadableError
from pangames._engine.fields import as_text, of_kind
from pangames._lessons.checking import checked
from pangames._lessons.story import story
from pangames._teaching.text import people

PART = 100  # moves, counting those that are tried and refused


def narrate(message: Mapping[str, Any]) -> dict[str, Any]:
    """The ``story`` of a file given as ``text`` or as base-64 ``bytes``, or else its ``fault``.

    ``seat`` and ``part`` choose what is told. An upload comes back as ``text``, to be mended.
    """
    name = as_text(message.get("name", ""))[:80] or "Your deal"
    reply: dict[str, Any] = {}
    try:
        if "bytes" in message:
            with located(name):
                reply["text"] = decode(_upload(message["bytes"]))
        text = reply["text"] if reply else of_kind(message.get("text"), str)
        record = _read(text, name)
        with located(name):
            spans = _parts(record)
    except DealFileError as error:
        line = re.match(
            r": (?:line |This is not valid TOML: .*\(at line )(\d+)", str(error)[len(name) :]
        )
        if "\0" in reply.get("text", ""):
            del reply["text"]
        fault = str(error).removesuffix(f" (Rule: {error.rule}.)")  # an id means nothing here
        return reply | {"fault": fault, "line": int(line[1]) if line else None}
    seat = _one_of(message, "seat", len(record.players), record.seat)
    part = _one_of(message, "part", len(spans), 0)
    told = story(_seen_from(record, seat), spans[part])
    labels = [_label(record, span) for span in spans]
    return reply | {
        "story": told | {"id": "your-deal"},
        "players": list(record.players),
        "seat": seat,
        "parts": labels,
        "part": part,
    }


@lru_cache(maxsize=1)  # each further part or seat of the same file is then quick
def _read(text: str, name: str) -> Record:
    return checked(loads(text, name))


def _upload(value: object) -> bytes:
    try:
        return b64decode(of_kind(value, str), validate=True)
    except ValueError:
        raise UnreadableError("The upload did not arrive whole. Try it again.") from None


def _one_of(message: Mapping[str, Any], key: str, many: int, default: int) -> int:
    chosen = of_kind(message.get(key, default), int)
    if not 0 <= chosen < many:
        raise UnreadableError(f"This deal has no {key} {chosen}.")
    return chosen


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
        words = text and remark(record.game, text, record.position(made))
        speaks = re.search(r"\byour?\b", words, re.IGNORECASE)
        return f"To {reader}: {words}" if speaks else words

    def tried(refused: tuple[Refused, ...], made: int) -> tuple[Refused, ...]:
        return tuple(replace(one, remark=said(one.remark, made)) for one in refused)

    entries = tuple(
        Entry(entry.move, said(entry.remark, made + 1), refused=tried(entry.refused, made))
        for made, entry in enumerate(record.entries)
    )
    about, refused = said(record.about, record.unlisted), tried(record.refused, len(entries))
    return replace(record, seat=seat, entries=entries, about=about, refused=refused)
