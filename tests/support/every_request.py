"""Every kind of request of every game, with odd input too, and what CPython replies."""

import json
from base64 import b64encode
from typing import get_args, get_type_hints

from pangames._games import GAMES
from pangames._live import answer, answer_json
from pangames._live.messages import Request
from pangames._live.referee import disputes
from pangames._teaching.advice import LEVELS

from .local_games import new, until
from .paths import BOOK

ODD_WORDS = ["", "hrad", "ناصر", "Ｋ♥\u200b", "\ud800", "\0", "9" * 5000, "٩h", "é" * 30, "<b>"]
ODD_LINES = [
    "seed = 1979-05-27T07:32:00-08:00",
    "seed = 07:32:00",
    "seed = 1e400",
    f"seed = {'9' * 5000}",
    f"seed = 0x{'f' * 9000}",
    'title = "\\u00e9\\U0001F0A1\\q"',
    "plaeyrs = [[[{a = 1}]]]",
    "[unclosed",
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1250"]


def every_request():
    """Pairs of a request and its reply, both as JSON text."""
    requests = [request for game in GAMES for request in _of_game(game)] + list(_of_referee())
    assert {(request["to"], request.get("do")) for request in requests} == _declared_kinds()
    texts = [*map(json.dumps, requests), "[]", '{"to": "refere"}', '{"to": "play", "do": 1e999}']
    return [(text, answer_json(text)) for text in texts]


def _declared_kinds():
    return {
        (to, do)
        for fields in map(get_type_hints, get_args(Request))
        for to in get_args(fields["to"])
        for do in get_args(fields.get("do")) or [None]
    }


def _of_game(game):
    replies = until(new(game, "person", "easy"), "deal-over", "match-over")
    file = replies[-1]["frame"]["file"]
    yield from _of_play(game, replies, file)
    for grade in (0, 1, 3):
        yield {"to": "puzzle", "do": "fresh", "game": game, "grade": grade, "seed": 1}
    yield {"to": "puzzle", "do": "mistake", "file": file}
    yield from _of_board(game, file)
    yield from _of_editor(game, file)
    yield {"to": "review", "file": file}
    for number in range(25):
        yield {"to": "practice", "game": game, "seed": 1, "number": number}
    yield {"to": "worksheet", "game": game, "seed": 1, "count": 12}
    for line in ["", *ODD_LINES]:
        yield {"to": "your-deal", "text": f"{line}\n{file}"}
    for upload in [*(f"{file}# é\n".encode(name) for name in ENCODINGS), b"\x89PNG\0\xff"]:
        yield {"to": "your-deal", "bytes": b64encode(upload).decode()}
    for word in ODD_WORDS:
        yield {"to": "your-deal", "bytes": word}
        yield {"to": "your-deal", "text": word, "name": word}
        yield {"to": "review", "file": file, "player": word}


def _of_play(game, replies, file):
    def play(action, **more):
        return {"to": "play", "do": action, **more}

    mine = [reply["save"] for reply in replies if reply["frame"]["phase"] == "move"][2]
    theirs = [reply["save"] for reply in replies if reply["computer"]][2]
    for save in (mine, theirs, replies[-1]["save"], {"match": {"format": 99}}):
        for action in ("resume", "computer", "reveal", "undo", "hint", "give-up", "next"):
            yield play(action, save=save)
    for level in LEVELS:
        yield play("level", save=theirs, level=level)
        yield play("play-on", file=file, moves=3, level=level, seed=1)
    puzzle = min(BOOK.glob(f"deals/{game}/puzzles/*.toml"))
    yield play("puzzle", file=puzzle.read_text("utf-8"), seed=1)
    for word in [*ODD_WORDS, "As", "take 3"]:
        yield play("move", save=mine, text=word)
        yield play("move", save=mine, button="play", cards=[word])
        yield play("level", save=mine, level=word)
        seats = [{"name": word, "level": "person"}, {"level": "easy"}]
        yield play("new", seed=1, settings={"game": game, "seats": seats})


def _of_board(game, file):
    def board(action, **more):
        return {"to": "board", "do": action, **more}

    save = {"lines": [file], "line": 0, "made": 2}
    for moves in (3, 12):
        yield (opening := board("open", game=game, file=file, moves=moves))
        yield {"to": "worth", "file": answer(opening)["position"]}
    for action in ("show", "delete-moves", "delete-line"):
        yield board(action, save=save)
    for word in [*ODD_WORDS, "As", "take 3"]:
        yield board("move", save=save, text=word)
        yield board("remark", save=save, text=word)


def _of_editor(game, file):
    request = {"to": "editor", "game": game, "seed": 1}
    yield request | {"file": file}
    dealt = answer(request)["dealt"]
    for word in ODD_WORDS:
        yield request | {"arrangement": dealt | {"names": [word, ""]}}


def _of_referee():
    for name, (_, dispute) in disputes().items():
        values = {
            field.id: str(field.example) or next(iter(field.options), "s")
            for field in dispute.fields
        }
        yield {"to": "referee", "dispute": name, "values": values}
        for word in ODD_WORDS:
            yield {"to": "referee", "dispute": name, "values": dict.fromkeys(values, word)}
