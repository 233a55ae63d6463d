"""The figures of Pan's strategy chapter that are exact, from the tablebase."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import comb, prod

from pangames._games.pan.computer import tablebase
from pangames._games.pan.computer.counts import ACE, NINE, ONE, WHOLE_PACK, CountState, count_of
from pangames._games.pan.computer.distances import value_of
from pangames._games.pan.rules import HouseRules
from tests.support.figures.files import Figures, percent, plot

DEFAULT = HouseRules()
RESULTS = ("win", "draw", "loss")  # from best to worst
ACES = ("None", "One", "Two", "Three", "All four")


def move_results(state: CountState, house: HouseRules = DEFAULT) -> dict[int, int]:
    """For each move, the place of its result in RESULTS."""
    distances = tablebase.move_distances(state, house)
    return {move: RESULTS.index(value_of(distance)) for move, distance in distances.items()}


def openings() -> Iterator[tuple[CountState, int]]:
    """Each deal for two by its ranks, from the seat with the nine of hearts, and how many it is."""
    for numbers in product(range(5), repeat=6):
        if sum(numbers) == 12 and numbers[NINE]:
            hand = sum(number * one for number, one in zip(numbers, ONE, strict=True))
            ways = comb(3, numbers[NINE] - 1) * prod(comb(4, number) for number in numbers[1:])
            yield CountState((hand, WHOLE_PACK - hand), 0), ways


def opener_results(name: str) -> Counter[str]:
    found: Counter[str] = Counter()
    for state, ways in openings():
        found[RESULTS[min(move_results(state, tablebase.SOLVED[name]).values())]] += ways
    return found


def longest(name: str) -> int:
    """The greatest distance in a file, which is one of those with the file's highest bit set."""
    entries = tablebase.load(name)
    marked = [(at, bits) for at, bits in enumerate(entries[-tablebase.BIT_BYTES :]) if bits]
    places = [8 * at + n for at, bits in marked for n in range(8) if bits >> n & 1]
    return max(tablebase.distance_at(entries, at) for at in places)


def exact_figures() -> Figures:
    default, strict = map(opener_results, ("three-or-more", "exactly-three"))
    by_aces: dict[str, Counter[str]] = {label: Counter() for label in ACES}
    nines: Counter[str] = Counter()
    for state, ways in openings():
        moves = move_results(state)
        best, aces = min(moves.values()), count_of(state.hands[0], ACE)
        by_aces[ACES[aces]][RESULTS[best]] += ways
        by_aces[ACES[4 - aces]][RESULTS[2 - best]] += ways
        if 4 in moves:
            nines["all" if moves[4] < moves[1] else "one" if moves[1] < moves[4] else ""] += ways
    series = {"win": "Win", "draw": "Tie", "loss": "Lose"}
    return {
        "deals": f"{default.total():,}",
        "positions": f"{tablebase.ENTRIES / 1e6:.1f} million",
        "longest": str(longest(tablebase.name_for(DEFAULT))),
        "opener-wins": percent(default["win"], default.total()),
        "opener-loses": percent(default["loss"], default.total()),
        "opener": plot(
            "If you start, and both play perfectly",
            series,
            {"This book's rules": default, "House rule: take exactly three": strict},
        ),
        "aces": plot(
            "Your result with perfect play, by how many aces you are dealt", series, by_aces
        ),
        "all-nines-better": percent(nines["all"], nines.total()),
        "one-nine-better": percent(nines["one"], nines.total()),
    }
