"""Finding puzzles: proved positions in which a move that was made, or that tempts, is wrong.

A tempting move is one that the computer makes at the easy level. The search is bounded by work,
so a seed gives the same puzzle everywhere.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from zlib import crc32

from pangames._dealfile import Record, RecordedMove, from_data, to_data
from pangames._dealfile.record import default_name
from pangames._engine.game import GameMove, GameState
from pangames._teaching.advice import LEVELS, Value
from pangames._teaching.game import AnyGame

from .puzzle import reaches

NAMES = (default_name(0), "Computer")  # a live table calls the first of them "you"
READER = 0  # their seat in a puzzle

# By grade: the reader's turns, and those of them at which it can be wrong to play some card.
MOST_TURNS = {1: 3, 2: 5, 3: 8}
MOST_DECISIONS = {1: 2, 2: 3, 3: 8}
MOST_SOLUTIONS = 2
EASY_TRIES = 6  # how often the easy level is asked for its move, which varies
MOST_OWN_CARDS, MOST_OWN_TURNS = 14, 12  # in a puzzle from the reader's own deal

WORK = 5_000  # for one request, in proofs
OWN_WORK = 300  # less, for with more cards or under house rules a proof takes far longer
HARD_WORK = 4  # what a move at the hard level counts as


@dataclass(frozen=True)
class Candidate:
    record: Record  # it ends at the puzzle's position
    goal: Value
    solutions: list[GameMove]  # one for each `Game.move_key`
    wrong: GameMove
    grade: int

    @property
    def key(self) -> int:
        return _key(self.record.states[-1], READER)


class PuzzleSearch:
    def __init__(self, game: AnyGame, rng: Random) -> None:
        self.game, self.rng, self.work = game, rng, 0

    def fresh(self, grade: int, seen: Sequence[int] = ()) -> Candidate | None:
        """Of this grade, and with a key that is not among those ``seen``, the oldest first.

        Once the work is used up, the nearest grade will do, and then the one seen longest ago.
        """
        found, age = [], {key: n for n, key in enumerate(seen)}
        for candidate in self.candidates():
            if candidate.grade == grade and candidate.key not in age:
                return candidate
            found.append(candidate)
        return min(
            found, key=lambda one: (abs(one.grade - grade), age.get(one.key, -1)), default=None
        )

    def candidates(self) -> Iterator[Candidate]:
        """Fresh puzzles of any grade, until the work is used up."""
        tried = set()
        for deal in self._endings():
            key = _key(deal.states[-1], deal.turn or 0)
            if key not in tried and (candidate := self._fresh_candidate(deal)):
                yield candidate
            tried.add(key)

    def last_mistake(self, deal: Record, indexes: Sequence[int]) -> Candidate | None:
        """Among these moves, the last proved mistake that is short enough to be put right."""
        for index in reversed(indexes):
            if self.work >= OWN_WORK:
                break
            state, wrong = deal.states[index], deal.entries[index].move
            if sum(map(len, state.hands)) > MOST_OWN_CARDS or not (goal := self._goal(state)):
                continue
            if self._keeps(state, wrong, goal) is False:
                found = self._candidate(deal.upto(index), goal, wrong, MOST_OWN_TURNS)
                if found:
                    return found
        return None

    def _endings(self) -> Iterator[Record]:
        """Each as the game makes it, and one move on, where the other player has a puzzle."""
        game = self.game
        while game.ending and self.work < WORK:
            deal = Record(game, NAMES, game.ending(self.rng))
            yield deal
            yield deal.then(self._move(deal.start, LEVELS[0]))

    def _fresh_candidate(self, deal: Record) -> Candidate | None:
        """Most moves must fail, a tempting one among them, and no solution go out at once."""
        state, seat = deal.states[-1], deal.turn
        if seat is None or not all(state.hands) or not (goal := self._goal(state)):
            return None
        solutions = list(islice(self._solutions(state, goal), MOST_SOLUTIONS + 1))
        if (
            len(solutions) > MOST_SOLUTIONS
            or 2 * len(solutions) >= len(self._choices(state))
            or any(len(self.game.cards_of(move)) == len(state.hands[seat]) for move in solutions)
        ):
            return None
        tempting = (self._move(state, LEVELS[0]) for _ in range(EASY_TRIES))
        wrong = next((move for move in tempting if self._keeps(state, move, goal) is False), None)
        if wrong is None:
            return None
        return self._candidate(deal, goal, wrong, max(MOST_TURNS.values()))

    def _candidate(
        self, deal: Record, goal: Value, wrong: GameMove, most_turns: int
    ) -> Candidate | None:
        turns = self._turns(deal.states[-1], most_turns)
        if not turns or not (record := _position(deal)):
            return None
        state = record.states[-1]
        keeps = {move: self._keeps(state, move, goal) for move in self._choices(state)}
        # Without the deal's past, a move that repeated a position may be no mistake.
        if None in keeps.values() or self._keeps(state, wrong, goal):
            return None
        decisions = sum(self._is_decision(turn, goal) for turn in turns)
        fits = (
            n for n in MOST_TURNS if len(turns) <= MOST_TURNS[n] and decisions <= MOST_DECISIONS[n]
        )
        solutions = [move for move, kept in keeps.items() if kept]
        return Candidate(record, goal, solutions, wrong, next(fits, max(MOST_TURNS)))

    def _move(self, state: GameState, level: str) -> GameMove:
        self.work += 1 if level == LEVELS[0] else HARD_WORK
        memory = self.game.knowledge.memory(state, self.game.rules.to_move(state) or 0)
        return self.game.computer.advise(memory, level, self.rng).move

    def _goal(self, state: GameState) -> Value | None:
        """The win or draw that the player to move can force, if they can know every card."""
        self.work += 1
        memory = self.game.knowledge.memory(state, self.game.rules.to_move(state) or 0)
        value = self.game.computer.prove(memory) if memory.complete else None
        return None if value == "loss" else value

    def _keeps(self, state: GameState, move: GameMove, goal: Value) -> bool | None:
        """Whether a move keeps its player's goal in reach, if that can be proved."""
        self.work += 1
        rules = self.game.rules
        value = self.game.value_for(rules.apply(state, move), rules.to_move(state) or 0)
        return None if value is None else reaches(value, goal)

    def _choices(self, state: GameState) -> list[GameMove]:
        """The legal moves, but only the first of those that come to the same thing."""
        choices: dict[str, GameMove] = {}
        for move in self.game.rules.moves(state):
            choices.setdefault(str(self.game.move_key(state, move)), move)
        return list(choices.values())

    def _solutions(self, state: GameState, goal: Value) -> Iterator[GameMove]:
        return (move for move in self._choices(state) if self._keeps(state, move, goal))

    def _is_decision(self, state: GameState, goal: Value) -> bool:
        plays = filter(self.game.cards_of, self._choices(state))
        return not all(self._keeps(state, move, goal) for move in plays)

    def _turns(self, state: GameState, most: int) -> list[GameState] | None:
        """Each position of the player to move, with best play by both; None if there are more."""
        rules, turns = self.game.rules, []
        seat = rules.to_move(state)
        while (mover := rules.to_move(state)) is not None:
            if mover == seat:
                turns.append(state)
            if len(turns) > most:
                return None
            state = rules.apply(state, self._move(state, LEVELS[-1]))
        return turns


def _key(state: GameState, seat: int) -> int:
    """The same for two endings whose hands differ only in suit."""
    ranks = [sorted(card.rank for card in state.hands[one]) for one in (seat, 1 - seat)]
    return crc32(str(ranks).encode())


def _position(deal: Record) -> Record | None:
    """Where a deal stands, as a deal of its own between the reader and the computer.

    A file cannot start with cards on the table that wait for an answer, so it then starts earlier.
    """
    game, state, seat = deal.game, deal.states[-1], deal.turn or 0
    on_table = game.knowledge.table_parts(game.knowledge.view(state, seat)).cards
    filed = {card for cards in game.notation.cards_outside_hands(state).values() for card in cards}
    first = len(deal.entries) - (not filed.issuperset(on_table))
    start, entries = deal.states[first], tuple(map(RecordedMove, deal.moves[first:]))
    others = [other for other, hand in enumerate(start.hands) if hand and other != seat]
    if len(others) != 1:
        return None
    names = tuple(NAMES[other != seat] for other in range(len(start.hands)))
    data = to_data(Record(game, names, start, entries))
    data |= {"players": list(NAMES), "hands": [data["hands"][n] for n in (seat, *others)]}
    data.pop("seen", None)  # both hands are face up
    return from_data(data, "puzzle")
