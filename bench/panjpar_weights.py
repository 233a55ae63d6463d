"""Learn the weights of Panjpar's hard level from its own play: python -m bench.panjpar_weights

Each round plays deals with the last round's weights and some moves at random, solves their
endgames, and fits a logistic model of the result to the positions after each battle.
"""

import argparse
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from pangames._engine.cards import PACK, pick
from pangames._games.panjpar import rules
from pangames._games.panjpar.computer import hand_model, heuristics, masks, weights
from pangames._games.panjpar.computer.hand_model import STAGES, HandModel
from pangames._games.panjpar.computer.playout import Playout, refill

RANDOM_MOVE_RATE = 0.08
TD_LAMBDA = 0.5  # the share of a position's target that comes from beyond the next position
RIDGE_PENALTY = 8.0
CARD_FEATURES = {masks.mask([card], "s"): hand_model.card_features(card) for card in PACK}
FEATURE_COUNT = len(hand_model.card_features(PACK[0])) + len(hand_model.shape_features(0, 0, True))
Floats = NDArray[np.float64]


def features(hand: int, attacking: bool) -> list[int]:
    cards = [
        [0] * len(CARD_FEATURES[1]),
        *(CARD_FEATURES[card] for card in masks.single_cards(hand)),
    ]
    shape = hand_model.shape_features(hand.bit_count(), masks.pairs_in(hand), attacking)
    return [*map(sum, zip(*cards, strict=True)), *shape]


def self_play(models: list[HandModel] | None, rng: Random) -> list[tuple[int, list[int], float]]:
    """For each battle: its stage, the first seat's features less the second's, and the target."""
    start = rules.deal(rng, 2, 0, {})
    hands, seat = [masks.mask(hand, start.trump) for hand in start.hands], 0
    stock = [masks.mask([card], start.trump) for card in reversed(start.stock)]
    seen = []
    while stock:
        stage, hand, other = hand_model.stage(len(stock)), hands[seat], hands[1 - seat]
        attack = heuristics.basic_attack(hand, other.bit_count(), True)
        if rng.random() < RANDOM_MOVE_RATE:
            attack = pick(heuristics.weakest_attacks(hand, other.bit_count()), rng)
        if rng.random() < RANDOM_MOVE_RATE:
            tried = sum(card for card in masks.single_cards(attack) if rng.random() < 0.5)
            defence = heuristics.beat_in_turn(tried, other)
        elif models:
            defence = models[stage].best_defence(attack, other)
        else:
            defence = heuristics.basic_defence(attack, other, True)
        hands[seat], hands[1 - seat] = hand ^ attack, (other | attack) ^ defence
        following = seat if attack & ~defence else 1 - seat
        seen.append((stage, *hands, following))
        hands[seat], hands[1 - seat] = refill(hands[seat], stock), refill(hands[1 - seat], stock)
        seat = following
    result = Playout().from_empty_stock(hands[seat], hands[1 - seat]) / hand_model.CERTAIN
    target, rows = 1 - result if seat else result, []
    for stage, first, second, seat in reversed(seen):
        both = zip(features(first, seat == 0), features(second, seat == 1), strict=True)
        rows.append((stage, [a - b for a, b in both], target))
        if models:
            model = models[stage]
            lead = model.score(first, seat == 0) - model.score(second, seat == 1)
            target = (
                TD_LAMBDA * target
                + (1 - TD_LAMBDA) * hand_model.win_chance(lead) / hand_model.CERTAIN
            )
    return rows


def fit(rows: Floats, targets: Floats) -> Floats:
    """Logistic regression, by Newton's method."""
    found = np.zeros(FEATURE_COUNT)
    for _ in range(6):
        chances = 1 / (1 + np.exp(-rows @ found))
        curve = (rows.T * (chances * (1 - chances))) @ rows + RIDGE_PENALTY * np.eye(FEATURE_COUNT)
        found += np.linalg.solve(curve, rows.T @ (targets - chances) - RIDGE_PENALTY * found)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--deals", type=int, default=10000, help="in each round")
    options = parser.parse_args()
    rng, models, learned = Random(1), None, np.zeros((len(STAGES), FEATURE_COUNT))
    for done in range(options.rounds):
        rows = [row for _ in range(options.deals) for row in self_play(models, rng)]
        stages, seen, targets = (np.array(column, float) for column in zip(*rows, strict=True))
        fits = np.array([fit(seen[stages == s], targets[stages == s]) for s in range(len(STAGES))])
        learned = (learned + fits) / 2 if done else fits
        whole = [[round(1000 * weight) for weight in stage] for stage in learned.tolist()]
        models = [HandModel(stage) for stage in whole]
        print(f"round {done + 1}", *whole, sep="\n", flush=True)
    lines = "".join(f"    {tuple(stage)},\n" for stage in whole)
    Path(weights.__file__).write_text(
        '"""Made by `python -m bench.panjpar_weights`: a row a stage, for `hand_model`."""'
        f"\n\n# ruff: noqa: E501\n# fmt: off\nWEIGHTS = (\n{lines})\n",
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
