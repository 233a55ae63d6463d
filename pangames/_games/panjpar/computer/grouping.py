"""The moves of a position in groups that come to the same thing, without listing a huge hand's."""

from itertools import permutations

from .. import rules
from ..knowledge import Memory
from ..rules import Attack, Defend
from . import masks
from .encoding import MaskMemory, decode_move
from .masks import BEATERS, PLAIN, plain_suits, single_cards
from .shortlist import shortlist


def groups(memory: MaskMemory, enough: int, needed: int) -> tuple[list[list[int]], bool]:
    """Moves that differ only in suit, and whether these are all the moves that there are.

    The cheapest cards are tried first, until ``enough`` moves are found. ``needed``, unless it is
    0, is a move that leads the first group.
    """
    found: list[int] = []
    cards, used = _cheapest_first(memory), 0
    for count in range(len(cards) + 1):
        if len(found) >= enough:
            break
        used = count
        part = sum(cards[:used])
        if memory.attack:
            found = masks.defences(memory.attack, part)
        else:
            found = masks.attacks(part, memory.other_size)
    grouped: dict[object, list[int]] = {}
    for move in dict.fromkeys([needed] * bool(needed) + shortlist(memory) + found):
        grouped.setdefault(_key(memory, move), []).append(move)
    return list(grouped.values()), used == len(cards)


def _cheapest_first(memory: MaskMemory) -> list[int]:
    """The cards that a move can use. In defence, each attack card's cheapest answers come first."""
    if not memory.attack:
        return single_cards(memory.hand)
    answers = [
        single_cards(BEATERS[card.bit_length()] & memory.hand)
        for card in single_cards(memory.attack)
    ]
    placed = sorted(pair for cards in answers for pair in enumerate(cards))
    return list(dict.fromkeys(card for _, card in placed))


def _key(memory: MaskMemory, move: int) -> object:
    """Equal for two moves if renaming the plain suits turns one's position into the other's."""
    on_table = memory.attack & ~move if memory.attack else move
    places = (memory.hand & ~move, on_table, memory.known, memory.unseen)
    suits = sorted(zip(*map(plain_suits, places), strict=True))
    return move & ~PLAIN, *suits


def real_moves(memory: Memory, group: list[int], every: bool) -> list[list[Attack | Defend]]:
    """A group with real cards. With ``every``, it is split by which rank answers which."""
    moves = [decode_move(move, memory) for move in group]
    if not every or not memory.attack:
        return [moves]
    found: dict[object, list[Attack | Defend]] = {}
    for move in moves:
        assert isinstance(move, Defend)
        for answers in permutations(move.answers):
            pairs = tuple(zip(move.beaten, answers, strict=True))
            if all(rules.beats(answer, card, memory.trump) for card, answer in pairs):
                ranks = sorted((card.rank, answer.rank) for card, answer in pairs)
                found.setdefault(tuple(ranks), []).append(Defend(pairs))
    return list(found.values())
