"""What each move is worth: proved between the last two holders where it can be, or else sampled."""

from dataclasses import replace
from random import Random

from pangames._teaching.advice import CHANCES, MoveValue, MoveValues, best_first

from .. import rules
from ..knowledge import Memory
from ..rules import Move, Play, Take
from . import exact, reasons, sampling, spades
from .counts import after, ties_on_last_turn
from .distances import DistanceLookup, best_distance, value_of
from .encoding import decode_move, encode_move, holders, known_state

# That are solved on the spot where the tablebase does not apply, and when every move is asked for.
POSITIONS, EVERY_POSITIONS = 15_000, 60_000


def rate(memory: Memory, most: int, every: bool, /) -> MoveValues[Move]:
    state = known_state(memory)
    lookup = exact.distance_lookup(state, memory.house, EVERY_POSITIONS if every else POSITIONS)
    distances = lookup(state) if lookup else {}
    found, unproved = [], []
    for move, *alike in _groups(memory):
        one = MoveValue(move, None, 0.0, reasons.describe(memory, move), alike=tuple(alike))
        made = encode_move(move, memory.pile)
        distance = distances.get(made)
        if lookup and distance is not None:
            value, reply = value_of(distance), _reply(memory, move, lookup)
            # A distance counts the loser's last turn, even at a table that gives none.
            turns = (distance + memory.house.last_turn) // 2 or None
            found.append(replace(one, value=value, chance=CHANCES[value], turns=turns, reply=reply))
        elif made == state.hands[0]:
            found.append(replace(one, chance=1.0, safe=True))
        else:
            unproved.append(one)
    if unproved:
        moves = [spades.encode(memory, one.move) for one in unproved]
        scores = sampling.Playouts(memory, Random(0)).run(moves, sampling.WORK)
        for one, scored in zip(unproved, scores, strict=True):
            found.append(replace(one, chance=sum(scored) / (sampling.SAFE * len(scored))))
    return MoveValues(best_first(found)[:most], len(found) > most)


def _groups(memory: Memory) -> list[list[Move]]:
    """A group of plays has one rank, one size and, where that matters, one place for the spade."""
    sizes, house = memory.sizes, memory.house
    groups: dict[object, list[Move]] = {}
    for cards in rules.plays(memory.hand, memory.pile, house):
        for order in rules.orders(cards, sizes, house):
            spade = [card.suit == "s" and rules.spades_matter(sizes, house) for card in order]
            groups.setdefault((order[0].rank, *spade), []).append(Play(order))
    groups |= {count: [Take(count)] for count in rules.takes(memory.pile, house)}
    return list(groups.values())


def _reply(memory: Memory, move: Move, lookup: DistanceLookup) -> Move | None:
    """The other holder's best answer, unless the deal is settled."""
    seats, made = holders(memory), encode_move(move, memory.pile)
    state = after(known_state(memory), made)
    if len(seats) == 1 or (len(state.hands) == 1 and not ties_on_last_turn(state, memory.house)):
        return None
    distances = lookup(state)
    best = best_distance(distances)
    if best is None:
        return None
    reply = next(one for one, distance in distances.items() if distance == best)
    pile = memory.pile + move.cards if isinstance(move, Play) else memory.pile[: -move.count]
    return decode_move(reply, memory.known[seats[1]], pile)
