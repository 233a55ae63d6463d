"""Other starts from which a deal would have looked the same to one seat.

A *place* is where a hidden card lay at the start: in a hand, or at some depth of the stock. Every
seat can tell when a place passes into a hand, and which hand, so those facts give nothing away. The
card that really lay there serves only as the place's label.
"""

from collections.abc import Sequence
from itertools import accumulate, chain
from random import Random

from pangames._dealfile import Record
from pangames._engine.cards import Card, Cards, ordered, pick, shuffled, without, write_cards
from pangames._engine.fields import Fields
from pangames._engine.game import GameMove, GameState


class Sampler:
    """Reads a deal once. Every start that fits what the seat has seen is then equally likely."""

    def __init__(self, record: Record, moves: Sequence[GameMove], seat: int) -> None:
        self._record = record
        game, start = record.game, record.start
        states = list(accumulate(moves, game.rules.apply, initial=start))
        dealt = next((one for one in states if any(game.knowledge.view(one, seat).sizes)), None)
        self._is_dealt = dealt is not None
        unseen = game.knowledge.memory(dealt or start, seat).unseen
        self._keys = game.notation.write_position(start, (), record.players)[0]
        self._outside = game.notation.cards_outside_hands(start)
        self._places = _among(tuple(chain(*start.hands, *self._outside.values())), set(unseen))

        # In order of time: a seat, the places that came into its hand, and the cards it showed.
        self._events: list[tuple[int, Cards, Cards]] = []
        waiting, hidden = self._places, set(unseen)
        for state, move in zip(states, [*moves, None], strict=True):
            for owner, hand in enumerate(state.hands):
                arrived = _among(waiting, set(hand))
                shown = ordered(arrived) if owner == seat else ()
                if move is not None and owner == game.rules.to_move(state):
                    shown += without(_among(game.cards_of(move), hidden), shown)
                if arrived or shown:
                    self._events.append((owner, arrived, shown))
                    waiting = without(waiting, arrived)
                    hidden.difference_update(shown)
        self._hidden = ordered(hidden)

    def start(self, rng: Random) -> GameState:
        record, game = self._record, self._record.game
        if not self._is_dealt:
            first = game.rules.to_move(record.start) or 0
            return game.rules.deal(rng, len(record.players), first, record.house)
        if not self._places:
            return record.start
        card_at = self._fill_places(rng)

        def swapped(cards: Cards) -> Cards:
            return tuple([card_at.get(card, card) for card in cards])

        hands = tuple(ordered(swapped(hand)) for hand in record.start.hands)
        outside = {key: write_cards(swapped(cards)) for key, cards in self._outside.items()}
        fields = Fields({**self._keys, **outside}, game.notation.KEYS)
        return game.notation.read_position(fields, hands, record.players)[0]

    def _fill_places(self, rng: Random) -> dict[Card, Card]:
        """A card that was shown goes to a place that its holder had by then; the rest, anywhere."""
        card_at: dict[Card, Card] = {}
        free: list[list[Card]] = [[] for _ in self._record.players]
        for owner, arrived, shown in self._events:
            free[owner] += arrived
            for card in shown:
                free[owner].remove(place := pick(free[owner], rng))
                card_at[place] = card
        left = [place for place in self._places if place not in card_at]
        return card_at | dict(zip(left, shuffled(self._hidden, rng), strict=False))


def _among(cards: Cards, wanted: set[Card]) -> Cards:
    return tuple([card for card in cards if card in wanted])
