"""The next practice question."""

from collections.abc import Mapping
from typing import Any

from .._errors import UnreadableError
from .._fields import Fields, as_text
from .._games import game_named
from .._quiz.practice import draft, question


def practise(message: Mapping[str, Any]) -> dict[str, Any]:
    """``weights`` says, from 0 to 1, how much each rule still needs practice."""
    fields = Fields(message, ("to", "game", "house_rules", "seed", "number", "weights"))
    game = fields.read("game", lambda name: game_named(as_text(name)))
    house = game.notation.read_house(fields.get("house_rules", dict, {}))
    seed, number, weights = (
        fields.get("seed", int),
        fields.get("number", int),
        fields.get("weights", dict, {}),
    )
    if not all(isinstance(weight, int | float) and 0 <= weight <= 1 for weight in weights.values()):
        raise UnreadableError("weights: A weight is a number from 0 to 1.")
    return {"question": question(draft(game, house, seed, number, weights), f"practice-{number}")}
