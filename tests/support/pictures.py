"""Reads English against a scene, knowing only the frames and none of the code that wrote either."""

import re

from pangames._engine.cards import NUMBERS
from pangames._teaching.text import plain

RANKS = [*NUMBERS[2:11], "jack", "queen", "king", "ace"]
FACES = [*map(str, range(2, 11)), *"JQKA"]
SUITS = {"club": "c", "diamond": "d", "heart": "h", "spade": "s"}
CARD = "(?:10|[2-9JQKA])[cdhs]"
CARDS = rf"the {CARD}(?:(?:,| and| or)(?: the)? {CARD}\b(?! with))*"
WHO = r"\b([Yy]ou|Player \d|Amir|Hassan|Ola|Jan|Ewa|Piotr)"
MANY = rf"(\d+|{'|'.join(NUMBERS)})"
RANK = f"({'|'.join(RANKS)})"
CHECKS = []


def written(text):
    """With each card as its code."""
    return "".join(p["card"] if isinstance(p, dict) and "card" in p else plain([p]) for p in text)


def many(word):
    return int(word) if word.isdigit() else NUMBERS.index(word.lower())


def cards_in(words):
    return set(re.findall(rf"\b{CARD}\b", words))


def height(card):
    return FACES.index(card[:-1])


class Picture:
    def __init__(self, scene):
        self.scene, self.zones = scene, {zone["id"]: zone for zone in scene["zones"]}
        self.mine = scene["hands"][0]["cards"]
        self.pile = self.zones.get("pile", {}).get("cards")
        self.battle = self.zones.get("battle", {}).get("cards")
        self.covers = self.zones.get("battle", {}).get("covers", {})
        self.stock = self.zones.get("stock", {})
        self.trump = self.stock.get("suit") or "".join(c[-1] for c in self.stock.get("cards", ()))
        places = scene["hands"] + scene["zones"]
        self.face_up = {c for place in places for c in place["cards"]} | {*self.covers.values()}

    def hand(self, who):
        if who.lower() == "you":
            return self.scene["hands"][0]
        return next(hand for hand in self.scene["hands"] if hand["name"] == who)

    def size(self, who):
        return len(self.hand(who)["cards"]) + self.hand(who)["hidden"]

    def beats(self, answer, card):
        same = answer[-1] == card[-1]
        return height(answer) > height(card) if same else answer[-1] == self.trump

    def answers(self, who, card):
        return [one for one in self.hand(who)["cards"] if self.beats(one, card)]

    def held(self, rank):
        return sum(height(card) == RANKS.index(rank) for card in self.mine)

    def trumps(self):
        return [card for card in self.mine if card[-1] == self.trump]

    def holds_sets(self, words):
        sets = re.findall(f"(a pair of|three|all four) {RANK}", words)
        return all(self.held(rank) == {"a pair of": 2, "three": 3}.get(n, 4) for n, rank in sets)


def means(pattern, test):
    CHECKS.append((re.compile(pattern), test))


def _laid(at, words):
    pairs = re.findall(f"({CARD}) with the ({CARD})", words)
    return pairs and all(at.covers.get(card) == answer for card, answer in pairs)


def _could_beat(at, words):
    offers = [re.findall(CARD, offer) for offer in words.split(";")]
    return all(
        card in at.battle and set(answers) <= set(at.answers("you", card))
        for card, *answers in offers
    )


def _heights(at, words):
    found = [RANKS.index(rank) for rank in re.findall(rf"\b{RANK}s?\b", words)]
    return found if set(found) <= set(map(height, at.mine)) else [None]


means(
    rf"{WHO} (?:still |only )?holds? (?:only )?{MANY}(?: cards?\b|[.,])",
    lambda at, who, n: at.size(who) == many(n),
)
means(
    rf"{WHO} picks? up ({CARDS}) and now holds? {MANY}",
    lambda at, who, cards, n: (
        at.size(who) == many(n) and cards_in(cards) <= set(at.hand(who)["cards"])
    ),
)
means(
    rf"{WHO} (?:keeps? all|stays? at|already ha(?:s|ve)) {MANY}",
    lambda at, who, n: at.size(who) == many(n),
)
means(rf"{WHO} (?:attacked, and so )?draws? [^.]*back to five", lambda at, who: at.size(who) == 5)
means(
    rf"[Yy]ou (?:attacked, and so draw first:|draw) ({CARDS})",
    lambda at, cards: cards_in(cards) <= set(at.mine),
)
means(
    rf"{WHO} attacks? with ([^.]*)\.",
    lambda at, who, cards: at.hand(who)["tag"] == "attacking" and cards_in(cards) <= set(at.battle),
)
means(rf"{WHO} (?:beats?|trumps?) (the {CARD} with [^.]*)", lambda at, who, words: _laid(at, words))
means(r"[Yy]ou can beat (the [^.]*)", _could_beat)
means(
    rf"{WHO} can beat it|({CARD}) would beat it",
    lambda at, who, card: (
        at.answers(who, at.battle[0]) if who else card in at.answers("you", at.battle[0])
    ),
)
means(
    rf"{WHO} ha(?:s|ve) (?:no answer to|nothing that beats) ({CARDS})",
    lambda at, who, cards: not any(at.answers(who, c) for c in cards_in(cards)),
)
means(
    "Nothing in your hand beats (?:it|them)",
    lambda at: not any(at.answers("you", card) for card in at.battle),
)
means(rf"The ({CARD}) could have beaten", lambda at, card: card in at.face_up)
means(
    r"You have no (club|diamond|heart|spade)",
    lambda at, suit: not any(card[-1] == SUITS[suit] for card in at.mine),
)
means("You have no trump left", lambda at: not at.trumps())
means(rf"({CARD}) is your only trump", lambda at, card: at.trumps() == [card])
means(rf"you hold {MANY} trumps", lambda at, n: len(at.trumps()) == many(n))
means(
    "(?:With no pair in hand|You have no pair)",
    lambda at: len(set(map(height, at.mine))) == len(at.mine),
)
means(r"The (?:draw|pick-up|take) gives you ([^.]*)", lambda at, words: at.holds_sets(words))
means(
    r"(?i)(club|diamond|heart|spade)s (?:are|stay) trump",
    lambda at, suit: at.trump == SUITS[suit.lower()],
)
means(rf"({CARD}) lies face up", lambda at, card: at.stock["cards"] == [card])
means(rf"(?:turned up:|face-up card is) the ({CARD})", lambda at, card: at.stock["cards"] == [card])
means("(?i)(?<!when )(?<!until )the stock is gone", lambda at: not at.stock["backs"])
means("(?:while the stock lasts|The stock is shrinking)", lambda at: at.stock["backs"])
means(
    "(?:cards|hands) are dealt|pack is dealt",
    lambda at: all(hand["cards"] or hand["hidden"] for hand in at.scene["hands"]),
)
means("nothing is dealt", lambda at: not at.face_up)
means("still face up", lambda at: at.scene["hands"][1]["cards"])
means("turns face down", lambda at: not at.scene["hands"][1]["cards"])
means(
    r"That empties (your|\w+(?: \d)?)(?:'s)? hand",
    lambda at, who: not at.size("you" if who == "your" else who),
)
means(
    rf"That leaves {WHO} {MANY} cards? from going out",
    lambda at, who, n: at.size(who) == many(n) and not at.stock["backs"],
)
means(rf"the attack stays with {WHO}", lambda at, who: at.hand(who)["tag"] == "attacking")
means(rf"{WHO} attacks? (?:again\.|next, and)", lambda at, who: at.hand(who)["tag"] == "attacking")
means(
    rf"{WHO} (?:needs?|may play|could play|can attack|must start|must play) ",
    lambda at, who: at.hand(who)["active"],
)
means(rf"{WHO} wins? the deal", lambda at, who: at.hand(who)["tag"] == "winner")
means(rf"{WHO} loses? the deal", lambda at, who: at.hand(who)["tag"] == "loser")
means(rf"{WHO} (?:is|are) out, and safe", lambda at, who: not at.size(who))
means(
    rf"{WHO} (?:plays?|match(?:es)?|go(?:es)? up)[^.]*, and ha(?:s|ve) one card left",
    lambda at, who: at.size(who) == 1,
)
means(
    rf"{WHO} (?:plays?|match(?:es)? the {CARD} with|go(?:es)? up from the {CARD} to) the ({CARD})",
    lambda at, who, card: at.pile[-1] == card,
)
means(rf"(?:[Mm]atch(?:es)?|up from) the ({CARD})", lambda at, card: at.pile[-2] == card)
means(rf"(?:leaves|uncovering) the ({CARD})(?: on top|\.)", lambda at, card: at.pile[-1] == card)
means(rf"({CARD}) is on top", lambda at, card: at.pile[-1] == card)
means(
    rf"[Yy]ou (?:could have played, but choose to )?take ({CARDS})",
    lambda at, cards: cards_in(cards) <= set(at.mine),
)
means(
    rf"needs an? {RANK}(?: or higher)?(?: to |\.)",
    lambda at, rank: height(at.pile[-1]) == RANKS.index(rank),
)
means("You have nothing to go on", lambda at: max(map(height, at.mine)) < height(at.pile[-1]))
means("You have no ace left", lambda at: not at.held("ace"))
means(
    r"That shuts out your ([^.]*)",
    lambda at, words: all(n < height(at.pile[-1]) for n in _heights(at, words)),
)
means(
    r"low enough for your ([^.]*)",
    lambda at, words: all(n >= height(at.pile[-1]) for n in _heights(at, words)),
)
means("There is nothing to take", lambda at: len(at.pile) == 1)


def untrue(words, scene):
    """The phrases that the scene contradicts, and the patterns that were found at all."""
    at, false, found = Picture(scene), [], set()
    for pattern, test in CHECKS:
        for match in pattern.finditer(words):
            found.add(pattern.pattern)
            if not test(at, *match.groups()):
                false.append(match[0])
    return false, found
