"""Pan as it is written: moves, and the position in a deal file."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from pangames._engine.cards import NUMBERS, Cards, label, read_cards, tidy, write_cards
from pangames._engine.errors import UnreadableError, quote
from pangames._engine.fields import (
    Fields,
    House,
    as_cards,
    each_once,
    place,
    read_house,
    seen_in,
    whole_pack,
)
from pangames._engine.game import MoveParts, Outcome

from .rules import HOUSE_OPTIONS, OPENER, PACK, Move, Play, State, Take, house_of, opener, start

KEYS: tuple[str, ...] = ("pile", "turn", "house_rules", "seen")


def read_move(text: str) -> Move:
    verb, _, rest = tidy(text).partition(" ")
    verb = verb.lower().rstrip(":,")
    if verb == "play":
        if cards := in_pack(read_cards(rest)):
            return Play(cards)
        raise UnreadableError('A play needs cards, as in "play Qc".')
    if verb == "take":
        many = re.sub(" cards?$", "", rest.lower())
        if many in NUMBERS[1:]:
            return Take(NUMBERS.index(many))
        if re.fullmatch("[0-9]{1,9}", many):
            return Take(int(many))
        raise UnreadableError(f'Cannot read {quote(text)}. Say how many cards, as in "take 3".')
    raise UnreadableError(f"Unknown move {quote(text)}.")


def in_pack(cards: Cards) -> Cards:
    for card in cards:
        if card not in PACK:
            raise UnreadableError(
                f"The card {quote(card)} is not in Pan's pack, which runs from nine to ace.",
                "pack",
            )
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
        with place("turn"):
            raise UnreadableError(
                f"{quote(names[first])} holds the {label(OPENER)}, and so must start.", "opening"
            )
    if sum(map(bool, hands)) < 2:
        with place("hands"):
            raise UnreadableError("Two or more players must hold cards.")
    if not hands[turn]:
        with place("turn"):
            raise UnreadableError(
                f"{quote(names[turn])} holds no cards, so cannot be the one to move.", "out"
            )
    house: House = {}
    if "house_rules" in fields:
        house = fields.read("house_rules", lambda chosen: read_house(chosen, HOUSE_OPTIONS))
    return start(hands, pile, turn, house, seen_in(fields, hands)), ()


def _read_pile(value: object) -> Cards:
    pile = in_pack(as_cards(value))
    if pile and pile[0] != OPENER:
        raise UnreadableError(
            f"The pile starts with the {label(OPENER)}, not the {label(pile[0])}.", "opening"
        )
    for lower, upper in pairwise(pile):
        if upper.rank < lower.rank:
            raise UnreadableError(
                "The pile never goes down in rank, "
                f"but the {label(upper)} lies on the {label(lower)}.",
                "rank",
            )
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
