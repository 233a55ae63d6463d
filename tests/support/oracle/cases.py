"""What the two oracles share. They import nothing from pangames, and a card is its code.

A case is a sentence, its opposite if it has one, and the truth of the first: True, False, `PARTLY`
(neither sentence is true) or `NOT_ARISEN` (both are errors).
"""

from typing import NamedTuple

PARTLY, NOT_ARISEN = "partly", "not arisen"
INDICES = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
NAMES = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
PLAYERS = ["Ada", "Ben", "Cem", "Dot", "Eve", "Fay"]


class Case(NamedTuple):
    sentence: str
    opposite: str | None
    truth: bool | str
    broken: frozenset | None = None  # for a move: the rules that it breaks


def rank(card):
    return INDICES.index(card[:-1])


def the(cards):
    return " and ".join(f"the {card}" for card in cards)


def some(many, of_rank):
    name = NAMES[of_rank]
    if many == 1:
        return f"an {name}" if name in ("eight", "ace") else f"a {name}"
    return f"{NAMES[many - 2]} {'sixes' if name == 'six' else name + 's'}"


def unanimous(truths):
    truths = set(truths)
    return truths.pop() if len(truths) == 1 else PARTLY


def does(who, verb, rest, truth):
    return Case(f"{who} {verb}s {rest}".strip(), f"{who} does not {verb} {rest}".strip(), truth)


def is_(what, rest, truth):
    return Case(f"{what} is {rest}", f"{what} is not {rest}", truth)


def may(who, rest, truth):
    return Case(f"{who} may {rest}", f"{who} may not {rest}", truth)


def may_move(who, rest, *tries):
    """Each try is the set of rules that one of the moves meant would break."""
    case = may(who, rest, unanimous(not broken for broken in tries))
    return case._replace(broken=frozenset(set.intersection(*tries)))


def only_if(arisen, cases):
    return [case if arisen else case._replace(truth=NOT_ARISEN, broken=None) for case in cases]


def descriptions(actual, pack, rng, *, among=False, counts=True):
    """Ways to speak of some cards, each with its truth. ``among``: it need not name them all."""
    if counts:
        yield "nothing", not actual
        for n in (len(actual), len(actual) + 1):
            yield f"{n} cards", n == len(actual)
    near = list(dict.fromkeys([*actual, *rng.sample(pack, 2)]))
    for cards in (actual, rng.sample(near, 1), rng.sample(near, 2)):
        if not 0 < len(cards) < 9:
            continue
        whole = among or len(cards) == len(actual)
        ranks = [rank(card) for card in cards]
        by_rank = {r: [*map(rank, actual)].count(r) >= ranks.count(r) for r in ranks}
        for words, truth in (
            (the(cards), unanimous(card in actual for card in cards)),
            (" and ".join(some(ranks.count(r), r) for r in by_rank), unanimous(by_rank.values())),
        ):
            yield words, PARTLY if truth is True and not whole else truth


def result_cases(names, *, in_question, over, winner, loser):
    yield Case("the deal goes on", None, not over)
    yield is_("the deal", "over", over)
    cases = [is_("the deal", "a draw", over and loser is None)]
    for seat, who in enumerate(names):
        cases += [does(who, "win", "", seat == winner), does(who, "lose", "", seat == loser)]
    yield from only_if(in_question, cases)
