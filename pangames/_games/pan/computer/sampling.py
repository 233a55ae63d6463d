"""The hard level where nothing is proved: try each move in many sampled deals, and play them out.

The unseen cards are dealt afresh for each sample, and everyone then plays by the heuristics.
Work is counted in moves played, never in seconds, so that a seed always gives the same answer.
"""

from dataclasses import dataclass, field
from random import Random

from pangames._engine.cards import shuffled

from ..knowledge import Memory
from ..rules import spades_matter
from . import heuristics, spades, tablebase
from .counts import CountState, ties_on_last_turn
from .encoding import holders, known_state, rank_counts

WORK = 30_000  # moves played out for one decision
LONGEST_PLAYOUT = 120  # moves, after which a playout counts as a tie
SAFE, TIED, LOST = 2, 1, 0
_SAMPLING_WORK = 10  # the work of setting up a playout, in moves


@dataclass
class Playouts:
    """Plays moves out in deals that fit a seat's memory."""

    memory: Memory
    rng: Random
    work: int = 0
    _choices: dict[int, tuple[int, int]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        memory = self.memory
        self._known = known_state(memory)
        self._unseen = [(rank_counts([card]), spades.counted((card,))) for card in memory.unseen]
        self._known_spades = [spades.counted(memory.known[seat]) for seat in holders(memory)]
        self._spades_in_pile = [spades.counted((card,)) for card in memory.pile]
        self._spades_matter = spades_matter(memory.sizes, memory.house)
        self._gaps = [memory.sizes[seat] - len(memory.known[seat]) for seat in holders(memory)]
        cards = sum(self._known.hands) + self._known.pile + rank_counts(memory.unseen)
        self._in_tablebase = tablebase.applies(memory.house, cards)

    def run(self, moves: list[int], work: int) -> list[list[int]]:
        """For each move, its score in each of the same sampled deals."""
        scores: list[list[int]] = [[] for _ in moves]
        limit = self.work + work
        while self.work < limit:
            state, held = self._sample()
            for move, found in zip(moves, scores, strict=True):
                found.append(self._play_out(state, held, move))
        return scores

    def _sample(self) -> tuple[CountState, list[int]]:
        """With the spades in each hand."""
        cards, hands, held = shuffled(self._unseen, self.rng), [], []
        for hand, known, gap in zip(self._known.hands, self._known_spades, self._gaps, strict=True):
            hands.append(hand + sum([card for card, _ in cards[:gap]]))
            held.append(known + sum([spade for _, spade in cards[:gap]]))
            cards = cards[gap:]
        return CountState(tuple(hands), self._known.pile), held

    def _play_out(self, state: CountState, held: list[int], move: int) -> int:
        house, choices, random = self.memory.house, self._choices, self.rng.random
        hands, pile = list(state.hands), state.pile
        me = turn = 0
        lying = None
        if self._spades_matter:
            lying = spades.Spades([*held], [*self._spades_in_pile], house.spades == "back")
        move, contrary = spades.split(move)
        self.work += _SAMPLING_WORK
        for _ in range(LONGEST_PLAYOUT):
            self.work += 1
            back = lying.follow(turn, hands[turn], move, contrary) if lying else False
            contrary = False
            hands[turn] -= move
            pile += move
            if hands[turn]:
                turn += -1 if back else 1
            elif len(hands) == 2:
                tied = ties_on_last_turn(CountState((hands[1 - turn],), pile), house)
                return TIED if tied else SAFE if turn == me else LOST
            elif turn == me:
                return SAFE
            else:
                del hands[turn]
                if lying:
                    del lying.held[turn]
                me -= turn < me
                turn -= back
            turn %= len(hands)
            if self._in_tablebase and len(hands) == 2:
                distance = tablebase.distance(hands[turn], hands[1 - turn], house)
                return TIED if not distance else SAFE if distance % 2 == (turn != me) else LOST
            key = hands[turn] << 30 | pile
            if key not in choices:
                choices[key] = heuristics.choices(hands[turn], pile, house)
            move = choices[key][random() < heuristics.SECOND_CHOICE_RATE]
        return TIED


def best_move(playouts: Playouts, allowed: list[int]) -> int:
    """Each round drops the worse half of the moves. The heuristic move stays unless beaten."""
    hand, pile = rank_counts(playouts.memory.hand), rank_counts(playouts.memory.pile)
    if hand in allowed:
        return hand
    default = heuristics.choices(hand, pile, playouts.memory.house)[0]
    default = default if default in allowed else allowed[0]
    rivals = [move for move in allowed if move != default]
    if not rivals:
        return default
    leads: dict[int, list[int]] = {move: [] for move in rivals}
    rounds = len(rivals).bit_length()
    for _ in range(rounds):
        base_scores, *others = playouts.run([default, *rivals], WORK // rounds)
        for move, scores in zip(rivals, others, strict=True):
            leads[move] += [score - base for score, base in zip(scores, base_scores, strict=True)]
        rivals.sort(key=lambda move: -sum(leads[move]))
        del rivals[(len(rivals) + 1) // 2 :]
    return rivals[0] if is_significant(leads[rivals[0]], errors=1) else default


def is_significant(leads: list[int], errors: int) -> bool:
    """Whether the mean lead is above nought by more than this many standard errors."""
    total = sum(leads)
    return total > 0 and total**2 > errors**2 * sum([lead * lead for lead in leads])
