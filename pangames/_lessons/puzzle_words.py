"""A puzzle that has been found, written as an author would: a deal file with its lesson."""

from dataclasses import replace

from pangames._dealfile import Record
from pangames._engine.game import GameMove, GameState
from pangames._teaching.game import AnyGame
from pangames._teaching.text import people, plain, sentences

from .puzzle_search import READER, Candidate
from .stakes import Stakes


def written(found: Candidate, *, own: bool) -> Record:
    """``own``: the wrong move was the reader's."""
    game, state = found.record.game, found.record.states[-1]
    puzzle = {
        "grade": found.grade,
        "goal": found.goal,
        "solutions": [game.notation.write_move(move) for move in found.solutions],
        "lesson": plain(sentences(_why_it_works(found), _why_it_fails(found, own=own))),
    }
    if own:
        title = "From one of your deals"
        about = f"Here you chose to {_action(game, state, found.wrong)}. Find a better move."
    else:
        title, about = "A fresh puzzle", _how_many(found)
    return replace(found.record, title=title, about=plain(about), extras={"puzzle": puzzle})


def _how_many(found: Candidate) -> str:
    if len(found.solutions) == 1:
        return "There is just one way to start."
    return "There are just two ways to start."


def _action(game: AnyGame, state: GameState, move: GameMove) -> str:
    return str(game.reasons.action(game.knowledge.view(state, READER), move))


def _why_it_works(found: Candidate) -> str:
    game, state = found.record.game, found.record.states[-1]
    best = game.computer.rate(game.knowledge.memory(state, READER), 1, False).moves[0]
    action = _action(game, state, best.move)
    only = len(found.solutions) == 1
    opening = f"The key is to {action}." if only else f"One way to start is to {action}."
    return sentences(opening, best.reason)


def _why_it_fails(found: Candidate, *, own: bool) -> str:
    game, state = found.record.game, found.record.states[-1]
    action, after = _action(game, state, found.wrong), game.rules.apply(state, found.wrong)
    stakes = Stakes(game, state, people(found.record.players, READER))
    return sentences(
        f"In your deal you chose to {action}." if own else f"It is tempting to {action} instead.",
        stakes.refutation(after, lost=game.value_for(after, READER) == "loss"),
    )
