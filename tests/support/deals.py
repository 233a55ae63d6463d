"""Deals for tests: written in a line, or played at random from a seed."""

from itertools import product
from random import Random

from pangames._dealfile import Record, from_data
from pangames._engine.cards import pick
from pangames._games import GAMES


def every_house(game):
    options = game.house_options
    return [dict(zip(options, values, strict=True)) for values in product(*options.values())]


HOUSES = every_house(GAMES["pan"])


def written(game, *hands, moves=(), **keys):
    names = ["Ada", "Ben", "Cem", "Dot", "Eve", "Fay"][: len(hands)]
    if game == "panjpar" and not keys.get("stock"):
        keys.setdefault("trump", "spades")
    return from_data(
        {"game": game, "players": names, "hands": list(hands), "moves": list(moves), **keys}
    )


def broken(record, move):
    """The ids of the rules that a move breaks after the record's moves."""
    game = record.game
    return {v.rule for v in game.rules.violations(record.states[-1], game.notation.read_move(move))}


def result(record):
    outcome = record.game.rules.outcome(record.states[-1])
    return outcome and record.game.notation.write_result(outcome, record.players)


def random_deal(game_id, seed, most=150):
    """Seeds run through every number of players and every set of house rules."""
    game, rng = GAMES[game_id], Random(seed)
    players = game.players[seed % len(game.players)]
    houses = every_house(game)
    house = houses[7 * seed % len(houses)]
    names = tuple(f"Player {seat + 1}" for seat in range(players))
    record = Record(game, names, game.rules.deal(rng, players, seed % players, house))
    while len(record.entries) < most and (moves := game.rules.moves(record.states[-1])):
        record = record.then(pick(moves, rng))
    return record
