"""How strong each level of the computer player is, and how long it thinks.

    python -m bench.strength pan
    python -m bench.strength pan --levels hard medium medium medium
    python -m bench.strength panjpar --levels hard medium --deals 100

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

from pangames._engine.cards import pick
from pangames._engine.errors import PangamesError
from pangames._engine.fields import House
from pangames._engine.game import GameMove, GameState
from pangames._games import GAMES
from pangames._teaching.advice import LEVELS
from pangames._teaching.game import AnyGame

TWO_PLAYERS = [("easy", "random"), ("medium", "easy"), ("hard", "medium")]
FOUR_PLAYERS = [("hard", *["medium"] * 3), ("hard", *["easy"] * 3)]
LONGEST_DEAL = 10_000


@dataclass
class Tally:
    """The deals of the player who is measured. A win is a deal that another player lost."""

    results: Counter[str] = field(default_factory=Counter)  # won, lost, tied or unfinished
    lengths: list[int] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)  # of CPU, for each of the player's moves

    @property
    def decided(self) -> int:
        return self.results["won"] + self.results["lost"]


def wilson_interval(hits: int, trials: int, z: float = 1.96) -> tuple[float, float]:
    """The 95% interval of a proportion."""
    middle = (hits + z * z / 2) / (trials + z * z)
    spread = z * (hits * (trials - hits) / trials + z * z / 4) ** 0.5 / (trials + z * z)
    return max(0.0, middle - spread), min(1.0, middle + spread)


def share(hits: int, trials: int) -> str:
    if not trials:
        return "none"
    low, high = wilson_interval(hits, trials)
    return f"{hits / trials:.1%} ({low:.1%} to {high:.1%})"


def choose(game: AnyGame, state: GameState, seat: int, level: str, rng: Random) -> GameMove:
    if level == "random":
        return pick(game.rules.moves(state), rng)
    return game.computer.advise(game.knowledge.memory(state, seat), level, rng).move


def measure(game: AnyGame, levels: Sequence[str], deals: int, seed: int, house: House) -> Tally:
    tally, players = Tally(), len(levels)
    for number in range(deals):
        shuffle, measured = divmod(number, players)
        shuffler = Random(f"{seed} cards {shuffle}")
        state = game.rules.deal(shuffler, players, shuffle % players, house)
        rng, length = Random(f"{seed} play {number}"), 0
        while (seat := game.rules.to_move(state)) is not None and length < LONGEST_DEAL:
            started = process_time()
            move = choose(game, state, seat, levels[(seat - measured) % players], rng)
            if seat == measured:
                tally.seconds.append(process_time() - started)
            state, length = game.rules.apply(state, move), length + 1
        tally.lengths.append(length)
        if (outcome := game.rules.outcome(state)) is None:
            tally.results["unfinished"] += 1
        elif outcome.loser is None:
            tally.results["tied"] += 1
        else:
            tally.results["lost" if outcome.loser == measured else "won"] += 1
    return tally


def report(levels: Sequence[str], tally: Tally) -> str:
    results, deals = tally.results, len(tally.lengths)
    shown = "won" if len(levels) == 2 else "lost"
    unfinished = f"; {results['unfinished']} unfinished" if results["unfinished"] else ""
    return (
        f"{levels[0]} against {', '.join(levels[1:])}: {deals} deals\n"
        f"  {shown} {results[shown]} of {tally.decided} decided: "
        f"{share(results[shown], tally.decided)}; an even share is {1 / len(levels):.0%}\n"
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
        "--levels",
        nargs="+",
        choices=["random", *LEVELS],
        help="one line-up only: the player to measure, then the others",
    )
    parser.add_argument("--house", default="", help="as in a deal file: 'take = \"exactly-three\"'")
    args = parser.parse_args()
    game = GAMES[args.game]
    if args.levels and len(args.levels) not in game.players:
        parser.error(f"{game.name} is not played by {len(args.levels)}")
    if args.deals < 1:
        parser.error("--deals must be 1 or more")
    try:
        house = game.read_house(tomllib.loads(f"rules = {{{args.house}}}")["rules"])
    except (PangamesError, tomllib.TOMLDecodeError) as error:
        parser.error(f"--house: {error}")
    defaults = [levels for levels in (*TWO_PLAYERS, *FOUR_PLAYERS) if len(levels) in game.players]
    for levels in [args.levels] if args.levels else defaults:
        print(report(levels, measure(game, levels, args.deals, args.seed, house)), flush=True)


if __name__ == "__main__":
    main()
