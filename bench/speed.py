"""Random playouts through each library's public API, in moves a second.

    pip install -r bench/requirements.txt
    python -m bench.speed

Every contender deals, lists the legal moves, picks one at random and plays it, to the end of the
game. They take turns in short rounds, timed by CPU, so that a busy machine slows all alike.
"""

import argparse
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time

import chess
import pyspiel
from rlcard.games.uno.game import UnoGame

import pangames

BASELINE = "RLCard UNO"


def pangames_playout(game: str, rng: Random) -> int:
    deal, moves = pangames.deal(game, seed=rng.getrandbits(32)), 0
    while deal.turn is not None:
        deal.play(rng.choice(deal.moves()))
        moves += 1
    return moves


def uno(game: UnoGame, rng: Random) -> int:
    state, moves = game.init_game()[0], 0
    while not game.is_over():
        state, _ = game.step(rng.choice(state["legal_actions"]))
        moves += 1
    return moves


def python_chess(rng: Random) -> int:
    board = chess.Board()
    while not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return len(board.move_stack)


def crazy_eights(game: pyspiel.Game, rng: Random) -> int:
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        moves += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return moves


def rate(playout: Callable[[Random], int], rng: Random, seconds: float) -> float:
    moves, start = 0, process_time()
    while (spent := process_time() - start) < seconds:
        moves += playout(rng)
    return moves / spent


def main() -> None:
    parser = argparse.ArgumentParser(description="Random playouts, in moves a second.")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=1.0, help="for each contender in a round")
    args = parser.parse_args()
    contenders: dict[str, Callable[[Random], int]] = {
        "pangames Panjpar": partial(pangames_playout, "panjpar"),
        "pangames Pan": partial(pangames_playout, "pan"),
        BASELINE: partial(uno, UnoGame()),
        "python-chess": python_chess,
        "OpenSpiel crazy_eights": partial(crazy_eights, pyspiel.load_game("crazy_eights")),
    }
    rng = Random(0)
    rounds = [
        {name: rate(playout, rng, args.seconds) for name, playout in contenders.items()}
        for _ in range(args.rounds)
    ]
    for name in contenders:
        ratios = sorted(rates[name] / rates[BASELINE] for rates in rounds)
        print(
            f"{name:24}{median(rates[name] for rates in rounds):9,.0f} moves/s"
            f"{median(ratios):7.2f}x RLCard ({ratios[0]:.2f} to {ratios[-1]:.2f})"
        )


if __name__ == "__main__":
    main()
