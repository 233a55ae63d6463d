"""Panjpar as it is written: moves, and the position in a deal file."""

import re
from collections.abc import Sequence

from pangames._engine.cards import (
    PACK,
    SUITS,
    Card,
    Cards,
    label,
    read_cards,
    read_suit,
    tidy,
    write_cards,
)
from pangames._engine.errors import UnreadableError, is_unknown, quote
from pangames._engine.fields import (
    Fields,
    as_text,
    choose,
    each_once,
    fault_at,
    seen_in,
    whole_pack,
)
from pangames._engine.game import MoveParts, Outcome
from pangames._language import current, tr

from .rules import CALLS, Attack, Defend, Guess, Move, State

KEYS: tuple[str, ...] = ("stock", "trump", "turn", "guess", "seen")


def read_move(text: str) -> Move:
    verb, _, rest = tidy(text).partition(" ")
    verb = verb.lower().rstrip(":,")
    if re.fullmatch("pick[ -]?up", tidy(text), re.IGNORECASE):
        return Defend()
    if verb in ("guess", "call") or (verb in CALLS and not rest):
        return Guess(CALLS[choose("colour", verb if verb in CALLS else rest, CALLS)])
    if verb == "attack":
        if cards := read_cards(re.sub("^with ", "", rest, flags=re.IGNORECASE)):
            return Attack(cards)
        raise UnreadableError(tr('An attack needs cards, as in "attack 7h 7d 9s".'))
    if verb in ("beat", "kill"):
        return Defend(_read_pairs(rest))
    raise UnreadableError(is_unknown("move", text))


def _read_pairs(text: str) -> tuple[tuple[Card, Card], ...]:
    pieces = [read_cards(piece) for piece in re.split(r"\bwith\b", text, flags=re.IGNORECASE)]
    if [len(piece) for piece in pieces] != [1, *[2] * (len(pieces) - 2), 1]:
        why = tr("Cannot tell which card beats which in {text}.", text=quote(text))
        raise UnreadableError(why + " " + tr('Write "beat 7h with 9h, 7d with 2s".'))
    cards = [card for piece in pieces for card in piece]
    return tuple(zip(cards[0::2], cards[1::2], strict=True))


def write_move(move: Move) -> str:
    if isinstance(move, Guess):
        return f"guess {move.colour}"
    if isinstance(move, Attack):
        return f"attack {write_cards(move.cards)}"
    pairs = ", ".join(f"{card} with {answer}" for card, answer in move.pairs)
    return f"beat {pairs}" if pairs else "pick up"


def move_parts(move: Move) -> MoveParts:
    if isinstance(move, Defend):
        return MoveParts("beat" if move.pairs else "pick up", move.answers, move.beaten)
    return MoveParts("attack", move.cards) if isinstance(move, Attack) else MoveParts("guess")


def move_key(move: Move) -> object:
    if isinstance(move, Defend):
        return ("beat", *sorted(move.pairs))
    return ("attack", *sorted(move.cards)) if isinstance(move, Attack) else move


def read_position(
    fields: Fields, hands: tuple[Cards, ...], names: Sequence[str]
) -> tuple[State, tuple[Move, ...]]:
    stock = fields.cards("stock")
    cards = each_once(hands=hands, stock=[stock])
    if not all(hands):
        raise fault_at("hands", tr("Both hands must hold cards."))
    trump = _read_trump(fields, stock)
    seen = seen_in(fields, hands) + stock[-1:]
    if "guess" not in fields:
        return State(hands, stock, trump, fields.one_of("turn", "player", names, 0), seen=seen), ()
    if "turn" in fields:
        why = tr('Give "guess" or "turn", not both: the guess decides whose turn it is.')
        raise UnreadableError(why)
    whole_pack(cards, PACK)
    if not stock:
        raise fault_at("stock", tr("A whole deal starts with a stock."), "deal")
    called = bool(fields.get("moves", list, []))
    caller, calls = fields.read("guess", lambda data: _read_guess(data, names, called))
    return State(hands, stock, trump, caller, seen=seen, guessing=True), calls


def _read_guess(data: object, names: Sequence[str], called: bool) -> tuple[int, tuple[Move, ...]]:
    guess = Fields(data, ("by", "colour"))
    caller = guess.one_of("by", "player", names)
    if called or "colour" in guess:
        return caller, (Guess(CALLS[guess.one_of("colour", "colour", CALLS)]),)
    return caller, ()


def _read_trump(fields: Fields, stock: Cards) -> str:
    if not stock and "trump" not in fields:
        raise UnreadableError(tr('The stock is empty, so name the trump suit: trump = "spades".'))
    trump = fields.read("trump", lambda v: read_suit(as_text(v)), stock[-1].suit if stock else None)
    if stock and trump != stock[-1].suit:
        why = tr(
            "{typed} contradicts the stock, whose last card, the {card}, makes {suit} trump.",
            typed=quote(fields.text("trump")),
            card=label(stock[-1]),
            suit=current().grammar.SUITS[stock[-1].suit],
        )
        raise fault_at("trump", why, "deal")
    return trump


def write_position(
    start: State, moves: Sequence[Move], names: Sequence[str]
) -> tuple[dict[str, object], int]:
    keys: dict[str, object] = {"stock": write_cards(start.stock), "trump": SUITS[start.trump]}
    if seen := [card for card in start.seen if card not in start.stock]:
        keys["seen"] = write_cards(seen)
    if not start.guessing:
        return keys | {"turn": names[start.attacker]}, 0
    guess = {"by": names[start.attacker]}
    if moves and isinstance(moves[0], Guess):
        return keys | {"guess": guess | {"colour": moves[0].colour}}, 1
    return keys | {"guess": guess}, 0


def write_result(outcome: Outcome, names: Sequence[str]) -> str:
    return "draw" if outcome.winner is None else f"{names[outcome.winner]} wins"


def cards_outside_hands(state: State) -> dict[str, Cards]:
    return {"stock": state.stock}
