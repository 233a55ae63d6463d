"""What a learner with each mistake would answer, written apart from the engine's drills.

`ALLOWS` says whether they think a move legal, or None where their mistake has no bearing on it.
`EXPECTS` says whether they think a claim true of the position that a question leads to.
"""

from collections import Counter

from pangames._games.pan.rules import OPENER, Play, Take
from pangames._games.panjpar.rules import Attack, Defend


def shapes(*wanted, legal):
    """About attacks with so many cards of each rank: "21" is a pair and an odd card."""

    def belief(state, move):
        ranks = Counter(card.rank for card in move.cards) if isinstance(move, Attack) else Counter()
        return legal if "".join(str(n) for _, n in ranks.most_common()) in wanted else None

    return belief


def answers(test, *, legal):
    def belief(state, move):
        pairs = move.pairs if isinstance(move, Defend) else ()
        return legal if any(test(card, answer, state) for card, answer in pairs) else None

    return belief


def plays(test, *, legal):
    def belief(state, move):
        on_a_pile = isinstance(move, Play) and state.pile and len({c.rank for c in move.cards}) == 1
        return legal if on_a_pile and test(move.cards, state.pile[-1], state) else None

    return belief


def takes(belief):
    return lambda state, move: belief(move.count, state) if isinstance(move, Take) else None


def is_run(move):
    ranks = sorted(card.rank for card in move.cards) if isinstance(move, Attack) else []
    return len(ranks) > 2 and ranks == list(range(ranks[0], ranks[0] + len(ranks)))


def defender_has(state, suit):
    return any(card.suit == suit for card in state.hands[1 - state.attacker])


def ace_against_trump(state, move):
    over = answers(lambda c, a, s: a.rank == 14 and c.suit == s.trump, legal=True)
    under = answers(lambda c, a, s: c.rank == 14 and a.suit == s.trump, legal=False)
    return over(state, move) or under(state, move)


def ten_against_jack(state, move):
    ranks = (move.cards[0].rank, state.pile[-1].rank) if isinstance(move, Play) else ()
    return {(10, 11): True, (11, 10): False}.get(ranks)


def can_play(state):
    return any(card.rank >= state.pile[-1].rank for card in state.hands[state.turn])


def holds_four(state, rank):
    return sum(card.rank == rank for card in state.hands[state.turn]) == 4


ALLOWS = {
    "even-attack": shapes("2", "22", "4", legal=True),
    "any-three": shapes("111", legal=True),
    "run": lambda state, move: is_run(move) or None,
    "no-triple": shapes("3", legal=False),
    "triple-in-five": shapes("311", legal=True),
    "no-four-in-five": shapes("41", legal=False),
    "no-limit": shapes("21", "3", "221", "32", "41", legal=True),
    "higher-other-suit": answers(lambda c, a, s: a.rank > c.rank, legal=True),
    "equal-rank": answers(lambda c, a, s: a.rank == c.rank, legal=True),
    "ace-beats-trump": ace_against_trump,
    "any-trump": answers(lambda c, a, s: a.suit == s.trump, legal=True),
    "must-follow": answers(
        lambda c, a, s: a.suit != c.suit and defender_has(s, c.suit), legal=False
    ),
    "must-beat": lambda s, move: False if move == Defend() and defender_has(s, s.trump) else None,
    "suits-matter": plays(lambda cards, top, s: cards[0].suit != top.suit, legal=False),
    "ten-over-jack": ten_against_jack,
    "any-nine": lambda s, move: (not s.pile and move.cards[0].rank == OPENER.rank) or None,
    "must-be-higher": plays(lambda cards, top, s: cards[0].rank == top.rank, legal=False),
    "pairs": plays(lambda cards, top, s: len(cards) == 2 and cards[0].rank >= top.rank, legal=True),
    "triple-on-lower": plays(lambda cards, top, s: len(cards) == 3 and cards[0] > top, legal=True),
    "four-on-anything": plays(lambda cards, top, s: len(cards) == 4, legal=True),
    "four-whole": plays(
        lambda cards, top, s: len(cards) < 4 and holds_four(s, cards[0].rank), legal=False
    ),
    "only-when-stuck": takes(lambda n, state: False if can_play(state) else None),
    "take-one": takes(lambda n, state: n == 1),
    "take-all": takes(lambda n, state: False if n < len(state.pile) - 1 else None),
    "take-opener": takes(lambda n, state: n == len(state.pile) or None),
    "pass": takes(lambda n, state: n == 0 or None),
}


def kind(*kinds):
    return lambda claim, at: claim.kind in kinds


def of(seat, *kinds):
    return lambda claim, at: claim.kind in kinds and claim.seat == seat(at)


def attacker(at):
    return at.before.attacker


def defender(at):
    return 1 - at.before.attacker


def has_its_colour(claim, at):
    return claim.kind == "trump" and (claim.suit in "dh") == (at.move.colour == "red")


EXPECTS = {
    "pick-up-all": lambda c, at: c.kind == "picks-up" and c.numbers == (len(at.before.attack),),
    "alternate": of(defender, "attacks-next"),
    "defender-first": lambda c, at: (
        of(defender, "draws-first")(c, at) or of(attacker, "draws-trump")(c, at)
    ),
    "discard": lambda claim, at: claim.kind == "holds" and claim.numbers == (5,),
    "swap-trump": kind("may-swap"),
    "trump-stays": kind("trump-stays"),
    "early-win": lambda c, at: c.kind == "wins" and not at.before.hands[c.seat],
    "last-card-beaten": of(defender, "wins"),
    "guess-suit": of(defender, "attacks-first"),  # a colour alone has not named the suit
    "guess-sets-trump": has_its_colour,
    "count-stock": kind("may-count-stock"),
    "draw-scores": kind("both-score", "scores"),
    "dealer-starts": kind("starts"),  # the prompt names the dealer, who is among the options
    "again-after-take": kind("plays-again"),
    "first-out-ends": kind("over"),
    "no-last-turn": kind("loses"),
    "everyone-letter": kind("all-letters"),
    "always-shed": lambda claim, at: claim.kind == "forces-win" and bool(claim.cards),
}
# An ace that has cleared the pile lets any card follow it.
ALLOWS["ace-clears"] = plays(lambda cards, top, s: len(cards) == 1 and top.rank == 14, legal=True)


def move_in_claim(claim, state):
    """The move that a claim says may be made, if it is of that kind."""
    if claim.kind == "may-take":
        return Take(claim.number)
    if claim.kind == "may-take-all":
        return Take(len(state.pile))
    return Take(0) if claim.kind == "may-pass" else None
