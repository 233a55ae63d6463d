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
from pangames._games.panjpar.computer import habits, masks, outlook, weights
from pangames._games.panjpar.computer.outlook import STAGES, Outlook
from pangames._games.panjpar.computer.playout import Referee, draw_up

EXPLORE = 0.08
TRACE = 0.5  # the share of a position's target that comes from beyond the next position
RIDGE = 8.0
CARD_TRAITS = {masks.mask([card], "s"): outlook.card_traits(card) for card in PACK}
WIDTH = len(outlook.card_traits(PACK[0])) + len(outlook.shape_traits(0, 0, True))
Floats = NDArray[np.float64]


def traits(hand: int, attacking: bool) -> list[int]:
    cards = [[0] * len(CARD_TRAITS[1]), *(CARD_TRAITS[card] for card in masks.each(hand))]
    shape = outlook.shape_traits(hand.bit_count(), masks.pairs_in(hand), attacking)
    return [*map(sum, zip(*cards, strict=True)), *shape]


def deal(outlooks: list[Outlook] | None, rng: Random) -> list[tuple[int, list[int], float]]:
    """For each battle: its stage, the first seat's traits less the second's, and the target."""
    start = rules.deal(rng, 0)
    hands, seat = [masks.mask(hand, start.trump) for hand in start.hands], 0
    stock = [masks.mask([card], start.trump) for card in reversed(start.stock)]
    seen = []
    while stock:
        stage, hand, other = outlook.stage(len(stock)), hands[seat], hands[1 - seat]
        attack = habits.steady_attack(hand, other.bit_count(), True)
        if rng.random() < EXPLORE:
            attack = pick(habits.weakest_attacks(hand, other.bit_count()), rng)
        if rng.random() < EXPLORE:
            tried = sum(card for card in masks.each(attack) if rng.random() < 0.5)
            gone = habits.beat_in_turn(tried, other)
        elif outlooks:
            gone = outlooks[stage].defence(attack, other)
        else:
            gone = habits.steady_defence(attack, other, True)
        hands[seat], hands[1 - seat] = hand ^ attack, (other | attack) ^ gone
        following = seat if attack & ~gone else 1 - seat
        seen.append((stage, *hands, following))
        hands[seat], hands[1 - seat] = draw_up(hands[seat], stock), draw_up(hands[1 - seat], stock)
        seat = following
    result = Referee().ending(hands[seat], hands[1 - seat]) / outlook.CERTAIN
    target, rows = 1 - result if seat else result, []
    for stage, first, second, seat in reversed(seen):
        both = zip(traits(first, seat == 0), traits(second, seat == 1), strict=True)
        rows.append((stage, [a - b for a, b in both], target))
        if outlooks:
            lead = outlooks[stage].score(first, seat == 0) - outlooks[stage].score(
                second, seat == 1
            )
            target = TRACE * target + (1 - TRACE) * outlook.chance(lead) / outlook.CERTAIN
    return rows


def fit(rows: Floats, targets: Floats) -> Floats:
    """Logistic regression, by Newton's method."""
    found = np.zeros(WIDTH)
    for _ in range(6):
        chances = 1 / (1 + np.exp(-rows @ found))
        curve = (rows.T * (chances * (1 - chances))) @ rows + RIDGE * np.eye(WIDTH)
        found += np.linalg.solve(curve, rows.T @ (targets - chances) - RIDGE * found)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--deals", type=int, default=10000, help="in each round")
    options = parser.parse_args()
    rng, outlooks, learned = Random(1), None, np.zeros((len(STAGES), WIDTH))
    for done in range(options.rounds):
        rows = [row for _ in range(options.deals) for row in deal(outlooks, rng)]
        stages, seen, targets = (np.array(column, float) for column in zip(*rows, strict=True))
        fits = np.array([fit(seen[stages == s], targets[stages == s]) for s in range(len(STAGES))])
        learned = (learned + fits) / 2 if done else fits
        whole = [[round(1000 * weight) for weight in stage] for stage in learned.tolist()]
        outlooks = [Outlook(stage) for stage in whole]
        print(f"round {done + 1}", *whole, sep="\n", flush=True)
    lines = "".join(f"    {tuple(stage)},\n" for stage in whole)
    Path(weights.__file__).write_text(
        '"""Made by `python -m bench.panjpar_weights`: a row a stage, as `outlook` reads them."""'
        f"\n\n# ruff: noqa: E501\n# fmt: off\nWEIGHTS = (\n{lines})\n",
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
