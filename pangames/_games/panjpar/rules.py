"""The rules of Panjpar. Each is marked with its id."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random

from pangames._engine.cards import COLOURS, PACK, Card, Cards, by_rank, ordered, shuffled, without
from pangames._engine.fields import House
from pangames._engine.game import GameMove, GameState, Outcome, Violation, own_cards

HAND = 5
CALLS = ("red", "black")
PAIRS_NEEDED = {1: 0, 3: 1, 5: 2}  # for each size of attack
MATCH_LENGTHS = (3, 1, 5)  # the default first


@dataclass(frozen=True, slots=True)
class State(GameState):
    stock: Cards  # top first; the last lies face up
    trump: str
    attacker: int  # until the guess is made, the player who makes it
    attack: Cards = ()  # on the table, waiting for the defence
    picked_up: Cards = ()  # in the last battle, by the defender of this one
    seen: Cards = ()  # every card that has been picked up or turned up
    guessing: bool = False


@dataclass(frozen=True, slots=True)
class Guess(GameMove):
    colour: str


@dataclass(frozen=True, slots=True)
class Attack(GameMove):
    cards: Cards


@dataclass(frozen=True, slots=True)
class Defend(GameMove):
    """Pairs of an attack card and its answer. The attack cards in no pair are picked up."""

    pairs: tuple[tuple[Card, Card], ...] = ()

    @property
    def beaten(self) -> Cards:
        return tuple([card for card, _ in self.pairs])

    @property
    def answers(self) -> Cards:
        return tuple([answer for _, answer in self.pairs])


Move = Guess | Attack | Defend


def deal(rng: Random, players: int, caller: int, house: House) -> State:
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
        yield from own_cards(move.answers, state.hands[1 - state.attacker])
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
    hands = tuple(without(hand, move.cards) for hand in state.hands)
    return replace(state, hands=hands, attack=move.cards)


def _end_battle(state: State, move: Defend) -> State:
    attacker, defender = state.attacker, 1 - state.attacker
    hands, stock = list(state.hands), state.stock

    # `pick-up`: answered cards leave the deal with their answers; the defender takes the others.
    picked_up = without(state.attack, move.beaten)
    hands[defender] = ordered(without(hands[defender], move.answers) + picked_up)

    # `draw-up`: back to five cards, the attacker first.
    for seat in (attacker, defender):
        short = max(0, HAND - len(hands[seat]))
        hands[seat], stock = ordered(hands[seat] + stock[:short]), stock[short:]

    # `next-attacker`: the attack changes sides only after a complete defence.
    following = attacker if picked_up else defender
    seen = state.seen + picked_up
    return State(tuple(hands), stock, state.trump, following, picked_up=picked_up, seen=seen)


def outcome(state: State) -> Outcome | None:
    """`win`: between battles, with the stock gone, one empty hand wins and two draw."""
    if state.attack or state.stock or all(state.hands):
        return None
    if not any(state.hands):
        return Outcome("win")
    winner = state.hands.index(())
    return Outcome("win", winner, 1 - winner)


def to_move(state: State) -> int | None:
    if outcome(state):
        return None
    return 1 - state.attacker if state.attack else state.attacker


def house_of(state: State) -> House:
    return {}


def score(outcomes: Sequence[Outcome], players: int) -> list[int]:
    """`match`: a point for each deal won. A draw scores nothing."""
    return [sum(ended.winner == seat for ended in outcomes) for seat in range(players)]


def match_outcome(points: Sequence[int], length: int) -> Outcome | None:
    if max(points) < length:
        return None
    winner = points.index(max(points))
    return Outcome("match", winner, 1 - winner)


def moves(state: State) -> list[Move]:
    """Every legal move, each once. Seeds pick from this list, so its order must stay."""
    hand, other = state.hands[state.attacker], state.hands[1 - state.attacker]
    if state.guessing:
        return [Guess(colour) for colour in CALLS]
    if state.attack:
        return [*_defences(state.attack, other, state.trump)]
    return [] if outcome(state) else [*_attacks(hand, len(other))]


def _attacks(hand: Cards, defender_holds: int) -> list[Attack]:
    """Any card: alone, with a pair, or with two pairs."""
    pairs = [pair for group in by_rank(hand).values() for pair in combinations(group, 2)]
    bases: list[Cards] = [()]
    for low in pairs:
        bases += [low, *(low + high for high in pairs if high[0] > low[1])]
    found: dict[frozenset[Card], Attack] = {}
    for base in bases:
        for odd in without(hand, base) if len(base) < defender_holds else ():
            found.setdefault(frozenset((*base, odd)), Attack((*base, odd)))
    return list(found.values())


def _defences(attack: Cards, hand: Cards, trump: str) -> list[Defend]:
    """Each attack card is left, or beaten by a card that has not been used."""
    found = [Defend()]
    for card in attack:
        answers = tuple([answer for answer in hand if beats(answer, card, trump)])
        for defence in found[:]:
            unused = without(answers, defence.answers)
            found += [Defend((*defence.pairs, (card, answer))) for answer in unused]
    return found
