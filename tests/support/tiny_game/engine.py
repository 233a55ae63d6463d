"""Climb's rules, knowledge and notation. No field has a name that the other games use."""

from dataclasses import dataclass

from pangames._engine.cards import (
    Card,
    Cards,
    ordered,
    read_card,
    read_cards,
    shuffled,
    without,
    write_cards,
)
from pangames._engine.errors import unknown
from pangames._engine.fields import each_once, read_house
from pangames._engine.game import (
    GameMove,
    GameState,
    GameView,
    MoveParts,
    Outcome,
    TableParts,
    Violation,
    own_cards,
)

PACK = read_cards("2c 2d 3c 3d 4c 4d")
HOUSE_OPTIONS = {"equal": (False, True)}
KEYS = ("ladder", "turn", "house_rules")


@dataclass(frozen=True)
class State(GameState):
    ladder: Cards
    mover: int
    equal: bool


@dataclass(frozen=True)
class Move(GameMove):
    laid: Card | None  # None clears the pile


@dataclass(frozen=True)
class View(GameView):
    ladder: Cards
    equal: bool
    complete = False  # a view serves as the memory too

    @property
    def unseen(self):
        return without(PACK, (*self.hands[self.seat], *self.ladder))


def deal(rng, players, first, house):
    cards = shuffled(PACK, rng)
    return State((ordered(cards[:2]), ordered(cards[2:4])), (), first, house["equal"])


def fits(card, ladder, equal):
    return not ladder or card.rank + equal > ladder[-1].rank


def violations(state, move):
    if outcome(state):
        yield Violation("turn")
    elif move.laid:
        yield from own_cards((move.laid,), state.hands[state.mover])
        if not fits(move.laid, state.ladder, state.equal):
            yield Violation("higher", (move.laid,))
    elif not state.ladder:
        yield Violation("clear")


def moves(state):
    tries = map(Move, (*state.hands[state.mover], None))
    return [move for move in tries if not any(violations(state, move))]


def apply(state, move):
    hands = tuple(without(hand, [move.laid]) for hand in state.hands)
    ladder = (*state.ladder, move.laid) if move.laid else ()
    return State(hands, ladder, 1 - state.mover, state.equal)


def outcome(state):
    return None if all(state.hands) else Outcome("win", 1 - state.mover, state.mover)


def to_move(state):
    return None if outcome(state) else state.mover


def house_of(state):
    return {"equal": state.equal}


def score(outcomes, players):
    return [sum(ended.winner == seat for ended in outcomes) for seat in range(players)]


def match_outcome(points, length):
    winner = points.index(max(points))
    return Outcome("win", winner, 1 - winner) if max(points) >= length else None


def view(state, seat, shown=()):
    hands = tuple(
        tuple(card for card in hand if owner == seat or card in shown)
        for owner, hand in enumerate(state.hands)
    )
    sizes = tuple(map(len, state.hands))
    return View(seat, hands, sizes, to_move(state), outcome(state), state.ladder, state.equal)


memory = view


def table_parts(view):
    return TableParts(view.ladder)


def first_in_log(moves):
    return 0


def read_position(fields, hands, names):
    ladder = fields.cards("ladder")
    each_once(hands=hands, ladder=[ladder])
    house = read_house(fields.get("house_rules", dict, {}), HOUSE_OPTIONS)
    return State(hands, ladder, fields.one_of("turn", "player", names, 0), house["equal"]), ()


def write_position(start, moves, names):
    ladder = write_cards(start.ladder)
    return {"ladder": ladder, "turn": names[start.mover], "house_rules": house_of(start)}, 0


def cards_outside_hands(state):
    return {"ladder": state.ladder}


def read_move(text):
    verb, _, rest = text.partition(" ")
    if text != "clear" and verb != "lay":
        raise unknown("move", text, ("lay 2c", "clear"))
    return Move(read_card(rest) if verb == "lay" else None)


def write_move(move):
    return f"lay {move.laid}" if move.laid else "clear"


def write_result(outcome, names):
    return f"{names[outcome.winner]} wins"


def move_parts(move):
    return MoveParts("lay", (move.laid,)) if move.laid else MoveParts("clear")


def move_key(move):
    return move
