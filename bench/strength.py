"""How strong each level of the computer player is, and how long it thinks.

    python -m bench.strength pan
    python -m bench.strength pan --table hard medium medium medium
    python -m bench.strength panjpar --table hard medium --deals 100

Every shuffle is played once from each seat, so the luck of the cards falls on all alike.
"""

import argparse
import tomllib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import median
from time import process_time
from typing import Any

from pangames._engine.cards import pick
from pangames._engine.errors import PangamesError
from pangames._games import GAMES
from pangames._teaching.advice import LEVELS
from pangames._teaching.game import Game, Move, State

LADDER = [("easy", "random"), ("medium", "easy"), ("hard", "medium")]
TABLES_OF_FOUR = [("hard", *["medium"] * 3), ("hard", *["easy"] * 3)]
LONGEST_DEAL = 10_000


@dataclass
class Tally:
    """The deals of the first player at a table. A win is a deal that another player lost."""

    results: Counter[str] = field(default_factory=Counter)  # won, lost, tied or unfinished
    lengths: list[int] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)  # of CPU, for each of the player's moves

    @property
    def decided(self) -> int:
        return self.results["won"] + self.results["lost"]


def wilson(hits: int, trials: int, z: float = 1.96) -> tuple[float, float]:
    """The 95% interval of a proportion."""
    middle = (hits + z * z / 2) / (trials + z * z)
    spread = z * (hits * (trials - hits) / trials + z * z / 4) ** 0.5 / (trials + z * z)
    return max(0.0, middle - spread), min(1.0, middle + spread)


def share(hits: int, trials: int) -> str:
    if not trials:
        return "none"
    low, high = wilson(hits, trials)
    return f"{hits / trials:.1%} ({low:.1%} to {high:.1%})"


def choose(game: Game, state: State, seat: int, level: str, rng: Random) -> Move:
    if level == "random":
        return pick(game.rules.moves(state), rng)
    return game.computer.advise(game.knowledge.memory(state, seat), level, rng).move


def measure(game: Game, table: Sequence[str], deals: int, seed: int, house: Any) -> Tally:
    tally, players = Tally(), len(table)
    for number in range(deals):
        shuffle, home = divmod(number, players)
        state = game.deal(Random(f"{seed} cards {shuffle}"), players, shuffle % players, house)
        rng, length = Random(f"{seed} play {number}"), 0
        while (seat := game.rules.to_move(state)) is not None and length < LONGEST_DEAL:
            started = process_time()
            move = choose(game, state, seat, table[(seat - home) % players], rng)
            if seat == home:
                tally.seconds.append(process_time() - started)
            state, length = game.rules.apply(state, move), length + 1
        tally.lengths.append(length)
        if (outcome := game.rules.outcome(state)) is None:
            tally.results["unfinished"] += 1
        elif outcome.loser is None:
            tally.results["tied"] += 1
        else:
            tally.results["lost" if outcome.loser == home else "won"] += 1
    return tally


def report(table: Sequence[str], tally: Tally) -> str:
    results, deals = tally.results, len(tally.lengths)
    told = "won" if len(table) == 2 else "lost"
    unfinished = f"; {results['unfinished']} unfinished" if results["unfinished"] else ""
    return (
        f"{table[0]} against {', '.join(table[1:])}: {deals} deals\n"
        f"  {told} {results[told]} of {tally.decided} decided: "
        f"{share(results[told], tally.decided)}; an even share is {1 / len(table):.0%}\n"
        f"  tied {results['tied']}: {share(results['tied'], deals)}{unfinished}\n"
        f"  moves a deal: median {median(tally.lengths):.0f}, most {max(tally.lengths)}\n"
        f"  CPU a move: median {median(tally.seconds) * 1000:.1f} ms, "
        f"worst {max(tally.seconds) * 1000:.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--table",
        nargs="+",
        choices=["random", *LEVELS],
        help="one table only: the player to measure, then the others",
    )
    parser.add_argument("--house", default="", help="as in a deal file: 'take = \"exactly-three\"'")
    args = parser.parse_args()
    game = GAMES[args.game]
    if args.table and len(args.table) not in game.players:
        parser.error(f"{game.name} is not played by {len(args.table)}")
    if args.deals < 1:
        parser.error("--deals must be 1 or more")
    try:
        house = game.notation.read_house(tomllib.loads(f"rules = {{{args.house}}}")["rules"])
    except (PangamesError, tomllib.TOMLDecodeError) as error:
        parser.error(f"--house: {error}")
    usual = [table for table in (*LADDER, *TABLES_OF_FOUR) if len(table) in game.players]
    for table in [args.table] if args.table else usual:
        print(report(table, measure(game, table, args.deals, args.seed, house)), flush=True)


if __name__ == "__main__":
    main()
