"""Panjpar played from the text of its rules, and what is true at each point of a deal."""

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
    the,
    unanimous,
)

PACK = [index + suit for index in INDICES for suit in SUITS]
SHAPES = {1: [[1]], 3: [[1, 2], [3]], 5: [[1, 2, 2], [2, 3], [1, 4]]}
NAMES = PLAYERS[:2]


def beats(answer, card, trump):
    return rank(answer) > rank(card) if answer[-1] == card[-1] else answer[-1] == trump


def attack_breaks(cards, defender_holds):
    ranks = [rank(card) for card in cards]
    broken = {"attack-limit"} if len(cards) > defender_holds else set()
    if len(cards) not in SHAPES:
        return broken | {"attack-size"}
    shaped = sorted(map(ranks.count, set(ranks))) in SHAPES[len(cards)]
    return broken if shaped else broken | {"attack-shape"}


class Deal:
    def __init__(self, rng, seed):
        """Every fourth deal is whole, and the others are endings."""
        each, size = [(5, 52), (3, 6), (5, 13), (1, 2)][seed % 4]
        cards = rng.sample(PACK if size == len(PACK) else PACK[-20:], size)
        self.hands, self.stock = [cards[:each], cards[each : 2 * each]], cards[2 * each :]
        self.trump = cards[-1][-1]
        self.first = self.attacker = rng.randrange(2)
        self.attack, self.on_show, self.aside, self.battle = [], [], [], None
        self.file = {
            "game": "panjpar",
            "players": NAMES,
            "hands": [" ".join(hand) for hand in self.hands],
            "stock": " ".join(self.stock),
            "trump": self.trump,
            "turn": NAMES[self.first],
            "moves": [],
        }
        self.ran_out = False

    @property
    def over(self):
        return not (self.attack or self.stock or all(self.hands))

    @property
    def winner(self):
        return self.hands.index([]) if self.over and any(self.hands) else None

    @property
    def turn(self):
        return None if self.over else 1 - self.attacker if self.attack else self.attacker

    def moves(self):
        hand, other = self.hands[self.turn], self.hands[1 - self.turn]
        if not self.attack:
            tries = [cards for size in SHAPES for cards in combinations(hand[:8], size)]
            return [cards for cards in tries if not attack_breaks(cards, len(other))]
        answers = [[None, *(a for a in hand if beats(a, c, self.trump))][:4] for c in self.attack]
        return [m for m in product(*answers) if all(m.count(a) == 1 for a in m if a)]

    def after(self, move):
        """A move is an attack's cards, or for each of them an answer or None."""
        then, seat = deepcopy(self), self.turn
        then.hands[seat] = [card for card in self.hands[seat] if card not in move]
        if not self.attack:
            then.attack, then.battle, then.ran_out = list(move), None, not then.hands[seat]
            then.file["moves"].append("attack " + " ".join(move))
            return then
        pairs = [(card, answer) for card, answer in zip(self.attack, move, strict=True) if answer]
        picked = [card for card, answer in zip(self.attack, move, strict=True) if not answer]
        then.hands[seat] += picked
        then.ran_out = not all(then.hands)
        drew = {0: [], 1: []}
        for drawer in (self.attacker, seat):
            while len(then.hands[drawer]) < 5 and then.stock:
                drew[drawer].append(then.stock.pop(0))
                then.hands[drawer].append(drew[drawer][-1])
        then.attack, then.on_show, then.attacker = [], picked, self.attacker if picked else seat
        then.aside += [card for pair in pairs for card in pair]
        then.battle = (self.attacker, pairs, drew, self.stock)
        beaten = ", ".join(f"{card} with {answer}" for card, answer in pairs)
        then.file["moves"].append(f"beat {beaten}" if pairs else "pick up")
        return then

    def won_by(self, seat):
        if self.over:
            return self.winner == seat
        return (any if self.turn == seat else all)(self.after(m).won_by(seat) for m in self.moves())

    def breaks(self, seat, cards, *, attacking):
        if seat != self.turn or attacking == bool(self.attack):
            return {"turn"}
        own = len(set(cards)) == len(cards) and set(cards) <= set(self.hands[seat])
        return set() if own else {"own-cards"}

    def cases(self, rng):
        ending = self.over or self.ran_out
        loser = None if self.winner is None else 1 - self.winner
        yield from result_cases(
            NAMES, in_question=ending, over=self.over, winner=self.winner, loser=loser
        )
        scores = [does(who, "score", "a point", n == self.winner) for n, who in enumerate(NAMES)]
        scores.append(Case("nobody scores", None, self.winner is None))
        yield from only_if(ending, [*scores, Case("both players score", None, False)])
        suit = rng.choice([*SUITS])
        yield Case(f"{SUITS[suit]} are trump", f"{SUITS[suit]} are not trump", suit == self.trump)
        answer, card = rng.sample(PACK, 2)
        yield does(the([answer]), "beat", the([card]), beats(answer, card, self.trump))
        yield is_("the stock", "gone", not self.stock)
        for words, truth in descriptions(self.stock, PACK, rng):
            yield Case(f"the stock holds {words}", None, truth)
        just_drawn = self.battle and self.battle[3]
        for words, truth in descriptions(self.stock[-1:], PACK, rng, counts=False):
            case = is_("the face-up card", words, truth if self.stock else PARTLY)
            yield from only_if(self.stock or just_drawn, [case])
        seat = rng.randrange(2)
        for part in (self._of_a_player, self._of_a_move, self._of_the_last_battle):
            yield from part(seat, NAMES[seat], rng)
        small = not self.stock and len(self.hands[0] + self.hands[1]) < 7
        if small and not self.over and not self.attack[1:]:
            yield from self._of_best_play()

    def _of_a_player(self, seat, who, rng):
        for words, truth in descriptions(self.hands[seat], PACK, rng, among=True):
            yield does(who, "hold", words, truth)
        shown = [card for card in self.hands[1 - seat] if card in self.on_show]
        in_sight = self.hands[seat] + shown + self.attack + self.stock[-1:]
        for words, truth in descriptions(in_sight, PACK, rng, among=True, counts=False):
            yield may(who, f"see {words}", truth)
        yield does(who, "attack", "first", seat == self.first)
        yield from only_if(not self.attack, [does(who, "attack", "next", seat == self.turn)])
        for words, truth in descriptions(self.attack, PACK, rng, counts=False):
            case = does(who, "attack", f"with {words}", seat == self.attacker and truth)
            yield from only_if(self.attack, [case])
        yield may(who, "count the other hand", True)
        if len(self.hands[0] + self.hands[1]) < 12:
            yield from only_if(self.stock, [may(who, "swap a card for the face-up trump", False)])
        heap = len(self.hands[0] + self.hands[1] + self.stock + self.attack) < len(PACK)
        yield from only_if(heap and self.stock[2:], [may(who, "count the stock", False)])
        looking = may(who, "look through the set-aside cards", False)
        yield from only_if(heap and self.stock[1:], [looking])

    def _of_a_move(self, seat, who, rng):
        near = self.hands[seat] + rng.sample(PACK, 1)
        for size in (1, 2, 3, 5):
            cards = rng.sample(near * (1 if near[size - 1 :] else 5), size)
            broken = self.breaks(seat, cards, attacking=True)
            if broken != {"turn"}:
                broken |= attack_breaks(cards, len(self.hands[1 - seat]))
            case = may_move(who, f"attack with {the(cards)}", broken)
            yield case._replace(broken=None) if len(set(cards)) < size else case  # it has no shape
        card = rng.choice([*self.attack, *self.attack, rng.choice(PACK)])
        for answers in (rng.sample(near, 1), rng.sample(near * 2, 2)):
            tries = [self.breaks(seat, [answer], attacking=False) for answer in answers]
            for answer, broken in zip(answers, tries, strict=True):
                if broken != {"turn"} and not beats(answer, card, self.trump):
                    broken.add("beat")
            case = may_move(who, f"beat the {card} with {the(answers)}", *tries)
            yield from only_if(card in self.attack, [case])
        picking = may_move(who, "pick it up", self.breaks(seat, [], attacking=False))
        yield from only_if(self.attack, [picking, Case(f"{who} must beat it", None, False)])

    def _of_best_play(self):
        seat, who = self.turn, NAMES[self.turn]
        for move in self.moves():
            way = f"beating it with the {move[0]}" if move[0] else "picking it up"
            way = way if self.attack else f"attacking with {the(move)}"
            yield may(who, f"force a win by {way}", self.after(move).won_by(seat))

    def _of_the_last_battle(self, seat, who, rng):
        attacker, pairs, drew, stock = self.battle or (0, [], {0: [], 1: []}, [])
        again = seat == self.turn and (seat == attacker or PARTLY)
        cases = [does(who, "attack", "again", again)]
        cases.append(Case("nobody draws", None, stock == self.stock))
        for card, answer in [*pairs, *(pair[::-1] for pair in pairs), rng.sample(PACK, 2)]:
            beaten = seat != attacker and (card, answer) in pairs
            cases.append(does(who, "beat", f"the {card} with the {answer}", beaten))
        picked = self.on_show if seat != attacker else []
        for verb, rest, actual in (("pick", "up ", picked), ("draw", "", drew[seat])):
            for words, truth in descriptions(actual, PACK, rng):
                cases.append(does(who, verb, rest + words, truth))
        cases += [does(who, "discard", *told) for told in descriptions([], PACK, rng)]
        gone = [card for pair in pairs for card in pair]
        earlier = [card for card in self.aside if card not in gone]
        for words, truth in descriptions(gone, PACK, rng):
            stale = any(f"the {card}" in words for card in earlier)
            cases.append(is_(words, "set aside", PARTLY if stale else truth))
        yield from only_if(self.battle, cases)
        first = attacker if drew[attacker] else 1 - attacker
        yield from only_if(drew[first], [does(who, "draw", "first", seat == first)])
        drawing = does(who, "draw", "the face-up trump", any(c in drew[seat] for c in stock[-1:]))
        nobody = Case("nobody draws the face-up trump", None, bool(self.stock))
        yield from only_if(stock, [drawing, nobody])


def general_cases(rng, _house):
    """Those that need no deal."""
    for n in (*range(13), 41, 42, 52):
        yield Case(f"each player is dealt {n} cards", None, n == 5)
        yield Case(f"the stock starts with {n} cards", None, n == 42)
        yield Case(f"the pack has {n} cards", None, n == 52)
        yield Case(f"after {n} cards, the next is turned up for trump", None, n == 10)
        yield Case(f"{n} points win the match", None, n == 3)
        yield may("a match", f"be played to {n}", n in (1, 3, 5))
    for n, m in product(range(1, 7), repeat=2):
        yield may("a match", f"be played to {n} or {m}", unanimous([n in SHAPES, m in SHAPES]))
        sizes = [[size for size in SHAPES if size <= holds] for holds in (n, m)]
        for size in range(1, 6):
            faces = f"a defender with {n} or {m} cards faces"
            yield Case(f"{faces} at most {size}", None, sizes[0][-1] == sizes[1][-1] == size)
            yield Case(f"{faces} only {size}", None, sizes[0] == sizes[1] == [size])
    for _ in range(150):
        cards, holds = rng.sample(PACK[-12:], rng.randint(1, 6)), rng.randint(1, 6)
        words = "-".join(card[:-1] for card in cards) if cards[1:] else the(cards)
        yield is_(words, "a legal attack", not attack_breaks(cards, 52))
        yield may_move(words, f"attack a hand of {holds}", attack_breaks(cards, holds))
        (card, *answers), trump = rng.sample(PACK[-12:], rng.randint(2, 3)), rng.choice([*SUITS])
        for when, trumps in ((f" when {SUITS[trump]} are trump", trump), ("", SUITS)):
            truth = unanimous(beats(one, card, suit) for one in answers for suit in trumps)
            case = does(the(answers), "beat", the([card]) + when, truth)
            yield case._replace(broken=frozenset(["beat"] * (truth is False)))
