"""The hard level where nothing is proved: try each move in many imagined deals, and play them out.

The unseen cards are dealt afresh for each trial, and everyone then plays by habit.
Work is counted in moves played, never in seconds, so that a seed always gives the same answer.
"""

from dataclasses import dataclass, field
from random import Random

from pangames._engine.cards import shuffled

from ..knowledge import Memory
from . import exact, habits, tables
from .counts import Position, heap

WORK = 30_000  # moves played out for one decision
LONGEST_TRIAL = 120  # moves, after which a trial counts as a tie
SAFE, TIED, LOST = 2, 1, 0
_DEALING = 10  # the work of setting up a trial, in moves


def holders(memory: Memory) -> list[int]:
    """The seats that hold cards, clockwise from the player to move."""
    seats = [*range(memory.seat, len(memory.sizes)), *range(memory.seat)]
    return [seat for seat in seats if memory.sizes[seat]]


def known_position(memory: Memory) -> Position:
    """The cards whose place is known. With two holders or fewer, that is all of them."""
    return Position(tuple(heap(memory.known[seat]) for seat in holders(memory)), heap(memory.pile))


@dataclass
class Trials:
    memory: Memory
    rng: Random
    work: int = 0
    _choices: dict[int, tuple[int, int]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        memory = self.memory
        self._known = known_position(memory)
        self._unseen = [heap([card]) for card in memory.unseen]
        self._gaps = [memory.sizes[seat] - len(memory.known[seat]) for seat in holders(memory)]
        cards = sum(self._known.hands) + self._known.pile + sum(self._unseen)
        self._solved = tables.solved(memory.house, cards)

    def run(self, moves: list[int], work: int) -> list[list[int]]:
        """For each move, its score in each of the same imagined deals."""
        scores: list[list[int]] = [[] for _ in moves]
        stop = self.work + work
        while self.work < stop:
            position = self._imagine()
            for move, found in zip(moves, scores, strict=True):
                found.append(self._play_out(position, move))
        return scores

    def _imagine(self) -> Position:
        cards, hands = shuffled(self._unseen, self.rng), []
        for hand, gap in zip(self._known.hands, self._gaps, strict=True):
            hands.append(hand + sum(cards[:gap]))
            cards = cards[gap:]
        return Position(tuple(hands), self._known.pile)

    def _play_out(self, position: Position, move: int) -> int:
        house, choices, chance = self.memory.house, self._choices, self.rng.random
        hands, pile = list(position.hands), position.pile
        me = turn = 0
        self.work += _DEALING
        for _ in range(LONGEST_TRIAL):
            self.work += 1
            hands[turn] -= move
            pile += move
            if hands[turn]:
                turn += 1
            elif len(hands) == 2:
                tied = exact.ties(Position((hands[1 - turn],), pile), house)
                return TIED if tied else SAFE if turn == me else LOST
            elif turn == me:
                return SAFE
            else:
                del hands[turn]
                me -= turn < me
            turn %= len(hands)
            if self._solved and len(hands) == 2:
                distance = tables.distance(hands[turn], hands[1 - turn], house.take)
                return TIED if not distance else SAFE if distance % 2 == (turn != me) else LOST
            key = hands[turn] << 30 | pile
            if key not in choices:
                choices[key] = habits.choices(hands[turn], pile, house)
            move = choices[key][chance() < habits.VARIETY]
        return TIED


def best_move(trials: Trials, allowed: list[int], work: int = WORK) -> int:
    """Each round drops the worse half of the moves. Habit's move stays unless it is beaten."""
    hand, pile = heap(trials.memory.hand), heap(trials.memory.pile)
    if hand in allowed:
        return hand
    habit = habits.choices(hand, pile, trials.memory.house)[0]
    habit = habit if habit in allowed else allowed[0]
    rivals = [move for move in allowed if move != habit]
    if not rivals:
        return habit
    leads: dict[int, list[int]] = {move: [] for move in rivals}
    rounds = len(rivals).bit_length()
    for _ in range(rounds):
        usual, *others = trials.run([habit, *rivals], work // rounds)
        for move, scores in zip(rivals, others, strict=True):
            leads[move] += [score - base for score, base in zip(scores, usual, strict=True)]
        rivals.sort(key=lambda move: -sum(leads[move]))
        del rivals[(len(rivals) + 1) // 2 :]
    return rivals[0] if clear(leads[rivals[0]], errors=1) else habit


def clear(leads: list[int], errors: int) -> bool:
    """Whether the mean lead is above nought by more than this many standard errors."""
    total = sum(leads)
    return total > 0 and total**2 > errors**2 * sum([lead * lead for lead in leads])
