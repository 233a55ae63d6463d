"""Pan as it is written: moves, and the position in a deal file."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from pangames._engine.cards import NUMBERS, Cards, label, read_cards, tidy, write_cards
from pangames._engine.errors import UnreadableError, is_unknown, quote
from pangames._engine.fields import (
    Fields,
    House,
    as_cards,
    each_once,
    fault_at,
    read_house,
    seen_in,
    whole_pack,
)
from pangames._engine.game import MoveParts, Outcome
from pangames._language import tr

from .rules import HOUSE_OPTIONS, OPENER, PACK, Move, Play, State, Take, house_of, opener, start

KEYS: tuple[str, ...] = ("pile", "turn", "house_rules", "seen")


def read_move(text: str) -> Move:
    verb, _, rest = tidy(text).partition(" ")
    verb = verb.lower().rstrip(":,")
    if verb == "play":
        if cards := in_pack(read_cards(rest)):
            return Play(cards)
        raise UnreadableError(tr('A play needs cards, as in "play Qc".'))
    if verb == "take":
        many = re.sub(" cards?$", "", rest.lower())
        if many in NUMBERS[1:]:
            return Take(NUMBERS.index(many))
        if re.fullmatch("[0-9]{1,9}", many):
            return Take(int(many))
        why = tr('Cannot read {text}. Say how many cards, as in "take 3".', text=quote(text))
        raise UnreadableError(why)
    raise UnreadableError(is_unknown("move", text))


def in_pack(cards: Cards) -> Cards:
    if code := next((quote(card) for card in cards if card not in PACK), None):
        why = tr("The card {code} is not in Pan's pack, which runs from nine to ace.", code=code)
        raise UnreadableError(why, "pack")
    return cards


def write_move(move: Move) -> str:
    return f"play {write_cards(move.cards)}" if isinstance(move, Play) else f"take {move.count}"


def move_parts(move: Move) -> MoveParts:
    if isinstance(move, Play):
        return MoveParts("play", move.cards)
    return MoveParts("take", takes=move.count)


def move_key(move: Move) -> object:
    return sorted(card.rank for card in move.cards) if isinstance(move, Play) else move


def read_position(
    fields: Fields, hands: tuple[Cards, ...], names: Sequence[str]
) -> tuple[State, tuple[Move, ...]]:
    fields.each("hands", lambda hand: in_pack(as_cards(hand)))
    pile = fields.read("pile", _read_pile) if "pile" in fields else ()
    cards = each_once(hands=hands, pile=[pile])
    if not pile:
        whole_pack(cards, PACK)
    first = 0 if pile else opener(hands)
    turn = fields.one_of("turn", "player", names, first)
    if not pile and turn != first:
        name, card = quote(names[first]), label(OPENER)
        why = tr("{name} holds the {card}, and so must start.", name=name, card=card)
        raise fault_at("turn", why, "opening")
    if sum(map(bool, hands)) < 2:
        raise fault_at("hands", tr("Two or more players must hold cards."))
    if not hands[turn]:
        why = tr("{name} holds no cards, so cannot be the one to move.", name=quote(names[turn]))
        raise fault_at("turn", why, "out")
    house: House = {}
    if "house_rules" in fields:
        house = fields.read("house_rules", lambda chosen: read_house(chosen, HOUSE_OPTIONS))
    return start(hands, pile, turn, house, seen_in(fields, hands)), ()


def _read_pile(value: object) -> Cards:
    pile = in_pack(as_cards(value))
    if pile and pile[0] != OPENER:
        right, wrong = label(OPENER), label(pile[0])
        why = tr("The pile starts with the {right}, not the {wrong}.", right=right, wrong=wrong)
        raise UnreadableError(why, "opening")
    for lower, upper in pairwise(pile):
        if upper.rank < lower.rank:
            a, b = label(upper), label(lower)
            why = tr("The pile never goes down in rank, but the {a} lies on the {b}.", a=a, b=b)
            raise UnreadableError(why, "rank")
    return pile


def write_position(
    start: State, moves: Sequence[Move], names: Sequence[str]
) -> tuple[Mapping[str, object], int]:
    # Plain spades go unsaid, so that a deal has the same text, and so id, in every release.
    house = dict(rule for rule in house_of(start).items() if rule != ("spades", "plain"))
    keys = {"pile": write_cards(start.pile), "turn": names[start.turn], "house_rules": house}
    return {**keys, **({"seen": write_cards(start.seen)} if start.seen else {})}, 0


def write_result(outcome: Outcome, names: Sequence[str]) -> str:
    return "tie" if outcome.loser is None else f"{names[outcome.loser]} loses"


def cards_outside_hands(state: State) -> dict[str, Cards]:
    return {"pile": state.pile}
