"""How long a new puzzle takes in Chromium, in the site's own worker.

    python -m bench.puzzles [--puzzles 20]

A puzzle is timed from the first request to the reply with its table. The first of Pan's also
unpacks the solved positions. The processor time is that of the whole tab, and is the figure to
trust on a busy machine.
"""

import argparse
from random import Random
from typing import Any

from pangames._dealfile import Record, dumps
from pangames._games import GAMES
from pangames._lessons.puzzle import GRADES
from pangames._teaching.game import AnyGame

from .browser_moves import TimedWorker, print_row, timed_worker

# As the page does, it asks again if a search finds nothing. Gives the puzzle, or null.
NEW_PUZZLE = """async (request) => {
    let { puzzle } = await ask(request);
    while (!puzzle && request.do === "fresh")
        ({ puzzle } = await ask({ ...request, seed: (request.seed += 1000) }));
    if (puzzle) await ask({ do: "puzzle", file: puzzle.file });
    return puzzle;
}"""


def _beginners_deal(game: AnyGame, rng: Random) -> str:
    deal = Record(game, ("A", "B"), game.rules.deal(rng, 2, 0, game.read_house({})))
    while deal.turn is not None:
        memory = game.knowledge.memory(deal.states[-1], deal.turn)
        deal = deal.then(game.computer.advise(memory, "easy", rng).move)
    return dumps(deal)


def _measure(worker: TimedWorker, game: AnyGame, puzzles: int) -> None:
    request: dict[str, Any]
    for grade, name in GRADES.items():
        seen, times, as_asked = list[int](), [], 0
        for seed in range(puzzles):
            request = {"to": "puzzle", "do": "fresh", "game": game.id, "grade": grade}
            puzzle, seconds = worker.timed(NEW_PUZZLE, request | {"seed": seed, "seen": seen})
            as_asked += puzzle["grade"] == name and puzzle["key"] not in seen
            seen.append(puzzle["key"])
            times.append(seconds)
        print_row(f"{game.name}, {str(name).lower()}", as_asked, times)
    files = [_beginners_deal(game, Random(seed)) for seed in range(puzzles)]
    found = [worker.timed(NEW_PUZZLE, {"to": "puzzle", "do": "mistake", "file": f}) for f in files]
    hits = sum(bool(puzzle) for puzzle, _ in found)
    print_row(f"{game.name}, a beginner's deal", hits, [seconds for _, seconds in found])


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the search for a puzzle in Chromium.")
    parser.add_argument("--puzzles", type=int, default=20, help="of each kind")
    puzzles = parser.parse_args().puzzles
    with timed_worker("a puzzle", "puzzle", "found") as worker:
        for game in GAMES.values():
            _measure(worker, game, puzzles)


if __name__ == "__main__":
    main()
