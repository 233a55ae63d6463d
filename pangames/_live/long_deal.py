"""A long deal is narrated a part at a time, so that no reply is too large for a phone to draw."""

from pangames._dealfile import Record
from pangames._engine.errors import UnreadableError
from pangames._language import tr

PART = 100  # moves, counting those that are tried and refused


def part_spans(record: Record) -> list[range]:
    """Runs of positions, each counted by the moves made."""
    tries = [len(entry.refused) for entry in record.entries] + [len(record.refused)]
    if max(tries) > PART:
        why = tr("refused: This page shows at most {n} at one point of a deal.", n=PART)
        raise UnreadableError(why)
    spans, first, weight = [], 0, -1 - record.unlisted
    for made, tried in enumerate(tries):
        if weight >= PART:
            spans.append(range(first, made))
            first, weight = made, 0
        weight += 1 + tried
    return [*spans, range(first, len(tries))]


def part_label(record: Record, span: range) -> str:
    first, last = (max(1, record.number(made - 1)) for made in (span[0], span[-1]))
    if last > first:
        return tr("Moves {first:,} to {last:,}", first=first, last=last)
    return tr("Move {n:,}", n=first)
