"""The rules of Pan. Each is marked with its id."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from itertools import combinations
from random import Random
from typing import Any

from pangames._engine.cards import CARDS, Card, Cards, by_rank, ordered, shuffled, without
from pangames._engine.fields import House, HouseOptions
from pangames._engine.game import GameMove, GameState, Outcome, Violation, own_cards

from .repetition import NONE_VISITED, Visited, add_position

PACK = tuple(card for card in CARDS.values() if card.rank >= 9)
OPENER = CARDS["9h"]
PLAYERS = range(2, 7)
SET_SIZES = (1, 3, 4)
LETTERS = 3
HOUSE_OPTIONS: HouseOptions = {
    "take": ("three-or-more", "exactly-three"),
    "triples": ("same-rank", "any", "nines-only"),
    "last_turn": (True, False),
    "repetition": (True, False),
    "spades": ("plain", "back", "back-after-play"),
}


@dataclass(frozen=True, slots=True)
class HouseRules:
    take: str = "three-or-more"
    triples: str = "same-rank"
    last_turn: bool = True
    repetition: bool = True
    spades: str = "plain"

    @classmethod
    def of(cls, house: House) -> "HouseRules":
        return cls(**dict[str, Any](house))


@dataclass(frozen=True, slots=True)
class State(GameState):
    pile: Cards  # bottom first
    turn: int
    house: HouseRules
    seen: Cards = ()  # every card that has been taken from the pile
    visited: Visited = field(default=NONE_VISITED, repr=False)
    ended: Outcome | None = None


@dataclass(frozen=True, slots=True)
class Play(GameMove):
    cards: Cards  # the last ends on top


@dataclass(frozen=True, slots=True)
class Take(GameMove):
    count: int


Move = Play | Take


def start(
    hands: tuple[Cards, ...], pile: Cards, turn: int, house: House, seen: Cards = ()
) -> State:
    """A position to play from. It counts towards `repetition`."""
    visited, _ = add_position(NONE_VISITED, hands, turn)
    return State(hands, pile, turn, HouseRules.of(house), seen, visited)


def deal(rng: Random, players: int, dealer: int, house: House) -> State:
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
    least = min(3, above)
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


def goes_back(top: Card, played: bool, house: HouseRules) -> bool:
    """`spades`: whether a turn that ends with this card on top sends the next one anticlockwise."""
    return top.suit == "s" and house.spades != "plain" and (played or house.spades == "back")


def spades_matter(sizes: Iterable[int], house: HouseRules) -> bool:
    """Given how many cards each player holds. Between two, either way round is the same."""
    return house.spades != "plain" and sum(map(bool, sizes)) > 2


def top_of(cards: Cards) -> Card:
    """The card that a play leaves on top: its last, but the nine of hearts goes underneath."""
    return (without(cards, [OPENER]) or cards)[-1]


def orders(cards: Cards, sizes: Iterable[int], house: HouseRules) -> list[Cards]:
    """`spades`: these cards as they sort, which puts a spade on top, then with another there."""
    *others, last = cards = ordered(cards)
    if not others or last.suit != "s" or not spades_matter(sizes, house):
        return [cards]
    top = top_of(tuple(others))
    return [cards, (*without(cards, [top]), top)]


def apply(state: State, move: Move) -> State:
    """The position after a legal move."""
    hands, pile, seen, mover = list(state.hands), state.pile, state.seen, state.turn
    if isinstance(move, Play):
        hands[mover] = without(hands[mover], move.cards)
        pile = pile + move.cards if pile else (OPENER, *without(move.cards, [OPENER]))
    else:
        pile, taken = pile[: -move.count], pile[-move.count :]
        hands[mover] = ordered(hands[mover] + taken)
        seen += without(taken, seen)
    # `out`: the turn goes clockwise unless a spade sends it back, past anyone with no cards.
    step = -1 if goes_back(pile[-1], isinstance(move, Play), state.house) else 1
    turn = (mover + step) % len(hands)
    while not hands[turn] and turn != mover:
        turn = (turn + step) % len(hands)
    visited, times = add_position(state.visited, hands, turn)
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
    return State(tuple(hands), pile, turn, state.house, seen, visited, ended)


def outcome(state: State) -> Outcome | None:
    return state.ended


def to_move(state: State) -> int | None:
    return None if state.ended else state.turn


def house_of(state: State) -> House:
    return asdict(state.house)


def score(outcomes: Sequence[Outcome], players: int) -> list[int]:
    """`letters`: one for each deal lost. A tie gives none."""
    return [sum(ended.loser == seat for ended in outcomes) for seat in range(players)]


def match_outcome(letters: Sequence[int], length: int = LETTERS) -> Outcome | None:
    if max(letters) < length:
        return None
    loser = letters.index(max(letters))
    return Outcome("letters", 1 - loser if len(letters) == 2 else None, loser)


def moves(state: State) -> list[Move]:
    """Every legal move, each once. Seeds pick from this list, so its order must stay."""
    if state.ended:
        return []
    hand, pile, house = state.hands[state.turn], state.pile, state.house
    sizes, sets = [*map(len, state.hands)], plays(hand, pile, house)
    if spades_matter(sizes, house):
        sets = [order for cards in sets for order in orders(cards, sizes, house)]
    return [*map(Play, sets), *map(Take, takes(pile, house))]


def plays(hand: Cards, pile: Cards, house: HouseRules) -> list[Cards]:
    """The cards of one rank that break no rule."""
    groups = by_rank(hand).values()
    sets = [cards for group in groups for size in SET_SIZES for cards in combinations(group, size)]
    return [cards for cards in sets if not any(play_violations(cards, pile, house))]
