"""Endless practice, and the reader's progress."""

from os import PathLike

from pangames._api.arguments import as_path
from pangames._games import game_named
from pangames._language import tr, using
from pangames._lessons.checking import load_folder
from pangames._lessons.ids import id_from_path
from pangames._lessons.practice_order import topics
from pangames._lessons.rule_notes import rule_notes
from pangames._teaching.advice import LEVELS
from pangames._teaching.game import AnyGame

from .base import Widget
from .data import PracticeData, ProgressData, Topic
from .house_rules import game_data
from .markup import needs_script


def practice(game: str) -> Widget:
    """Fresh questions without end, which come back to the rules that the reader misses."""
    chosen = game_named(game)
    return _widget(
        "practice", practice_data(chosen), tr("Practising {game}", game=chosen.shown_name)
    )


def progress(game: str, puzzles: str | PathLike[str] | None = None) -> Widget:
    """How well the reader knows each of the game's rules, their results and their finished deals.

    ``puzzles`` is a folder of the book's puzzles, to count those that are solved.
    """
    chosen = game_named(game)
    records = [] if puzzles is None else load_folder(as_path("puzzles", puzzles))
    with using("en"):
        tie = str(chosen.scoring.TIE)
    data: ProgressData = {
        **practice_data(chosen),
        "levels": list(LEVELS),
        "tie": tie,
        "puzzles": [id_from_path(record.source) for record in records],
    }
    return _widget("progress", data, tr("Your progress in {game}", game=chosen.shown_name))


def _topic(game: AnyGame, rule: str) -> Topic:
    needs = dict.fromkeys(drill.only_with for drill in game.drills.drills if drill.rule == rule)
    only_with = [] if None in needs else [dict([option]) for option in needs if option]
    return {"rule": rule, "only_with": only_with}


def practice_data(game: AnyGame) -> PracticeData:
    practised = [_topic(game, rule) for rule in topics(game)]
    return {**game_data(game), "topics": practised, "rules": rule_notes(game)}


def _widget(kind: str, data: PracticeData, what: str) -> Widget:
    rules = ", ".join(topic["rule"] for topic in data["topics"])
    html = needs_script(what, tr("The quizzes can be read and printed without it."))
    return Widget(kind, data, html=html, transcript=f"{what}: {rules}")
