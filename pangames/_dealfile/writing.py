"""From a `Record` to a deal file. Written files state their format and every house rule."""

import json
import re
from typing import Any

from pangames._engine.cards import write_cards

from .record import FORMAT, Record, RecordedMove, RefusedMove

# What JSON leaves bare, but TOML forbids, an editor hides, or the reader takes for a space.
_TO_ESCAPE = re.compile(r"[\x7f-\x9f\u200b\ufeff]|[^\S ]")
_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")  # which no encoding can write


def to_data(record: Record) -> dict[str, Any]:
    game, names = record.game, record.players
    position, unlisted = game.notation.write_position(record.start, record.moves, names)
    outcome = record.outcome
    return {
        "format": FORMAT,
        "game": game.id,
        **_given(title=record.title, about=record.about),
        "players": list(names),
        **_given(seat=names[record.seat] if record.seat else ""),
        "hands": [write_cards(hand) for hand in record.start.hands],
        **position,
        "moves": [_entry(record, entry) for entry in record.entries[unlisted:]],
        **_given(
            refused=[_refused(record, tried) for tried in record.refused],
            expect=list(record.expect),
            given_up_by=record.given_up_by is not None and names[record.given_up_by],
            result=outcome and game.notation.write_result(outcome, names),
        ),
        **record.extras,
    }


def _given(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


def _entry(record: Record, entry: RecordedMove) -> object:
    move = record.game.notation.write_move(entry.move)
    more = _given(
        remark=entry.remark,
        ask=entry.ask or entry.ask is not None,
        refused=[_refused(record, tried) for tried in entry.refused],
        expect=list(entry.expect),
    )
    return {"move": move, **more} if more else move


def _refused(record: Record, tried: RefusedMove) -> object:
    move = record.game.notation.write_move(tried.move)
    return {"move": move, "rule": tried.rule, **_given(remark=tried.remark)}


def dumps(record: Record) -> str:
    lines = []
    for key, value in to_data(record).items():
        if key == "moves" and value:
            lines += ["moves = [", *(f"  {_toml(move)}," for move in value), "]"]
        else:
            lines.append(f"{key} = {_toml(value)}")
    return "\n".join(lines) + "\n"


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    written = json.dumps(value, ensure_ascii=False)  # TOML writes the rest as JSON does
    written = _HALF_A_CHARACTER.sub("\ufffd", written)
    return _TO_ESCAPE.sub(lambda found: f"\\u{ord(found[0]):04x}", written)
