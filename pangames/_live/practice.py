"""The next practice question."""

from pangames._engine.errors import UnreadableError
from pangames._games import game_named
from pangames._lessons.practice import draft, question
from pangames._lessons.practice_order import Learner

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
    learner = Learner(weights, request.get("missed", []), request.get("recent", []))
    found = draft(game, house, request["seed"], number, learner, set(request.get("asked", [])))
    return {"question": question(found, f"practice-{number}"), "key": found.key}
