"""From a seat's memory and the moves of the rules to rank counts, and back."""

from collections.abc import Iterable

from pangames._engine.cards import Card, Cards

from ..knowledge import Memory
from ..rules import OPENER, Move, Play, Take
from .counts import ONE, CountState, highest_rank, size


def rank_counts(cards: Iterable[Card]) -> int:
    return sum([ONE[card.rank - OPENER.rank] for card in cards])


def holders(memory: Memory) -> list[int]:
    """The seats that hold cards, clockwise from the player to move."""
    seats = [*range(memory.seat, len(memory.sizes)), *range(memory.seat)]
    return [seat for seat in seats if memory.sizes[seat]]


def known_state(memory: Memory) -> CountState:
    """The cards whose place is known. With two holders or fewer, that is all of them."""
    return CountState(
        tuple(rank_counts(memory.known[seat]) for seat in holders(memory)), rank_counts(memory.pile)
    )


def decode_move(move: int, hand: Cards, pile: Cards) -> Move:
    """The same move with real cards."""
    if move < 0:
        return Take(size(-move))
    cards = [card for card in hand if card.rank - OPENER.rank == highest_rank(move)]
    if not pile:
        cards.sort(key=lambda card: card != OPENER)
    return Play(tuple(cards[: size(move)]))


def encode_move(move: Move, pile: Cards) -> int:
    return rank_counts(move.cards) if isinstance(move, Play) else -rank_counts(pile[-move.count :])
