"""A move that a player has typed or pressed at a live table, and why it may be refused."""

from pangames._engine.errors import UnreadableError
from pangames._engine.fields import as_cards
from pangames._engine.game import GameMove
from pangames._language import tr
from pangames._lessons.move_prompts import illegal_move
from pangames._teaching.frames import Notice
from pangames._teaching.text import people

from .match import Match
from .messages import MoveInput

MAX_TYPED = 300


def move_in(match: Match, given: MoveInput) -> GameMove:
    if "text" in given:
        if len(given["text"]) > MAX_TYPED:
            raise UnreadableError(tr("That is too long to be a move."))
        return match.record.read_move(given["text"])
    cards, targets = given.get("cards", []), given.get("targets", [])
    if len(str(cards + targets)) > 4 * MAX_TYPED:
        raise UnreadableError(tr("That is more cards than the pack holds."))
    view = match.game.knowledge.view(match.state, match.turn or 0)
    button = given.get("button", "")
    return match.game.choices.pressed(view, button, as_cards(cards), as_cards(targets))


def refusal(match: Match, move: GameMove) -> Notice | None:
    return illegal_move(match.game, match.state, move, people(match.settings.names, match.turn))
