"""The widgets that play: a match, and a list of puzzles."""

from pathlib import Path
from typing import Any

from pangames._dealfile import Record, dumps
from pangames._dealfile.verifying import remark
from pangames._games import game_named
from pangames._lessons.puzzle import GRADES, prove_puzzle
from pangames._lessons.story import name_of, rule_notes
from pangames._live.match import PERSON, WORD
from pangames._live.play import play
from pangames._teaching.advice import LEVELS
from pangames._teaching.game import Game
from pangames._teaching.text import parts, plain, sentences

from .base import Widget
from .markup import sentence, table_text
from .reading import records_in
from .tabletop import house_options

MOST_SEATS = 4
COVERS = {"panjpar": "7c 7h Jd Js Ah", "pan": "9h 10s Qd Kc Ah"}


def options(game: Game) -> dict[str, Any]:
    """What may be chosen before a match. The first length and number of seats are the usual."""
    usual_house = game.notation.write_house(game.notation.read_house({}))
    return {
        "game": game.id,
        "name": game.name,
        "lengths": list(game.match_lengths),
        "seats": [n for n in game.players if n <= MOST_SEATS],
        "levels": [PERSON, *LEVELS],
        "house": house_options() if usual_house else None,
        "cover": COVERS[game.id].split(),
        "word": WORD if "letters" in game.rulebook else None,
    }


def play_widget(game: str) -> Widget:
    """In a notebook its ``state`` is ``{"save": ...}``, which either side may set."""
    chosen = game_named(game)
    text = f"Play {chosen.name} against the computer, or with friends on one device."
    html = f"<p>{text} The table needs JavaScript.</p>"
    return Widget("play", options(chosen), html=html, transcript=text)


def _puzzle(record: Record) -> dict[str, Any]:
    """With the engine's first reply, so that the table can be used before the engine loads."""
    puzzle, file = prove_puzzle(record), dumps(record)
    about = remark(record.game, record.about, record.position())
    return {
        "id": name_of(record.source),
        "title": record.title,
        "grade": GRADES[puzzle.grade],
        "task": parts(sentences(f"Play and {puzzle.goal}.", about)),
        "start": play({"do": "puzzle", "file": file, "seed": 0}) | {"rules": {}},
    }


def puzzles_widget(folder: str | Path) -> Widget:
    records = records_in(Path(folder))
    grades = list(GRADES.values())
    puzzles = sorted(map(_puzzle, records), key=lambda puzzle: grades.index(puzzle["grade"]))
    texts = [
        [
            f"{puzzle['title']} ({puzzle['grade'].lower()}). ",
            *table_text(puzzle["start"]["frame"]["steps"][-1]["scene"]),
            *puzzle["task"],
        ]
        for puzzle in puzzles
    ]
    items = "".join(f"<li>{sentence(text)}</li>" for text in texts)
    game = records[0].game
    return Widget(
        "puzzles",
        {"game": game.id, "rules": rule_notes(game), "puzzles": puzzles},
        html=f'<ol class="pg-transcript">{items}</ol>',
        transcript="\n".join(f"{n}. {plain(text)}" for n, text in enumerate(texts, start=1)),
    )
