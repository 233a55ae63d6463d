"""What each first move of a two-player ending is worth, without the computer player's searches.

A result is 1 for a win, 0 for a draw and -1 for a loss. Each function takes a deal file's data,
with the first player to move, and gives the result by move.
"""

from functools import cache
from itertools import combinations, product

from pangames._engine.cards import CARDS
from pangames._games.pan.computer import tablebase
from pangames._games.pan.computer.encoding import rank_counts
from pangames._games.pan.rules import HouseRules

from . import pan, panjpar


def pan_results(data):
    """From the solved table, which tests/games/pan/test_tablebase.py holds to the rules."""
    (mine, theirs), pile = (hand.split() for hand in data["hands"]), tuple(data["pile"].split())
    house, results = data["house_rules"], {}
    for move in pan.moves(mine, pile, house):
        left, then = pan.moved(mine, pile, move)
        if left:
            counts = (rank_counts(map(CARDS.get, hand)) for hand in (theirs, left))
            distance = tablebase.distance(*counts, HouseRules.of(house))
            result = 0 if not distance else 1 if distance % 2 else -1
        else:
            result = int(bool(pan.play_breaks(theirs, then[-1], house)))
        results[f"take {move}" if isinstance(move, int) else f"play {' '.join(move)}"] = result
    return results


def panjpar_results(data):
    """By trying everything."""
    trump = data["trump"][0]

    def attacks(hand, other):
        tries = (cards for size in panjpar.SHAPES for cards in combinations(sorted(hand), size))
        return [cards for cards in tries if not panjpar.attack_breaks(cards, len(other))]

    def defences(attack, hand):
        answers = [[None, *(a for a in hand if panjpar.beats(a, c, trump))] for c in attack]
        return [m for m in product(*answers) if all(m.count(a) == 1 for a in m if a)]

    def of_defence(attack, answers, hand, other):
        picked = {card for card, answer in zip(attack, answers, strict=True) if not answer}
        hand = hand.difference(answers) | picked
        return -between_battles(other, hand) if picked else between_battles(hand, other)

    def of_attack(attack, hand, other):
        left = hand.difference(attack)
        return -best(of_defence(attack, one, other, left) for one in defences(attack, other))

    @cache
    def between_battles(hand, other):
        if not hand or not other:
            return bool(other) - bool(hand)
        return best(of_attack(attack, hand, other) for attack in attacks(hand, other))

    mine, theirs = (frozenset(hand.split()) for hand in data["hands"])
    if not data["moves"]:
        return {f"attack {' '.join(a)}": of_attack(a, mine, theirs) for a in attacks(mine, theirs)}
    attack, results = data["moves"][0].split()[1:], {}
    for answers in defences(attack, mine):
        pairs = ", ".join(f"{c} with {a}" for c, a in zip(attack, answers, strict=True) if a)
        result = of_defence(attack, answers, mine, theirs.difference(attack))
        results[f"beat {pairs}" if pairs else "pick up"] = result
    return results


def best(results):
    most = -1
    for result in results:
        if (most := max(most, result)) == 1:
            break
    return most
