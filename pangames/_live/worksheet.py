"""The questions of a worksheet."""

from pangames._games import game_named
from pangames._lessons.worksheet import worksheet

from .messages import WorksheetReply, WorksheetRequest


def answer(request: WorksheetRequest) -> WorksheetReply:
    game = game_named(request["game"])
    house = game.read_house(request.get("house_rules", {}))
    rules = request.get("rules", [])
    return {"questions": worksheet(game, house, request["seed"], request["count"], rules)}
