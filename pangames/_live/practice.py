"""The next practice question."""

from pangames._engine.errors import UnreadableError
from pangames._games import game_named
from pangames._lessons.practice import draft, question

from .messages import PracticeReply, PracticeRequest


def answer(request: PracticeRequest) -> PracticeReply:
    game, number, weights = (
        game_named(request["game"]),
        request["number"],
        request.get("weights", {}),
    )
    if not all(0 <= weight <= 1 for weight in weights.values()):
        raise UnreadableError("weights: A weight is a number from 0 to 1.")
    house = game.read_house(request.get("house_rules", {}))
    found = draft(game, house, request["seed"], number, weights, set(request.get("asked", [])))
    return {"question": question(found, f"practice-{number}"), "key": found.key}
