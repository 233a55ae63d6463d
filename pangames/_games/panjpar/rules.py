"""The rules of Panjpar. Each is marked with its id."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from pangames._engine.cards import COLOURS, PACK, Card, Cards, by_rank, ordered, shuffled, without
from pangames._engine.frozen import quick
from pangames._engine.listing import Listing
from pangames._engine.verdicts import Outcome, Violation, own_cards

from .listing import attacks, defences

HAND = 5
PAIRS_NEEDED = {1: 0, 3: 1, 5: 2}  # for each size of attack
MATCH_LENGTHS = (3, 1, 5)  # the default first


@quick
@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Cards, ...]  # each in order
    stock: Cards  # top first; the last lies face up
    trump: str
    attacker: int  # until the guess is made, the player who makes it
    attack: Cards = ()  # on the table, waiting for the defence
    picked_up: Cards = ()  # in the last battle, by the defender of this one
    seen: Cards = ()  # every card that has been picked up or turned up
    guessing: bool = False


@dataclass(frozen=True, slots=True)
class Guess:
    colour: str


@quick
@dataclass(frozen=True, slots=True)
class Attack:
    cards: Cards


@quick
@dataclass(frozen=True, slots=True)
class Defend:
    """Pairs of an attack card and its answer. The attack cards in no pair are picked up."""

    pairs: tuple[tuple[Card, Card], ...] = ()


Move = Guess | Attack | Defend


def deal(rng: Random, caller: int) -> State:
    """`deal`: five cards each; the eleventh names the trump and lies under the rest."""
    cards = shuffled(PACK, rng)
    dealt, turned, rest = cards[: 2 * HAND], cards[2 * HAND], cards[2 * HAND + 1 :]
    hands = (ordered(dealt[0::2]), ordered(dealt[1::2]))
    return State(hands, (*rest, turned), turned.suit, caller, seen=(turned,), guessing=True)


def beats(answer: Card, card: Card, trump: str) -> bool:
    """`beat`: within a suit the greater rank wins; across suits, only a trump."""
    return answer.rank > card.rank if answer.suit == card.suit else answer.suit == trump


def pairs_in(cards: Cards) -> int:
    """Separate pairs: a triple holds one, and four of a kind two."""
    return sum([len(group) // 2 for group in by_rank(cards).values()])


def attack_violations(cards: Cards, defender_holds: int) -> Iterator[Violation]:
    if len(cards) not in PAIRS_NEEDED:
        yield Violation("attack-size", cards)
    elif pairs_in(cards) < PAIRS_NEEDED[len(cards)]:
        yield Violation("attack-shape", cards)
    if len(cards) > defender_holds:
        yield Violation("attack-limit", cards)


def defence_violations(move: Defend, attack: Cards, trump: str) -> Iterator[Violation]:
    waiting = list(attack)
    for card, answer in move.pairs:
        if card not in waiting:
            yield Violation("beat", (card,), "twice" if card in attack else "absent")
            continue
        waiting.remove(card)
        if not beats(answer, card, trump):
            yield Violation("beat", (card, answer))


def violations(state: State, move: Move) -> Iterator[Violation]:
    """Every rule that the move breaks: none, if it is legal."""
    due = Guess if state.guessing else Defend if state.attack else Attack
    if outcome(state):
        yield Violation("turn", way="over")
    elif not isinstance(move, due):
        yield Violation("turn")
    elif isinstance(move, Attack):
        yield from own_cards(move.cards, state.hands[state.attacker])
        yield from attack_violations(move.cards, len(state.hands[1 - state.attacker]))
    elif isinstance(move, Defend):
        answers = tuple([answer for _, answer in move.pairs])
        yield from own_cards(answers, state.hands[1 - state.attacker])
        yield from defence_violations(move, state.attack, state.trump)


def apply(state: State, move: Move) -> State:
    """The position after a legal move."""
    if isinstance(move, Defend):
        return _end_battle(state, move)
    if isinstance(move, Guess):
        # `guess`: a right call earns the first attack.
        right = move.colour == COLOURS[state.trump]
        first = state.attacker if right else 1 - state.attacker
        return replace(state, attacker=first, guessing=False)
    stock, trump, attacker = state.stock, state.trump, state.attacker
    kept, other = without(state.hands[attacker], move.cards), state.hands[1 - attacker]
    hands = (other, kept) if attacker else (kept, other)
    return State(hands, stock, trump, attacker, move.cards, state.picked_up, state.seen)


def _end_battle(state: State, move: Defend) -> State:
    attacker, defender = state.attacker, 1 - state.attacker
    hands, stock = list(state.hands), state.stock
    # `pick-up`: answered cards leave the deal with their answers; the defender takes the others.
    picked_up, kept = state.attack, hands[defender]
    for card, answer in move.pairs:
        picked_up, kept = without(picked_up, [card]), without(kept, [answer])
    hands[defender] = ordered(kept + picked_up) if picked_up else kept
    # `draw-up`: back to five cards, the attacker first.
    for seat in (attacker, defender):
        if stock and (short := HAND - len(hands[seat])) > 0:
            hands[seat], stock = ordered(hands[seat] + stock[:short]), stock[short:]
    # `next-attacker`: the attack changes sides only after a complete defence.
    following = attacker if picked_up else defender
    seen = state.seen + picked_up
    return State(tuple(hands), stock, state.trump, following, (), picked_up, seen)


def outcome(state: State) -> Outcome | None:
    """`win`: between battles, with the stock gone, one empty hand wins and two draw."""
    if state.attack or state.stock or all(state.hands):
        return None
    if not any(state.hands):
        return Outcome("win")
    winner = state.hands.index(())
    return Outcome("win", winner, 1 - winner)


def to_move(state: State) -> int | None:
    if state.attack:
        return 1 - state.attacker
    return state.attacker if state.stock or not outcome(state) else None


def score(outcomes: Sequence[Outcome], players: int) -> list[int]:
    """`match`: a point for each deal won. A draw scores nothing."""
    return [sum(ended.winner == seat for ended in outcomes) for seat in range(players)]


def match_outcome(points: Sequence[int], length: int) -> Outcome | None:
    if max(points) < length:
        return None
    winner = points.index(max(points))
    return Outcome("match", winner, 1 - winner)


def moves(state: State) -> Listing[Move]:
    """Every legal move, each once."""
    hand, other = state.hands[state.attacker], state.hands[1 - state.attacker]
    if state.attack:
        return Listing(_defence, defences(state.attack, other, state.trump, beats))
    if state.guessing:
        return Listing(Guess, ("red", "black"))
    pickers = attacks(hand, len(other)) if state.stock or not outcome(state) else ()
    return Listing(lambda picker: Attack(picker(hand)), pickers)


def _defence(way: Any) -> Defend:
    if len(way) > 2:
        return Defend(tuple(zip(way[0::2], way[1::2], strict=True)))
    return Defend((way,) if way else ())
