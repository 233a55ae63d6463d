"""Laying out a position of Panjpar by hand."""

from collections.abc import Iterator, Sequence

from pangames._engine.cards import PACK, SUITS, Cards, ordered
from pangames._teaching.arrangements import (
    Arrangement,
    Arranging,
    Obstacle,
    Place,
    Shortcut,
    plain_keys,
)
from pangames._teaching.text import People, count, link, number, sentences, the

from ..knowledge import view
from ..notation import write_move
from ..rules import HAND, Attack, State, attack_violations
from .reasons import refuse


def _arrange(state: State) -> Arrangement:
    places = {"attack": state.attack, "face-up": state.stock[-1:], "stock": state.stock[:-1]}
    turn = 1 - state.attacker if state.attack else state.attacker
    return Arrangement(state.hands, places, turn, state.trump, seen=state.seen)


def _before_attack(laid: Arrangement) -> State:
    """With any attack back in the hand that it came from."""
    attack = laid.places["attack"]
    attacker = 1 - laid.turn if attack else laid.turn
    hands = [*laid.hands]
    hands[attacker] = ordered(hands[attacker] + attack)
    return State(tuple(hands), laid.places["stock"] + laid.places["face-up"], laid.suit, attacker)


def _fixed_suit(laid: Arrangement) -> str:
    return "".join(card.suit for card in laid.places["face-up"])


def _turned_up(laid: Arrangement) -> Arrangement:
    """With a card of the stock face up: one of the chosen suit, if it has any."""
    stock = laid.places["stock"]
    if laid.places["face-up"] or not stock:
        return laid
    trumps = tuple(card for card in stock if card.suit == laid.suit)
    return laid.with_cards("face-up", (trumps or stock)[-1:])


def _rest_to_stock(laid: Arrangement, rest: Cards) -> Shortcut:
    filled = laid.with_cards("stock", laid.places["stock"] + rest)
    return Shortcut("The rest to the stock", _turned_up(filled))


def _obstacles(laid: Arrangement, people: People) -> Iterator[Obstacle]:
    state, attack = _before_attack(laid), laid.places["attack"]
    for player, hand in zip(people, state.hands, strict=True):
        if not hand:
            yield Obstacle("empty-hand", f"Give {player} at least one card.", unfinished=True)
    for broken in attack_violations(attack, len(laid.hands[laid.turn])) if attack else ():
        why = refuse(view(state, state.attacker), Attack(attack), broken, people)
        yield Obstacle(broken.rule, why, attack)
    if laid.places["stock"] and not laid.places["face-up"]:
        yield Obstacle(
            "no-face-up-card",
            f"While there is a stock, {link('deal', 'one card lies face up under it')}"
            " and shows the trump suit.",
            mend=Shortcut("Turn one up", _turned_up(laid)),
            unfinished=True,
        )


def _file_keys(laid: Arrangement, names: Sequence[str]) -> dict[str, object]:
    state, attack = _before_attack(laid), laid.places["attack"]
    before = Arrangement(state.hands, {"stock": state.stock}, state.attacker, seen=laid.seen)
    moves = [write_move(Attack(attack))] if attack else []
    return plain_keys(before, names) | {"trump": SUITS[state.trump], "moves": moves}


def _describe(laid: Arrangement, people: People) -> str:
    attack, mover = laid.places["attack"], people[laid.turn]
    return sentences(
        f"{mover} is to defend against {the(attack)}." if attack else f"{mover} is to attack.",
        f"{SUITS[laid.suit]} are trump.",
        "" if laid.places["face-up"] else "The stock is gone.",
        _why_unreachable(laid),
    )


def _why_unreachable(laid: Arrangement) -> str:
    state, aside = _before_attack(laid), len(PACK) - len(laid.cards)
    if state.stock and min(map(len, state.hands)) < HAND:
        refill = link("draw-up", f"both hands refill to {number(HAND)} cards")
        return f"You can play this, but no real deal comes to it: while the stock lasts, {refill}."
    if aside % 2:
        return (
            f"You can play this, but no real deal comes to it: it has {count(aside)} set aside,"
            f" and {link('pick-up', 'cards leave in pairs')}."
        )
    return ""


ARRANGING = Arranging(
    (
        Place(
            "attack", "Attack", "Tap the cards that the player to move is attacked with, if any."
        ),
        Place("face-up", "Face-up trump", "Tap the card that lies under the stock.", single=True),
        Place(
            "stock",
            "Stock",
            "Tap the stock’s cards, top first.",
            take_rest=_rest_to_stock,
        ),
    ),
    suit_label="Trump",
    fixed_suit=_fixed_suit,
    arrange=_arrange,
    obstacles=_obstacles,
    file_keys=_file_keys,
    describe=_describe,
)
