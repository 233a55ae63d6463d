"""Pan as it is written: moves, house rules, and the position in a deal file."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from itertools import pairwise
from typing import Any

from pangames._engine.cards import Cards, read_cards, tidy, write_cards
from pangames._engine.errors import UnreadableError, quote, unknown
from pangames._engine.fields import Fields, as_cards, each_once, seen_in, whole_pack
from pangames._engine.verdicts import Outcome
from pangames._teaching.text import NUMBERS, plain, the

from .rules import OPENER, PACK, HouseRules, Move, Play, State, Take, opener, start

KEYS: tuple[str, ...] = ("pile", "turn", "house_rules", "seen")
TAKES = ("three-or-more", "exactly-three")
TRIPLES = ("same-rank", "any", "nines-only")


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
    if verb == "pass":
        raise UnreadableError('Pan has no "pass": play, as in "play Qc", or take, as in "take 3".')
    raise unknown("move", text.strip(), ("play Qc", "take 3"))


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


def cards_of(move: Move) -> Cards:
    return move.cards if isinstance(move, Play) else ()


def gist(move: Move) -> object:
    return sorted(card.rank for card in move.cards) if isinstance(move, Play) else move


def read_house(table: object) -> HouseRules:
    fields, usual = Fields(table, list(asdict(HouseRules()))), HouseRules()
    return HouseRules(
        take=TAKES[fields.one_of("take", "house rule", TAKES, 0)],
        triples=TRIPLES[fields.one_of("triples", "house rule", TRIPLES, 0)],
        last_turn=fields.get("last_turn", bool, usual.last_turn),
        repetition=fields.get("repetition", bool, usual.repetition),
    )


def write_house(house: HouseRules) -> dict[str, Any]:
    return {key: getattr(house, key) for key in house.__dataclass_fields__}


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
        raise UnreadableError(
            plain(f"turn: {names[first]} holds {the(OPENER)}, and so must start."), "opening"
        )
    if sum(map(bool, hands)) < 2:
        raise UnreadableError("hands: Two or more players must hold cards.")
    if not hands[turn]:
        raise UnreadableError(
            f"turn: {names[turn]} holds no cards, so cannot be the one to move.", "out"
        )
    house = fields.read("house_rules", read_house, HouseRules())
    return start(hands, pile, turn, house, seen_in(fields, hands)), ()


def _read_pile(value: object) -> Cards:
    pile = in_pack(as_cards(value))
    if pile and pile[0] != OPENER:
        raise UnreadableError(
            plain(f"The pile starts with {the(OPENER)}, not {the(pile[0])}."), "opening"
        )
    for lower, upper in pairwise(pile):
        if upper.rank < lower.rank:
            raise UnreadableError(
                plain(f"The pile never goes down in rank, but {the(upper)} lies on {the(lower)}."),
                "rank",
            )
    return pile


def write_position(
    start: State, moves: Sequence[Move], names: Sequence[str]
) -> tuple[dict[str, Any], int]:
    keys = {
        "pile": write_cards(start.pile),
        "turn": names[start.turn],
        "house_rules": write_house(start.house),
    }
    return keys | ({"seen": write_cards(start.seen)} if start.seen else {}), 0


def write_result(outcome: Outcome, names: Sequence[str]) -> str:
    return "tie" if outcome.loser is None else f"{names[outcome.loser]} loses"


def table_cards(state: State) -> dict[str, Cards]:
    return {"pile": state.pile}
