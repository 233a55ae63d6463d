"""Matches on one device, played through the same messages that the front end sends."""

import json
from random import Random

from pangames._dealfile import dumps
from pangames._live import answer_json
from pangames._live.local_game import LocalGame


def ask(**message):
    return json.loads(answer_json(json.dumps(message)))


def new(game, *levels, seed=1, **settings):
    seats = [{"level": level} for level in levels]
    return ask(to="play", do="new", seed=seed, settings={"game": game, "seats": seats, **settings})


def play_on(record, **more):
    return ask(to="play", do="play-on", file=dumps(record), moves=len(record.entries), **more)


def do(reply, action, **more):
    return ask(to="play", do=action, save=reply["save"], **more)


def match_of(reply):
    return LocalGame.read(reply["save"]).match


def sensible(match):
    """The medium level's move for the player to move."""
    memory = match.game.knowledge.memory(match.state, match.turn)
    return match.game.computer.advise(memory, "medium", Random(match.serial)).move


def step(reply):
    """Whatever is due next."""
    if reply["computer"]:
        return do(reply, "computer")
    if reply["handover"]:
        return do(reply, "reveal")
    if "next" in reply["actions"]:
        return do(reply, "next")
    match = match_of(reply)
    return do(reply, "move", text=match.game.notation.write_move(sensible(match)))


def until(reply, *phases):
    """Every reply from this one to the first in one of these phases."""
    replies = [reply]
    while replies[-1]["frame"]["phase"] not in phases:
        replies.append(step(replies[-1]))
    return replies
