"""Laying out a position of Panjpar by hand."""

from collections.abc import Iterator, Sequence

from pangames._engine.cards import PACK, SUITS, Cards, ordered
from pangames._language import tr, tr_lazy
from pangames._teaching.arrangements import (
    Arrangement,
    Arranging,
    Obstacle,
    Place,
    Shortcut,
    plain_keys,
)
from pangames._teaching.text import People, count, sentences, suit_name, the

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
    return Shortcut(tr("The rest to the stock"), _turned_up(filled))


def _obstacles(laid: Arrangement, people: People) -> Iterator[Obstacle]:
    state, attack = _before_attack(laid), laid.places["attack"]
    for player, hand in zip(people, state.hands, strict=True):
        if not hand:
            yield Obstacle(
                "empty-hand", tr("Give {player} at least one card.", player=player), unfinished=True
            )
    for broken in attack_violations(attack, len(laid.hands[laid.turn])) if attack else ():
        why = refuse(view(state, state.attacker), Attack(attack), broken, people)
        yield Obstacle(broken.rule, why, attack)
    if laid.places["stock"] and not laid.places["face-up"]:
        yield Obstacle(
            "no-face-up-card",
            tr(
                "While there is a stock, [one card lies face up under it](deal) and shows the"
                " trump suit."
            ),
            mend=Shortcut(tr("Turn one up"), _turned_up(laid)),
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
        tr("{player} is to defend against {cards}.", player=mover, cards=the(attack))
        if attack
        else tr("{player} is to attack.", player=mover),
        tr("{suit} are trump.", suit=suit_name(laid.suit)),
        "" if laid.places["face-up"] else tr("The stock is gone."),
        _why_unreachable(laid),
    )


def _why_unreachable(laid: Arrangement) -> str:
    state, aside = _before_attack(laid), len(PACK) - len(laid.cards)
    if state.stock and min(map(len, state.hands)) < HAND:
        return tr(
            "You can play this, but no real deal comes to it: while the stock lasts,"
            " [both hands refill to five cards](draw-up)."
        )
    if aside % 2:
        return tr(
            "You can play this, but no real deal comes to it: it has {cards} set aside,"
            " and [cards leave in pairs](pick-up).",
            cards=count(aside),
        )
    return ""


ARRANGING = Arranging(
    (
        Place(
            "attack",
            tr_lazy("Attack", context="place"),
            tr_lazy("Tap the cards that the player to move is attacked with, if any."),
        ),
        Place(
            "face-up",
            tr_lazy("Face-up trump"),
            tr_lazy("Tap the card that lies under the stock."),
            single=True,
        ),
        Place(
            "stock",
            tr_lazy("Stock"),
            tr_lazy("Tap the stock’s cards, top first."),
            take_rest=_rest_to_stock,
        ),
    ),
    suit_label=tr_lazy("Trump"),
    fixed_suit=_fixed_suit,
    arrange=_arrange,
    obstacles=_obstacles,
    file_keys=_file_keys,
    describe=_describe,
)
