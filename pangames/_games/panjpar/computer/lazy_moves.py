"""The legal moves in the order of `rules.moves`, counted and indexed without being listed.

A hand of 40 cards can have tens of thousands of attacks, and millions of defences.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, combinations, product
from typing import Any

from pangames._engine.cards import Card, Cards, by_rank

from .. import rules
from ..rules import Attack, Defend, Move, State

_SMALL_HAND = 12  # up to here, a plain list is quicker


def lazy_moves(state: State) -> Sequence[Move]:
    seat = rules.to_move(state)
    if seat is None or state.guessing or len(state.hands[seat]) <= _SMALL_HAND:
        return rules.moves(state)
    hand = state.hands[seat]
    if state.attack:
        return _Joined([*_defences(state.attack, hand, state.trump)])
    return _Joined([*_attacks(hand, len(state.hands[1 - seat]))])


@dataclass(frozen=True)
class _Attacks:
    """Those with the same pairs."""

    paired: Cards
    odd: Cards

    def __len__(self) -> int:
        return len(self.odd)

    def __getitem__(self, index: int) -> Move:
        return Attack((*self.paired, self.odd[index]))

    def __iter__(self) -> Iterator[Move]:
        return (Attack((*self.paired, card)) for card in self.odd)


def _attacks(hand: Cards, defender_holds: int) -> Iterator[_Attacks]:
    pairs = [pair for group in by_rank(hand).values() for pair in combinations(group, 2)]
    # A triple is counted once: as its two lowest cards, with its highest as the odd one.
    spent = {(a, b): {card for card in hand if card.rank == b.rank and card <= b} for a, b in pairs}
    yield _Attacks((), hand)
    for low in pairs if defender_holds >= 3 else ():
        odd = tuple([card for card in hand if card not in spent[low]])
        yield _Attacks(low, odd)
        for high in pairs if defender_holds >= 5 else ():
            if high[0] > low[1]:
                yield _Attacks(low + high, tuple([card for card in odd if card not in spent[high]]))


@dataclass(frozen=True)
class _Defences:
    """Those that beat the same cards."""

    beaten: Cards
    answers: list[frozenset[Card]]  # to each of them

    def __len__(self) -> int:
        return _ways(self.answers)

    def __getitem__(self, index: int) -> Move:
        chosen, left = [], self.answers
        while left:
            for answer in sorted(left[0]):
                rest = [cards - {answer} for cards in left[1:]]
                if index < (ways := _ways(rest)):
                    break
                index -= ways
            chosen.append(answer)
            left = rest
        return self._with(chosen)

    def __iter__(self) -> Iterator[Move]:
        every = product(*map(sorted, self.answers))
        return (self._with(chosen) for chosen in every if len(set(chosen)) == len(chosen))

    def _with(self, chosen: Sequence[Card]) -> Move:
        return Defend(tuple(zip(self.beaten, chosen, strict=True)))


def _defences(attack: Cards, hand: Cards, trump: str) -> Iterator[_Defences]:
    answers = {card: frozenset(a for a in hand if rules.beats(a, card, trump)) for card in attack}
    for subset in range(2 ** len(attack)):
        beaten = tuple(card for place, card in enumerate(attack) if subset >> place & 1)
        yield _Defences(beaten, [answers[card] for card in beaten])


def _ways(sets: list[frozenset[Card]]) -> int:
    """To take a different card from each: all ways, less those where the first card is repeated."""
    if not sets:
        return 1
    first, *rest = sets
    repeats = ([*rest[:n], cards & first, *rest[n + 1 :]] for n, cards in enumerate(rest))
    return len(first) and len(first) * _ways(rest) - sum(map(_ways, repeats))


class _Joined(Sequence[Move]):
    def __init__(self, groups: Sequence[_Attacks | _Defences]) -> None:
        self._groups = groups
        self._starts = list(accumulate(map(len, groups), initial=0))

    def __len__(self) -> int:
        return self._starts[-1]

    def __iter__(self) -> Iterator[Move]:
        return chain.from_iterable(self._groups)

    def __getitem__(self, index: Any) -> Any:
        at = range(len(self))[index]
        if isinstance(at, range):
            return [self[n] for n in at]
        group = bisect_right(self._starts, at) - 1
        return self._groups[group][at - self._starts[group]]
