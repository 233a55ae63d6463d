"""How a deal ended, as data, for the browser's list of finished deals."""

import json
from hashlib import sha256

from pangames._dealfile import Record
from pangames._dealfile.record import default_name
from pangames._engine.cards import write_cards
from pangames._engine.game import Outcome
from pangames._teaching.text import shown_name

from .match import Match
from .messages import DealEnding


def deal_ending(match: Match, outcome: Outcome) -> DealEnding:
    return {
        "shuffle": _shuffle_id(match.record),
        "names": [{"name": name, "shown": shown_name(name)} for name in match.settings.names],
        "levels": list(match.settings.levels),
        "loser": outcome.loser,
        "given_up": match.record.given_up_by is not None,
    }


def _shuffle_id(record: Record) -> str:
    """Results are stored under it, so it must never change. Names and moves make no difference."""
    seats = [default_name(seat) for seat in range(len(record.players))]
    position, _ = record.game.notation.write_position(record.start, [], seats)
    dealt = [[write_cards(hand) for hand in record.start.hands], position]
    return sha256(json.dumps(dealt, sort_keys=True).encode()).hexdigest()[:12]
