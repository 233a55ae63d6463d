"""The hint in a position, and a move measured against that very hint.

Both depend on the deal alone, and not on the match's seed, which a deal file does not hold. So the
review finds the hint that the player was given, and never faults it.
"""

from dataclasses import replace
from random import Random

from pangames._dealfile import Record
from pangames._engine.game import GameMemory, GameMove
from pangames._teaching.advice import Advice, Evaluation


def hint(record: Record) -> Advice[GameMove]:
    """For the player to move."""
    made = len(record.entries)
    return record.game.computer.hint(_memory(record, made), Random(made))


def evaluate(record: Record, index: int) -> tuple[Evaluation[GameMove], bool]:
    """What the move at this index was worth, and whether it was the hint."""
    game, state, move = record.game, record.states[index], record.entries[index].move
    found = game.computer.evaluate(_memory(record, index), move, Random(index))
    hinted = game.move_key(state, move) == game.move_key(state, found.best.move)
    return (replace(found, best_chance=found.chance) if hinted else found), hinted


def _memory(record: Record, made: int) -> GameMemory:
    game, state = record.game, record.states[made]
    return game.knowledge.memory(state, game.rules.to_move(state) or 0)
