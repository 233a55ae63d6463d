"""Whatever is typed or sent, the readers answer or refuse: they never crash.

``PANGAMES_FUZZ=100 pytest tests/test_fuzz.py`` runs a hundred times as long.
"""

import json
import os
import sys
import tomllib
from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from pangames import PangamesError
from pangames._dealfile import dumps, from_data, loads
from pangames._engine.cards import read_cards, write_cards
from pangames._games import GAMES
from pangames._lessons.checking import checked
from pangames._lessons.story import story
from pangames._live import answer, answer_json
from pangames._live.messages import Replies
from tests.support.paths import ROOT

TIMES = int(os.environ.get("PANGAMES_FUZZ", "1"))
BITS = [
    *"0129TJQKAWDcdhs♥♠♡❤ıſİ\ufe0f\u00a0\x00\x01\x03\ud800²٣-.,;\"'[]{}=#\\\n ",
    *(
        "10",
        " of ",
        "ten",
        "hearts",
        " with ",
        "attack ",
        "beat ",
        "pick up",
        "play ",
        "take ",
        "9h",
    ),
    *("guess ", "red", "{pan}`", "{panjpar}`", "`", "you", " holds ", '"""'),
]
ODD = [None, True, -1, 0, 2, 10**30, 1.5, "", "x", "9h", [], [[]], [1], ["9h"], {}, {"a": 1}, [{}]]


def noise(rng):
    return "".join(rng.choices(BITS, k=rng.randrange(1, 7)))


def garbled(text, rng):
    at = rng.randrange(len(text) + 1)
    return text[:at] + rng.choice(["", noise(rng)]) + text[at + rng.randrange(4) :]


def damaged(value, rng):
    """A copy of nested data with one value dropped, garbled or of the wrong kind."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return (
            garbled(value, rng)
            if isinstance(value, str) and rng.random() < 0.6
            else deepcopy(rng.choice(ODD))
        )
    copy = value.copy()
    key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if rng.random() < 0.1:
        del copy[key]
    else:
        copy[key] = damaged(copy[key], rng)
    return copy


def sample_texts():
    paths = [*ROOT.glob("tests/data/deals/*/*.toml"), *ROOT.glob("book/deals/**/*.toml")]
    texts = [path.read_text("utf-8") for path in sorted(paths)]
    return [text for text in texts if len(text) < 1200 and "puzzle" not in text]


def read_or_none(reader, text):
    try:
        return reader(text)
    except PangamesError:
        return None


def test_what_is_read_is_written_so_that_it_reads_the_same():
    rng, read = Random(1), Counter()
    notations = [(game.notation.read_move, game.notation.write_move) for game in GAMES.values()]
    for _ in range(5000 * TIMES):
        text = rng.choice(["", "play ", "attack ", "take "]) + noise(rng)
        for reader, writer in [(read_cards, write_cards), *notations]:
            if found := read_or_none(reader, text):
                assert reader(writer(found)) == found
                read[reader] += 1
    assert len(read) == 3 and min(read.values()) > 5


def test_files():
    rng, texts, read = Random(2), sample_texts(), 0
    for _ in range(500 * TIMES):
        text = rng.choice(texts)
        cut = garbled(text, rng).encode("utf-16", "surrogatepass")[: rng.randrange(3000)]
        table = damaged(tomllib.loads(text), rng)
        for reader, content in ((loads, garbled(text, rng)), (loads, cut), (from_data, table)):
            try:
                record = checked(reader(content))
            except PangamesError as error:
                str(error).encode()
                continue
            assert story(record)["steps"] and loads(dumps(record)).states == record.states
            read += 1
    assert read > 50


def messages(game):
    settings = {"game": game, "seats": [{"name": "Ada"}, {"level": "easy"}], "word": "cat"}
    yield (new := {"to": "play", "do": "new", "seed": 1, "settings": settings})
    reply = answer(new)
    while reply["computer"]:
        reply = answer({"to": "play", "do": "computer", "save": reply["save"]})
    playing = {"to": "play", "save": reply["save"]}
    yield from ({**playing, "do": do} for do in ("resume", "undo", "give-up", "next", "reveal"))
    yield {**playing, "do": "move", "text": "take 3"}
    cards = reply["frame"]["controls"]["cards"]
    yield {**playing, "do": "move", "button": "play", "cards": cards[:1], "targets": []}
    file = (ROOT / "tests/data/deals/legal/panjpar-four-of-a-kind.toml").read_text()
    yield {"to": "play", "do": "play-on", "file": file, "moves": 1, "level": "easy"}
    yield (review := {"to": "review", "file": file})
    yield answer(review)["again"]


@pytest.mark.parametrize("game", GAMES)
def test_messages(game):
    rng, samples = Random(3), list(messages(game))
    samples += [
        {**sample, "to": part} for sample in samples[:2] for part in Replies.__annotations__
    ]
    errors = [
        "error" in json.loads(answer_json(json.dumps(damaged(rng.choice(samples), rng))))
        for _ in range(1000 * TIMES)
    ]
    assert 0 < sum(errors) < len(errors)
    assert all("error" in answer_json(text) for text in ("", "{", "[" * 100_000, "1" * 5000))


@pytest.mark.parametrize("key", ["file", "language"])
def test_a_message_that_is_nested_nearly_as_deep_as_python_allows_is_refused(key):
    for depth in range(sys.getrecursionlimit() - 100, sys.getrecursionlimit()):
        nested = "[" * depth + "]" * depth
        assert (
            json.loads(answer_json(f'{{"to": "review", "{key}": {nested}}}'))["id"] == "unreadable"
        )
