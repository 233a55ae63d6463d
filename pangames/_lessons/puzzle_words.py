"""A puzzle that has been found, written as an author would: a deal file with its lesson."""

from dataclasses import replace

from pangames._dealfile import Record
from pangames._engine.game import GameMove, GameState
from pangames._language import tr
from pangames._teaching.advice import MoveValue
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
        title = tr("From one of your deals")
        about = tr(
            "Here you chose to {action}. Find a better move.",
            action=_action(game, state, found.wrong),
        )
    else:
        title, about = tr("A fresh puzzle"), _how_many(found)
    return replace(found.record, title=title, about=plain(about), extras={"puzzle": puzzle})


def _how_many(found: Candidate) -> str:
    if len(found.solutions) == 1:
        return tr("There is just one way to start.")
    return tr("There are just two ways to start.")


def _action(game: AnyGame, state: GameState, move: GameMove) -> str:
    view = game.knowledge.view(state, game.rules.to_move(state) or 0)
    return str(game.reasons.action(view, move))


def _best(game: AnyGame, state: GameState) -> MoveValue[GameMove]:
    """For the reader, who is to move."""
    return game.computer.rate(game.knowledge.memory(state, READER), 1, False).moves[0]


def _why_it_works(found: Candidate) -> str:
    game, state = found.record.game, found.record.states[-1]
    best = _best(game, state)
    action = _action(game, state, best.move)
    if len(found.solutions) == 1:
        opening = tr("The key is to {action}.", action=action)
    else:
        opening = tr("One way to start is to {action}.", action=action)
    return sentences(opening, best.reason, _what_follows(found, best))


def _what_follows(found: Candidate, best: MoveValue[GameMove]) -> str:
    """The reader's next move, after the other player's best reply if that comes first."""
    game, rules = found.record.game, found.record.game.rules
    after = rules.apply(found.record.states[-1], best.move)
    if best.reply is None:
        return ""
    reply = _action(game, after, best.reply)
    if rules.to_move(after) == READER:
        return tr("You can then {action}.", action=reply)
    then = rules.apply(after, best.reply)
    if rules.to_move(then) != READER:
        return ""
    other = people(found.record.players, READER)[1 - READER]
    return tr(
        "If {player} chooses to {reply}, you can {action}.",
        player=other,
        reply=reply,
        action=_action(game, then, _best(game, then).move),
    )


def _why_it_fails(found: Candidate, *, own: bool) -> str:
    game, state = found.record.game, found.record.states[-1]
    action, after = _action(game, state, found.wrong), game.rules.apply(state, found.wrong)
    stakes = Stakes(game, state, people(found.record.players, READER))
    return sentences(
        tr("In your deal you began differently, and chose to {action}.", action=action)
        if own
        else tr("It is tempting to start differently, and {action}.", action=action),
        stakes.refutation(after, lost=game.value_for(after, READER) == "loss"),
    )
