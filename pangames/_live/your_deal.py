"""A deal file that a reader pasted or uploaded: its story, or what is wrong with it."""

import json
from base64 import b64decode
from dataclasses import replace
from zlib import crc32

from pangames._dealfile import Record, RecordedMove, RefusedMove, dumps, loads, located
from pangames._dealfile.decoding import decode
from pangames._engine.cards import write_cards
from pangames._engine.errors import DealFileError, PangamesError, UnreadableError, quote
from pangames._engine.fields import as_text
from pangames._language import cache_by_language, current, tr
from pangames._lessons.checking import checked
from pangames._lessons.remarks import remark
from pangames._lessons.story import story
from pangames._teaching.text import people

from .deal_page import page_body
from .local_game import LocalGame
from .long_deal import part_label, part_spans
from .match_language import language_for
from .messages import YourDealFault, YourDealReply, YourDealRequest

OLD_ID = "your-deal"  # release 0.1.0 saved the game of every deal under this


def answer(request: YourDealRequest) -> YourDealReply | YourDealFault:
    name = as_text(request.get("name", ""))[:80] or tr("Your deal")
    text = request.get("text")
    old = _old_deal(request)
    reply: YourDealReply | YourDealFault
    try:
        if "bytes" in request:
            with located(name):
                text = decode(_upload(request["bytes"]))
        record = old if text is None else _read(text, name)
        if record is None and "old_save" in request:
            raise UnreadableError(tr("Your saved game could not be read. It is left as it was."))
        if record is None:
            raise UnreadableError(tr("The key {key} is missing.", key=quote("text")))
        with language_for(current().code, record.game):
            reply = _narrated(record, request)
        reply["story"]["id"] = _story_id(record, old)
    except DealFileError as error:
        reply = {"fault": error._reason, "line": error._line}
    if "bytes" in request and text is not None and "\0" not in text:
        reply["text"] = text
    return reply


def _narrated(record: Record, request: YourDealRequest) -> YourDealReply:
    with located(record.source):
        spans = part_spans(record)
    seat, part = request.get("seat", record.seat), request.get("part", 0)
    if "moves" in request:
        part = _part_after(record, spans, request["moves"])
    if seat not in range(len(record.players)):
        raise UnreadableError(tr("This deal has no seat {n}.", n=seat))
    if part not in range(len(spans)):
        raise UnreadableError(tr("This deal has no part {n}.", n=part))
    seen = _seen_from(record, seat)
    reply: YourDealReply = {
        "story": story(seen, spans[part]),
        "players": list(record.players),
        "seat": seat,
        "parts": [part_label(record, span) for span in spans],
        "part": part,
        "last_move": spans[part][-1],
    }
    if seen is not record:  # its remarks have been filled in, and cannot be read as a file's
        bare = seen.upto(len(seen.entries)).given_up(seen.given_up_by)
        reply["story"]["file"] = dumps(bare)
    if request.get("page"):
        body = page_body(seen)
        reply["page"], reply["page_warning"] = body.html, body.warning
    return reply


def _part_after(record: Record, spans: list[range], moves: int) -> int:
    for part, span in enumerate(spans):
        if moves in span:
            return part
    raise UnreadableError(tr("This deal has no move {n:,}.", n=record.number(moves - 1)))


def _old_deal(request: YourDealRequest) -> Record | None:
    """The deal of the game that is saved under `OLD_ID`, if there is one."""
    try:
        return LocalGame.read(request.get("old_save")).match.record
    except PangamesError:
        return None


def _story_id(record: Record, old: Record | None) -> str:
    """It names the saved game, so it must never change. Remarks and layout make no difference."""
    if old and (old.game, old.players, old.start) == (record.game, record.players, record.start):
        return OLD_ID
    notation, names = record.game.notation, record.players
    position, _ = notation.write_position(record.start, record.moves, names)
    hands = [write_cards(hand) for hand in record.start.hands]
    moves = [notation.write_move(move) for move in record.moves]
    deal = json.dumps([record.game.id, names, hands, position, moves], sort_keys=True)
    return f"{OLD_ID}-{crc32(deal.encode()):08x}"


@cache_by_language(maxsize=1)  # each further part or seat of the same file is then quick
def _read(text: str, name: str) -> Record:
    return checked(loads(text, name))


def _upload(value: str) -> bytes:
    try:
        return b64decode(value, validate=True)
    except ValueError:
        raise UnreadableError(tr("The upload did not arrive whole. Try it again.")) from None


def _seen_from(record: Record, seat: int) -> Record:
    """The deal for another seat than its author's, whose remarks still speak to that one."""
    if seat == record.seat:
        return record
    reader = people(record.players, None)[record.seat]

    def said(text: str, made: int) -> str:
        words = text and remark(text, record.context(made))
        return tr("To {player}: {remark}", player=reader, remark=words) if words else ""

    def tried(refused: tuple[RefusedMove, ...], made: int) -> tuple[RefusedMove, ...]:
        return tuple(replace(one, remark=said(one.remark, made)) for one in refused)

    entries = tuple(
        RecordedMove(entry.move, said(entry.remark, made + 1), refused=tried(entry.refused, made))
        for made, entry in enumerate(record.entries)
    )
    about, refused = said(record.about, record.unlisted), tried(record.refused, len(entries))
    return replace(record, seat=seat, entries=entries, about=about, refused=refused)
