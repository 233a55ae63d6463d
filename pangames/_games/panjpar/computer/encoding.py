"""A seat's memory as bit masks, and the way back to the moves of the rules."""

from dataclasses import dataclass

from ..knowledge import Memory
from ..rules import Attack, Defend
from .masks import mask, paired, unmask


@dataclass(frozen=True, slots=True)
class MaskMemory:
    """What the player to move knows, with each set of cards as a mask."""

    hand: int
    attack: int  # 0 if the player is to attack
    other_size: int
    known: int  # in the other hand for certain: all of it, once the stock is gone
    unseen: int
    face_up: int
    stock: int  # its size, which a player who forgets nothing can work out

    @property
    def in_play(self) -> int:
        """The cards in both hands and on the table."""
        return (self.hand | self.attack).bit_count() + self.other_size


def encode_memory(memory: Memory) -> MaskMemory:
    trump = memory.trump
    hand, attack = mask(memory.hand, trump), mask(memory.attack, trump)
    known, unseen = mask(memory.other_known, trump), mask(memory.unseen, trump)
    if memory.face_up is None:
        return MaskMemory(hand, attack, memory.other_size, known | unseen, 0, 0, 0)
    stock = (known | unseen).bit_count() - memory.other_size + 1
    face_up = mask([memory.face_up], trump)
    return MaskMemory(hand, attack, memory.other_size, known, unseen, face_up, stock)


def decode_move(move: int, memory: Memory) -> Attack | Defend:
    trump = memory.trump
    if not memory.attack:
        cards = unmask(move, trump)
        ranks = [card.rank for card in cards]
        return Attack(tuple(sorted(cards, key=lambda card: ranks.count(card.rank) == 1)))
    answers = dict(paired(mask(memory.attack, trump), move))
    found = [(card, answers.get(mask([card], trump), 0)) for card in memory.attack]
    return Defend(tuple((card, unmask(answer, trump)[0]) for card, answer in found if answer))


def encode_move(move: Attack | Defend, trump: str) -> int:
    if isinstance(move, Attack):
        return mask(move.cards, trump)
    return mask([card for pair in move.pairs for card in pair], trump)
