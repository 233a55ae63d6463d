"""Spades for the computer, which otherwise counts only ranks. They matter among three or more.

A move in rank counts plays its spade as `wants_back` says. With `CONTRARY` added it does the
opposite, so that the hard level can try both.
"""

from dataclasses import dataclass

from pangames._engine.cards import Cards, by_rank

from ..knowledge import Memory
from ..rules import OPENER, Move, Play, orders, spades_matter, top_of
from .counts import BITS, ONE, RANKS, count_of, highest_rank, size
from .encoding import decode_move, encode_move, rank_counts

CONTRARY = 1 << BITS * len(RANKS)


def wants_back(hand: int, move: int) -> bool:
    """A turn sent back comes round again sooner, which suits a player who can play again."""
    return hand - move >= ONE[highest_rank(move)]


def split(move: int) -> tuple[int, bool]:
    """The move in rank counts alone, and whether it is contrary."""
    return (move - CONTRARY, True) if move > CONTRARY else (move, False)


def counted(cards: Cards) -> int:
    return rank_counts(card for card in cards if card.suit == "s")


def _both_ways(memory: Memory, move: int) -> tuple[Play, Play] | None:
    """A play without a spade on top and with one, if there is that choice."""
    if move < 0 or not spades_matter(memory.sizes, memory.house) or (move == 1 and not memory.pile):
        return None
    group, number = tuple(by_rank(memory.hand)[highest_rank(move) + OPENER.rank]), size(move)
    if len(group) == 1 or group[-1].suit != "s":
        return None
    return Play(orders(group[:number], memory.sizes, memory.house)[-1]), Play(group[-number:])


def with_contraries(memory: Memory, moves: list[int]) -> list[int]:
    return moves + [move + CONTRARY for move in moves if _both_ways(memory, move)]


def decode(memory: Memory, move: int) -> Move:
    """The same move with real cards."""
    move, contrary = split(move)
    if ways := _both_ways(memory, move):
        return ways[wants_back(rank_counts(memory.hand), move) != contrary]
    return decode_move(move, memory.hand, memory.pile)


def encode(memory: Memory, move: Move) -> int:
    counts = encode_move(move, memory.pile)
    if not isinstance(move, Play) or not _both_ways(memory, counts):
        return counts
    back = top_of(move.cards).suit == "s"
    return counts + CONTRARY * (back != wants_back(rank_counts(memory.hand), counts))


@dataclass(slots=True)
class Spades:
    """Where the spades lie during one playout."""

    held: list[int]  # by each holder, in rank counts
    pile: list[int]  # for each card, bottom first: itself in rank counts if it is a spade, or 0
    after_take: bool  # whether a spade that is uncovered sends the turn back

    def follow(self, turn: int, hand: int, move: int, contrary: bool) -> bool:
        """Move the spades with a move from this hand, and say whether the turn goes back."""
        if move < 0:
            self.held[turn] += sum(self.pile[-size(-move) :])
            del self.pile[-size(-move) :]
            return self.after_take and self.pile[-1] > 0
        rank, number = highest_rank(move), size(move)
        spade = self.held[turn] & ONE[rank] if self.pile or number > 1 else 0
        self.pile += [0] * number
        if not spade:
            return False
        all_of_rank = count_of(hand, rank) == number
        back = (all_of_rank and number == 1) or wants_back(hand, move) != contrary
        if back or all_of_rank:
            self.held[turn] -= spade
            self.pile[-1 if back else -2] = spade
        return back
