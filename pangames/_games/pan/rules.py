"""The rules of Pan. Each is marked with its id."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, filterfalse
from random import Random

from pangames._engine import cards as _cards
from pangames._engine.cards import CARDS, Card, Cards, by_rank, ordered, shuffled, without
from pangames._engine.frozen import quick
from pangames._engine.listing import Listing
from pangames._engine.verdicts import Outcome, Violation, own_cards

from .repetition import EMPTY, Trail, position, visit

PACK = tuple(card for card in _cards.PACK if card.rank >= 9)
OPENER = CARDS["9h"]
LOWEST = {card.rank: card for card in reversed(PACK)}  # the card that sorts first in its rank
MIDDLE = PACK[len(PACK) // 2]
PLAYERS = range(2, 7)
SET_SIZES = (1, 3, 4)
LETTERS = 3


@dataclass(frozen=True, slots=True)
class HouseRules:
    take: str = "three-or-more"
    triples: str = "same-rank"
    last_turn: bool = True
    repetition: bool = True


@quick
@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]  # clockwise, each in order
    pile: Cards  # bottom first
    turn: int
    house: HouseRules
    seen: Cards = ()  # every card that has been taken from the pile
    trail: Trail = field(default=EMPTY, repr=False)
    ended: Outcome | None = None


@dataclass(frozen=True, slots=True)
class Play:
    cards: Cards  # the last ends on top


@dataclass(frozen=True, slots=True)
class Take:
    count: int


Move = Play | Take


def start(
    hands: tuple[Cards, ...], pile: Cards, turn: int, house: HouseRules, seen: Cards = ()
) -> State:
    """A position to play from. It counts towards `repetition`."""
    trail, _ = visit(EMPTY, position(hands, turn))
    return State(hands, pile, turn, house, seen, trail)


def deal(rng: Random, players: int, dealer: int, house: HouseRules) -> State:
    """`deal`: the whole pack goes round, one card at a time, from the dealer's left."""
    cards = shuffled(PACK, rng)
    hands = tuple(
        ordered(cards[(seat - dealer - 1) % players :: players]) for seat in range(players)
    )
    return start(hands, (), opener(hands), house)


def opener(hands: tuple[Cards, ...]) -> int:
    """`opening`: whoever holds the nine of hearts starts."""
    return next(seat for seat, hand in enumerate(hands) if OPENER in hand)


def triple_goes_on(rank: int, top: Card, triples: str) -> bool:
    """`triple`: three cards go only on their own rank, unless the house says otherwise."""
    if triples == "nines-only":
        return rank == OPENER.rank
    return triples == "any" or rank == top.rank


def play_violations(cards: Cards, pile: Cards, house: HouseRules) -> Iterator[Violation]:
    mixed = len({card.rank for card in cards}) > 1
    if mixed or len(cards) not in SET_SIZES:
        yield Violation("set", cards, "mixed" if mixed else "size")
    if not pile:
        if OPENER not in cards or len(cards) == 3:
            yield Violation("opening", cards)
        return
    if low := [card for card in cards if card.rank < pile[-1].rank]:
        yield Violation("rank", tuple(low))
    if len(cards) == 3 and not mixed and not triple_goes_on(cards[0].rank, pile[-1], house.triples):
        yield Violation("triple", cards)


def takes(pile: Cards, house: HouseRules) -> range:
    """`take`: three or more, or all that there are; the nine of hearts stays."""
    above = len(pile) - 1
    if above < 1:
        return range(0)
    least = 3 if above > 3 else above  # noqa: FURB136 (`min` is slower)
    return range(least, (least if house.take == "exactly-three" else above) + 1)


def violations(state: State, move: Move) -> Iterator[Violation]:
    """Every rule that the move breaks: none, if it is legal."""
    if state.ended:
        yield Violation("turn", way="over")
    elif isinstance(move, Play):
        yield from own_cards(move.cards, state.hands[state.turn])
        yield from play_violations(move.cards, state.pile, state.house)
    elif not state.pile:
        yield Violation("opening")
    elif move.count not in takes(state.pile, state.house):
        yield Violation("take")


def apply(state: State, move: Move) -> State:
    """The position after a legal move."""
    hands, pile, seen, mover = list(state.hands), state.pile, state.seen, state.turn
    if isinstance(move, Play):
        hands[mover] = without(hands[mover], move.cards)
        pile = pile + move.cards if pile else (OPENER, *without(move.cards, [OPENER]))
    else:
        pile, taken = pile[: -move.count], pile[-move.count :]
        hands[mover] = ordered(hands[mover] + taken)
        if len(seen) < len(PACK) - 1:  # or else there is nothing left to see
            seen += tuple(filterfalse(seen.__contains__, taken))
    # `out`: the turn goes clockwise, past anyone with no cards.
    turn = (mover + 1) % len(hands)
    while not hands[turn] and turn != mover:
        turn = (turn + 1) % len(hands)
    trail, times = visit(state.trail, position(hands, turn))
    ended = None
    # `last-turn`: the last to hold cards gets one more turn, and ties by playing them all.
    holders = len(hands) - hands.count(())
    if holders == 0:
        ended = Outcome("last-turn")
    elif holders == 1 and (turn == mover or not state.house.last_turn):
        ended = Outcome("last-turn", 1 - turn if len(hands) == 2 else None, loser=turn)
    # `repetition`: a position that stands for the third time ties the deal.
    elif times == 3 and state.house.repetition:
        ended = Outcome("repetition")
    return State(tuple(hands), pile, turn, state.house, seen, trail, ended)


def outcome(state: State) -> Outcome | None:
    return state.ended


def to_move(state: State) -> int | None:
    return None if state.ended else state.turn


def score(outcomes: Sequence[Outcome], players: int) -> list[int]:
    """`letters`: one for each deal lost. A tie gives none."""
    return [sum(ended.loser == seat for ended in outcomes) for seat in range(players)]


def match_outcome(letters: Sequence[int], length: int = LETTERS) -> Outcome | None:
    if max(letters) < length:
        return None
    loser = letters.index(max(letters))
    return Outcome("letters", 1 - loser if len(letters) == 2 else None, loser)


def moves(state: State) -> Listing[Move]:
    """Every legal move, each once, whatever the order of its cards."""
    hand, pile, house = state.hands[state.turn], state.pile, state.house
    return Listing(_move, () if state.ended else [*plays(hand, pile, house), *takes(pile, house)])


@cache
def _move(what: Cards | int) -> Move:
    return Take(what) if isinstance(what, int) else Play(what)


def plays(hand: Cards, pile: Cards, house: HouseRules) -> tuple[Cards, ...]:
    """Every play from a hand that is in order."""
    if not pile:
        nines = [card for card in hand if card.rank == OPENER.rank]
        return ((OPENER,), *combinations(nines, 4)) if OPENER in hand else ()
    top = LOWEST[pile[-1].rank]
    first = bisect_left(hand, top)
    middle = bisect_left(hand, MIDDLE, first)
    return _sets(hand[first:middle], top, house.triples) + _sets(hand[middle:], top, house.triples)


@cache  # a hand comes in two halves, since halves of the pack have few enough subsets to keep
def _sets(cards: Cards, top: Card, triples: str) -> tuple[Cards, ...]:
    return tuple(
        chosen
        for rank, group in by_rank(cards).items()
        for size in SET_SIZES
        if size <= len(group) and (size != 3 or triple_goes_on(rank, top, triples))
        for chosen in combinations(group, size)
    )
