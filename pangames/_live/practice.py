"""The next practice question."""

from collections.abc import Mapping
from typing import Any

from pangames._engine.errors import UnreadableError
from pangames._engine.fields import Fields, as_text, of_kind
from pangames._games import game_named
from pangames._lessons.practice import draft, question


def practise(message: Mapping[str, Any]) -> dict[str, Any]:
    """``weights`` says, from 0 to 1, how much each rule still needs practice.

    ``asked`` lists the ``key`` of each earlier question that is not to come again.
    """
    fields = Fields(message, ("to", "game", "house_rules", "seed", "number", "weights", "asked"))
    game = fields.read("game", lambda name: game_named(as_text(name)))
    house = game.notation.read_house(fields.get("house_rules", dict, {}))
    seed, number, weights = (
        fields.get("seed", int),
        fields.get("number", int),
        fields.get("weights", dict, {}),
    )
    if not all(isinstance(weight, int | float) and 0 <= weight <= 1 for weight in weights.values()):
        raise UnreadableError("weights: A weight is a number from 0 to 1.")
    asked = set(fields.each("asked", lambda key: of_kind(key, int)))
    found = draft(game, house, seed, number, weights, asked)
    return {"question": question(found, f"practice-{number}"), "key": found.key}
