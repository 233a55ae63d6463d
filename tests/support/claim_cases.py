"""The oracles' cases, each with the context in which the engine is to judge it."""

from random import Random

from pangames._dealfile import from_data
from pangames._teaching.claims import ClaimContext
from tests.support.deals import every_house
from tests.support.oracle import pan, panjpar

ORACLES = {"panjpar": (panjpar, 20), "pan": (pan, 36)}  # with the number of deals


def cases_of(game):
    oracle, deals = ORACLES[game.id]
    for house in every_house(game)[::5]:
        at = ClaimContext(game, house)
        yield from ((case, at, house) for case in oracle.general_cases(Random(0), house))
    for seed in range(deals):
        rng = Random(seed)
        line = [oracle.Deal(rng, seed)]
        while not line[-1].over and len(line) < 30:
            line.append(line[-1].after(rng.choice(line[-1].moves())))
        record = from_data(line[-1].file)
        for made, deal in enumerate(line):
            if made < 3 or made > len(line) - 3 or made % 10 == 0:
                at = record.upto(made).context()
                yield from ((case, at, deal.file) for case in deal.cases(rng))
