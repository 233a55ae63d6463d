"""Puzzles that the engine finds: a fresh one of some grade, or a mistake in the reader's deal."""

from random import Random, SystemRandom

from pangames._dealfile import dumps, loads
from pangames._engine.errors import RefusedError, UnreadableError
from pangames._engine.fields import choose
from pangames._games import game_named
from pangames._language import tr
from pangames._lessons.puzzle import GRADES, task
from pangames._lessons.puzzle_search import Candidate, PuzzleSearch
from pangames._lessons.puzzle_words import written
from pangames._teaching.text import parts

from .messages import FoundPuzzleReply, FreshPuzzleRequest, MistakePuzzleRequest


def answer(request: FreshPuzzleRequest | MistakePuzzleRequest) -> FoundPuzzleReply:
    found = _fresh(request) if request["do"] == "fresh" else _mistake(request)
    if found is None:
        return {"puzzle": None}
    record = written(found, own=request["do"] == "mistake")
    return {
        "puzzle": {
            "file": dumps(record),
            "title": record.title,
            "grade": str(GRADES[found.grade]),
            "key": found.key,
            "task": parts(task(record)),
        }
    }


def _fresh(request: FreshPuzzleRequest) -> Candidate | None:
    game = game_named(request["game"])
    if request["grade"] not in GRADES:
        raise UnreadableError(tr("grade: Give 1, 2 or 3."))
    if not game.ending:
        raise RefusedError(
            "no-fresh-puzzles", tr("{game} has no fresh puzzles.", game=game.shown_name)
        )
    seed = request.get("seed", SystemRandom().getrandbits(48))
    return PuzzleSearch(game, Random(seed)).fresh(request["grade"], request.get("seen", ()))


def _mistake(request: MistakePuzzleRequest) -> Candidate | None:
    deal = loads(request["file"])
    seat = choose("player", request["player"], deal.players) if "player" in request else deal.seat
    made = range(max(0, request.get("inherited", 0)), len(deal.entries))
    own = [index for index in made if deal.game.rules.to_move(deal.states[index]) == seat]
    return PuzzleSearch(deal.game, Random(0)).last_mistake(deal, own)
