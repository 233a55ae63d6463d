"""Listing attacks and defences quickly. A test holds the lists to `rules.violations`."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import accumulate, combinations
from operator import itemgetter, ne

from pangames._engine.cards import PACK, RANK_BYTES, Card, Cards

MOST_KEPT = 12  # a longer hand is rare, and may have thousands of attacks

Beats = Callable[[Card, Card, str], bool]
Picker = Callable[[Cards], Cards]


def attacks(hand: Cards, defender_holds: int) -> tuple[Picker, ...]:
    """For every attack from a hand that is in order, a function that picks it from that hand."""
    if defender_holds < 3:
        return _singles(len(hand))
    ranks = bytes(hand).translate(RANK_BYTES)
    build = _attacks if len(hand) <= MOST_KEPT else _attacks.__wrapped__
    return build(bytes(map(ne, ranks, b"\0" + ranks)), defender_holds >= 5)


@cache
def _singles(held: int) -> tuple[Picker, ...]:
    return tuple(itemgetter(slice(place, place + 1)) for place in range(held))


@lru_cache(maxsize=1024)  # only the pattern of ranks matters, and most hands have a common one
def _attacks(starts_a_rank: bytes, fives: bool) -> tuple[Picker, ...]:
    rank, places = list(accumulate(starts_a_rank)), range(len(starts_a_rank))
    pairs = [(a, b) for a, b in combinations(places, 2) if rank[a] == rank[b]]
    found: list[tuple[int, ...]] = []
    # An odd card of a pair's own rank must sort after the pair, or a triple would come up thrice.
    for a, b in pairs:
        odds = [odd for odd in places if odd > b or rank[odd] < rank[b]]
        found += [(a, b, odd) for odd in odds]
        for c, d in pairs if fives else ():
            if c > b:
                found += [(a, b, c, d, odd) for odd in odds if odd > d or rank[odd] < rank[d]]
    return (*_singles(len(places)), *[itemgetter(*attack) for attack in found])


def defences(attack: Cards, hand: Cards, trump: str, beats: Beats) -> list[Cards]:
    """Every way to answer some, all or none of an attack: a card, its answer, a card, and so on."""
    found: list[Cards] = [(), *filter(None, map(_answers(attack[0], trump, beats).get, hand))]
    for card in attack[1:]:
        pairs = [*filter(None, map(_answers(card, trump, beats).get, hand))]
        for way in found[:]:
            for pair in pairs:
                if pair[1] not in way:
                    found.append(way + pair)
    return found


@cache
def _answers(card: Card, trump: str, beats: Beats) -> dict[Card, Cards]:
    return {answer: (card, answer) for answer in PACK if beats(answer, card, trump)}
