"""Pan played from the text of its rules, and what is true at each point of a deal."""

from collections import Counter
from copy import deepcopy
from itertools import combinations, product

from tests.support.oracle.cases import (
    INDICES,
    PARTLY,
    PLAYERS,
    SUITS,
    Case,
    descriptions,
    does,
    is_,
    may,
    may_move,
    only_if,
    rank,
    result_cases,
    some,
    the,
)

PACK = [index + suit for index in INDICES[7:] for suit in SUITS]
NINE = rank("9h")
HOUSES = [
    {"take": take, "triples": triples, "last_turn": last_turn, "repetition": repetition}
    for take, triples, last_turn, repetition in product(
        ("three-or-more", "exactly-three"), ("same-rank", "any", "nines-only"), *[(True, False)] * 2
    )
]
SPADES = ("plain", "back", "back-after-play")


def play_breaks(cards, top, house):
    ranks = {rank(card) for card in cards}
    broken = {"set"} if len(ranks) > 1 or len(cards) not in (1, 3, 4) else set()
    if top is None:
        return broken | ({"opening"} if "9h" not in cards or len(cards) == 3 else set())
    fits = {"same-rank": {rank(top)}, "any": ranks, "nines-only": {NINE}}[house["triples"]]
    if len(cards) == 3 and len(ranks) == 1 and ranks != fits:
        broken.add("triple")
    return broken | ({"rank"} if min(ranks) < rank(top) else set())


def takes(pile, house):
    above = len(pile[1:])
    if above < 3:
        return [above] if above else []
    return [3] if house["take"] == "exactly-three" else [*range(3, above + 1)]


def moves(hand, pile, house):
    """A move is the cards played, or the number taken."""
    groups = [[card for card in hand if rank(card) == r] for r in sorted({*map(rank, hand)})]
    sets = [cards for group in groups for n in (1, 3, 4) for cards in combinations(group, n)]
    top = pile[-1] if pile else None
    return [cards for cards in sets if not play_breaks(cards, top, house)] + takes(pile, house)


def moved(hand, pile, move):
    if isinstance(move, int):
        return (*hand, *pile[-move:]), pile[:-move]
    laid = sorted(move, key=lambda card: card != "9h")  # otherwise as they were named
    return tuple(card for card in hand if card not in move), (*pile, *laid)


def winning_positions(start, seat, house):
    """For two players, with no `repetition`: grown backwards from the ends that ``seat`` wins."""
    onward, won, waiting = {}, set(), [start]
    while waiting:
        if (position := waiting.pop()) in onward:
            continue
        hands, pile, turn = position
        onward[position] = []
        for move in moves(hands[turn], pile, house):
            hand, left = moved(hands[turn], pile, move)
            then = tuple(tuple(sorted(hand)) if n == turn else hands[n] for n in (0, 1))
            if then[1 - turn] and (hand or house["last_turn"]):
                waiting.append((then, left, 1 - turn))
                onward[position].append(waiting[-1])
            else:
                onward[position].append("won" if then[1 - seat] else "not won")
    won.add("won")
    while grown := {
        position
        for position, after in onward.items()
        if position not in won and (any if position[2] == seat else all)(p in won for p in after)
    }:
        won |= grown
    return won, onward[start]


class Deal:
    def __init__(self, rng, seed):
        """Every third deal is whole, and the others are endings."""
        self.house, players = HOUSES[seed * 7 % len(HOUSES)], 2 + seed // 3 % 3
        self.house = self.house | {"spades": SPADES[(seed + seed // 3 + seed // 9) % 3]}
        self.names, self.pile = PLAYERS[:players], ("9h",) if seed % 3 else ()
        left = [card for card in PACK if card not in self.pile]
        cards = rng.sample(left, players * (seed % 3) + seed % 2 if self.pile else len(PACK))
        self.hands = [tuple(cards[seat::players]) for seat in range(players)]
        self.first = self.turn = 0 if self.pile else cards.index("9h") % players
        self.file = {
            "game": "pan",
            "players": self.names,
            "hands": [" ".join(hand) for hand in self.hands],
            "pile": " ".join(self.pile),
            "house_rules": self.house,
            "moves": [],
        }
        self.over, self.loser, self.last = False, None, None
        self.stood = Counter([self.position])

    @property
    def position(self):
        return self.turn, *(tuple(sorted(map(rank, hand))) for hand in self.hands)

    @property
    def holders(self):
        return [seat for seat, hand in enumerate(self.hands) if hand]

    def moves(self):
        """Where spades may send the turn back, a set may have any of its cards on top."""
        found = moves(self.hands[self.turn], self.pile, self.house)
        if self.house["spades"] == "plain":
            return found
        sets = [move for move in found if not isinstance(move, int)]
        return found + [(*cards[n:], *cards[:n]) for cards in sets for n in range(1, len(cards))]

    def after(self, move):
        then, seat = deepcopy(self), self.turn
        then.hands[seat], then.pile = moved(self.hands[seat], self.pile, move)
        taking = isinstance(move, int)
        then.file["moves"].append(f"take {move}" if taking else "play " + " ".join(move))
        was_last_turn = len(self.holders) == 1
        then.last = (seat, self.pile[-move:] if taking else (), self.pile, was_last_turn)
        later = [holder for holder in then.holders if holder > seat] + then.holders
        sends_back = ["back"] if taking else ["back", "back-after-play"]
        if then.pile[-1].endswith("s") and self.house["spades"] in sends_back:
            later = (then.holders + [holder for holder in then.holders if holder < seat])[::-1]
        then.turn = later[0] if later else None
        then.stood[then.position] += 1
        if was_last_turn or (len(then.holders) == 1 and not self.house["last_turn"]):
            then.over, then.loser = True, then.turn
        elif self.house["repetition"] and then.stood[then.position] == 3:
            then.over = True
        then.turn = None if then.over else then.turn
        return then

    def cases(self, rng):
        ending = self.over or not all(self.hands)
        winner = 1 - self.loser if self.loser is not None and len(self.names) == 2 else None
        yield from result_cases(
            self.names, in_question=ending, over=self.over, winner=winner, loser=self.loser
        )
        seat = rng.choice([*range(len(self.names)), self.turn or 0])
        who, (mover, taken, pile, was_last_turn) = self.names[seat], self.last or (0, (), (), False)
        last_turn = (
            PARTLY if was_last_turn and seat == mover else [self.turn] == self.holders == [seat]
        )
        yield from only_if(
            ending,
            [
                Case("nobody gets a letter", None, self.loser is None),
                Case("everyone gets a letter", None, False),
                does(who, "get", "a letter", seat == self.loser),
                does(who, "get", "a last turn", last_turn),
            ],
        )
        for words, truth in descriptions(self.hands[seat], PACK, rng, among=True):
            yield does(who, "hold", words, truth)
        for words, truth in descriptions(self.pile, PACK, rng):
            yield Case(f"the pile holds {words}", None, truth)
        tops = descriptions(self.pile[-1:], PACK, rng, counts=False)
        yield from only_if(self.pile, [is_(words, "on top", truth) for words, truth in tops])
        yield from only_if(pile, [is_("the pile", "cleared", self.pile == ("9h",))])
        yield does(who, "start", "", seat == self.first)
        yield does(who, "play", "next", seat == self.turn)
        yield is_(who, "out", not self.hands[seat])
        took = descriptions(taken if seat == mover else (), PACK, rng)
        again = does(who, "play", "again", seat == self.turn and (seat == mover or PARTLY))
        yield from only_if(self.last, [again, *(does(who, "take", *told) for told in took)])
        yield from self._of_a_move(seat, who, rng)
        if len(self.names) == 2 and seat == self.turn and len(sum(self.hands, self.pile)) < 7:
            yield from self._of_best_play(seat, who)

    def _of_a_move(self, seat, who, rng):
        hand, due = self.hands[seat], seat == self.turn
        near = [*hand, *rng.sample(PACK, 1), "8h"]
        alike = [card for card in near if rank(card) == rank(near[0])]
        for cards in (rng.sample(near, 1), rng.sample(near, 2), alike, alike[:3]):
            own = len(set(cards)) == len(cards) and set(cards) <= set(hand)
            broken = play_breaks(cards, self.pile[-1] if self.pile else None, self.house)
            broken |= set() if own else {"own-cards"}
            yield may_move(who, f"play {the(cards)}", broken if due else {"turn"})
        amounts = {"pass": 0, "take the whole pile": len(self.pile)}
        for words, n in (amounts | {f"take {n}": n for n in range(1, 6)}).items():
            broken = set() if n in takes(self.pile, self.house) else {"take"}
            yield may_move(who, words, (broken if self.pile else {"opening"}) if due else {"turn"})
        taking = {isinstance(move, int) for move in self.moves()} if due else set()
        yield Case(f"{who} must play", None, taking == {False})
        yield Case(f"{who} must take", None, taking == {True})

    def _of_best_play(self, seat, who):
        if max(self.stood.values()) > 1 or len(self.stood) > 3:
            return  # a repetition may be near
        hands = tuple(tuple(sorted(hand)) for hand in self.hands)
        won, onward = winning_positions((hands, self.pile, seat), seat, self.house)
        yield may(who, "force a win", any(position in won for position in onward))
        for move, then in zip(moves(hands[seat], self.pile, self.house), onward, strict=True):
            way = f"taking {move} cards" if isinstance(move, int) else f"playing {the(move)}"
            yield may(who, f"force a win by {way}", then in won)


def general_cases(rng, house):
    """Those that need no deal."""
    yield Case("the cards go round clockwise", None, True)
    for card in ("9h", rng.choice(PACK)):
        yield Case(the([card]), None, card == "9h")
        yield Case(f"whoever holds the {card} starts", None, card == "9h")
    for n in (*range(6), 24):
        yield Case(f"the pack has {n} cards", None, n == 24)
        losing = PARTLY if n > 3 else n == 3
        yield Case(f"{n} letters lose the game", f"{n} letters do not lose the game", losing)
    for players, each in product(range(1, 8), (4, 5, 6, 8, 12, 24)):
        dealt = f"{players} players get {each} cards each"
        yield Case(dealt, None, 2 <= players <= 6 and players * each == 24)
        yield Case(f"{dealt}, and the dealer one fewer", None, (players, each) == (5, 5))
    for low, high in combinations(range(NINE - 2, NINE + 2), 2):
        truth = low >= NINE or (high >= NINE and PARTLY)
        yield is_(f"{some(1, low)} and {some(2, high)}", "in the pack", truth)
    for played, many in product(range(NINE, NINE + 3), range(1, 5)):
        cards = [INDICES[played] + suit for suit in "cdsh"]
        either = [play_breaks(way, None, house) for way in (cards[:many], cards[-many:])]
        yield may_move(some(many, played), "start the pile", *either)
        for top in ("9h", "10h", "Jh"):
            if top not in cards[:many]:
                broken, onto = play_breaks(cards[:many], top, house), some(1, rank(top))
                yield may_move(some(many, played), f"go on {onto}", broken)
                words = the(cards[:many])
                yield Case(
                    f"{words} go on the {top}", f"{words} do not go on the {top}", not broken
                )
    yield may("the 9h", "go on a nine", PARTLY)
