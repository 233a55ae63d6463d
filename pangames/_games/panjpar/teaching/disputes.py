"""The disputes of Panjpar. Each is settled by setting up a position and asking the rules."""

from dataclasses import replace
from itertools import product

from pangames._engine.cards import PACK, SUITS, Card, Cards, without
from pangames._teaching.card_words import ObjectionError
from pangames._teaching.disputes import (
    BACK,
    UNNAMED,
    Case,
    Dispute,
    Field,
    Group,
    Ruling,
    count_of,
    counts,
)
from pangames._teaching.phrases import grouped
from pangames._teaching.text import count, link, listed, number, people, sentences, the

from .. import knowledge, rules
from ..rules import HAND, Attack, Defend, State
from . import reasons

_ROLES = ("the attacker", "the defender")
_PLENTY = 2 * HAND + 1  # a stock that outlasts any draw
_STOCK_GONE = f"The stock is gone, so {link('draw-up', 'nobody draws')}."
_BOTH_HOLD = f"Both players hold cards, and {link('win', 'only an empty hand wins')}."


def _attack(case: Case) -> Ruling | str:
    if "cards" not in case.cards:
        return "Which cards are in the attack? Their suits do not matter."
    cards = tuple(card for group in grouped(case.cards["cards"]) for card in group)
    holds = count_of(case.values["defender"]) if "defender" in case.values else len(cards)
    if case.values.get("defender", "").endswith("up"):
        holds = max(holds, len(cards))
    state, move = State((cards, without(PACK, cards)[:holds]), (), "s", 0), Attack(cards)
    view, fault = knowledge.view(state, 0), next(rules.violations(state, move), None)
    facing = (Group("The defender", [BACK] * holds, layout="fan"),) * ("defender" in case.values)
    if fault:
        say = reasons.refuse(view, move, fault, people(_ROLES, None))
        picture = (Group("The attack", cards, faulty=fault.cards), *facing)
        return Ruling("no", "no", "No", say, (fault.rule,), picture)
    picture = (Group("The attack", cards, lit=len(cards)), *facing)
    ruling = Ruling("yes", "yes", "Yes", reasons.approve(view, move), ("attack-shape",), picture)
    if facing or len(cards) == 1:
        return ruling
    least = next(n for n in range(len(PACK)) if not any(rules.attack_violations(cards, n)))
    proviso = f"if the defender holds at least {count(least)}."
    return replace(ruling, proviso=proviso, rules=("attack-shape", "attack-limit"))


def _beat(case: Case) -> Ruling | str:
    if "card" not in case.cards:
        return "Which card attacked? Give its rank and its suit."
    if "answer" not in case.cards:
        return "Now the card that is meant to beat it."
    (card,), (answer,) = case.cards["card"], case.cards["answer"]
    trump = case.values.get("trump")
    trumps = [trump] if trump else list(SUITS)
    good = [suit for suit in trumps if rules.beats(answer, card, suit)]
    pair = Group("The battle", (card, answer), layout="cover")
    marker = (Group("Trump", suit=trump),) if trump else ()
    if good and good != trumps:
        proviso = f"only if {listed([SUITS[suit] for suit in good], 'or')} are trump."
        say = f"The suits differ, and then {link('beat', 'only a trump wins')}, whatever its rank."
        say += " Which suit is trump?"
        return Ruling("depends", "depends", "It depends", say, ("beat",), (pair,), proviso)
    # Where the trump was not given it makes no difference, so the words must not name one.
    named = trump or next(suit for suit in SUITS if suit != card.suit)
    proviso = "" if trump else "whichever suit is trump."
    if good:
        say = sentences(_wins(card, answer, named))
        return Ruling("yes", "yes", "Yes", say, ("beat",), (replace(pair, lit=1), *marker), proviso)
    say = reasons.why_not_beats(card, answer, named)
    return Ruling(
        "no", "no", "No", say, ("beat",), (replace(pair, faulty=(answer,)), *marker), proviso
    )


def _wins(card: Card, answer: Card, trump: str) -> str:
    if card.suit == answer.suit:
        return f"{the(answer)} beats {the(card)}: it is {link('beat', 'higher in the same suit')}."
    return f"{the(answer)} beats {the(card)}{reasons.why_beats(card, answer, trump)}."


def _battle(held: tuple[int, int], stock: int, *, complete: bool) -> State:
    """The position after a battle that left the attacker and the defender with so many cards."""
    card, answer = PACK[0], PACK[4]
    spare = without(PACK, [card, answer])
    kept: Cards = spare[HAND : HAND + held[1] - (not complete)]
    hands = (spare[: held[0]], (answer, *kept) if complete else kept)
    state = State(hands, spare[2 * HAND :][:stock], card.suit, 0, (card,))
    return rules.apply(state, Defend(((card, answer),) if complete else ()))


def _held(case: Case) -> tuple[int, int] | None:
    if "attacker" in case.values and "defender" in case.values:
        return count_of(case.values["attacker"]), count_of(case.values["defender"])
    return None


def _stock(case: Case) -> int:
    return count_of(case.values["stock"]) if "stock" in case.values else _PLENTY


def _drawn(held: tuple[int, int], after: State) -> list[int]:
    return [len(hand) - had for hand, had in zip(after.hands, held, strict=True)]


def _hands(held: tuple[int, int], after: State) -> tuple[Group, ...]:
    return tuple(
        Group(
            sentences(role) + (f" draws {drew}" if drew else ""),
            [BACK] * len(hand),
            lit=drew,
            layout="fan",
        )
        for role, hand, drew in zip(_ROLES, after.hands, _drawn(held, after), strict=True)
    )


def _draws(held: tuple[int, int], after: State, stock: int) -> str:
    if not stock:
        return _STOCK_GONE
    drawn = _drawn(held, after)
    if not any(drawn):
        return f"Both hold five cards or more, so {link('draw-up', 'nobody draws or discards')}."
    first, second = (
        f"takes {count(drew)}" if drew else "needs none" if had >= HAND else "finds none left"
        for drew, had in zip(drawn, held, strict=True)
    )
    say = f"The attacker {link('draw-up', 'draws first')}, and {first}. The defender {second}."
    if not drawn[0]:
        say = f"The attacker holds five or more, and {link('draw-up', 'needs none')}."
        say += f" The defender {second}."
    if after.stock:
        return say
    return f"{say} That ends the stock, and the face-up trump goes to {_ROLES[bool(drawn[1])]}."


def _ends(case: Case, *, complete: bool) -> list[State]:
    """Every position after the battle that fits what the referee has been told."""

    def counts_of(key: str, least: int, most: int) -> range:
        told = [count_of(case.values[key])] * 2 if key in case.values else [least, most]
        return range(told[0], told[1] + 1)

    hands = product(counts_of("attacker", 0, HAND), counts_of("defender", not complete, HAND))
    fitting = product(hands, counts_of("stock", 0, _PLENTY))
    return [_battle(held, stock, complete=complete) for held, stock in fitting]


def _uncounted_draws(case: Case) -> str:
    """What can be said of the draw before both hands have been counted."""
    if not _stock(case):
        return _STOCK_GONE
    lasts = "" if "stock" in case.values and _stock(case) >= 2 * HAND else " while the stock lasts"
    return (
        f"Before that, whoever holds fewer than five {link('draw-up', 'draws up to five')}{lasts},"
        " this battle's attacker first. Say what each holds, and the referee will count it out."
    )


def _last_card(*, complete: bool) -> tuple[Group, ...]:
    if complete:
        return (Group("Beaten, and set aside", [UNNAMED] * 2, layout="cover"),)
    return (Group("Picked up", [UNNAMED]),)


def _next(case: Case) -> Ruling | str:
    if "beaten" not in case.values:
        return "Did the defender beat every card?"
    complete, held = case.values["beaten"] == "all", _held(case)
    if not complete and case.values.get("defender") == "0":
        raise ObjectionError("A defender who has picked up a card holds at least that one.")
    after = _battle(held or (HAND, HAND), _stock(case), complete=complete)
    if held and rules.outcome(after):
        return _ended(held, after, _stock(case))
    changes = after.attacker == 1
    id_ = "attack-passes" if changes else "attack-stays"
    headline = "The defender attacks next" if changes else "The attacker goes again"
    why = "Every card was beaten" if complete else "A card was picked up"
    then = link("next-attacker", f"the attack {'changes sides' if changes else 'stays put'}")
    cited = ("draw-up", "next-attacker")
    if not held:
        ends = {bool(rules.outcome(end)) for end in _ends(case, complete=complete)}
        if False not in ends:
            return "That battle ended the deal. How many cards does the other player hold?"
        say = f"{why}, so {then}. {_uncounted_draws(case)}"
        proviso = "unless that battle ended the deal." if True in ends else ""
        return Ruling(id_, "plain", headline, say, cited, _last_card(complete=complete), proviso)
    first, second = (number(n) if n else "none" for n in _drawn(held, after))
    proviso = f"the attacker draws {first}, then the defender {second}"
    if not any(_drawn(held, after)):
        proviso = "nobody draws"
    elif "stock" not in case.values:
        proviso += ", if the stock lasts"
    say = f"{_draws(held, after, _stock(case))} {why}, so {then}."
    return Ruling(id_, "plain", headline, say, cited, _hands(held, after), f"{proviso}.")


def _ended(held: tuple[int, int], after: State, stock: int) -> Ruling:
    outcome, picture = rules.outcome(after), _hands(held, after)
    if outcome is None:
        say = f"A deal is {link('win', 'judged after the draw')}, and then both players hold cards."
        say = sentences(_draws(held, after, stock), say if any(_drawn(held, after)) else _BOTH_HOLD)
        return Ruling("goes-on", "plain", "Nobody yet", say, ("win",), picture, "the deal goes on.")
    if outcome.winner is None:
        say = f"The stock is gone and both hands are empty, which is {link('win', 'a draw')}."
        return Ruling(
            "draw", "plain", "It is a draw", say, ("win", "match"), picture, "nobody scores."
        )
    winner = _ROLES[outcome.winner]
    say = sentences(
        _draws(held, after, stock) if stock else "The stock is gone.",
        f"Only {winner} has no cards{' after that' * bool(stock)}, and {link('win', 'that wins')}.",
    )
    ours = bool(stock) and not any(held)
    id_ = ("attacker-wins", "defender-wins")[outcome.winner]
    return Ruling(id_, "plain", sentences(f"{winner} wins"), say, ("win",), picture, ours=ours)


def _result(case: Case) -> Ruling | str:
    held = _held(case)
    if not held:
        return "Once the battle is over, how many cards does each player hold?"
    if "stock" in case.values:
        return _ended(held, _battle(held, _stock(case), complete=True), _stock(case))
    ends = [_battle(held, stock, complete=True) for stock in range(_PLENTY + 1)]
    gone = _ended(held, ends[0], 0)
    if len({rules.outcome(end) for end in ends}) == 1:
        return replace(gone, say=_BOTH_HOLD)
    proviso = f"if the stock is gone, {gone.headline.lower()}."
    say = f"While the stock lasts, {link('win', 'an empty hand has not won')}: it has to draw."
    say += " How many cards are left in the stock?"
    return Ruling(
        "depends", "depends", "It depends", say, ("win", "draw-up"), gone.picture, proviso
    )


_AFTER_BATTLE = (
    Field("attacker", "The attacker’s cards, before drawing", options=counts(0, HAND)),
    Field("defender", "The defender’s cards, with any picked up", options=counts(0, HAND)),
    Field(
        "stock",
        "Cards in the stock, with the face-up trump",
        options=counts(0, _PLENTY) | {"0": "Gone", f"{_PLENTY}up": "Plenty"},
    ),
)

DISPUTES = (
    Dispute(
        "attack",
        "Is this attack legal?",
        (
            Field("cards", "The attack", "ranks", most=7, example="7 7 9"),
            Field("defender", "Cards that the defender holds (optional)", options=counts(1, HAND)),
        ),
        _attack,
    ),
    Dispute(
        "beat",
        "Does this beat that?",
        (
            Field("card", "Attack card", "cards", example="Ah"),
            Field("answer", "Beaten with", "cards", example="2s"),
            Field("trump", "Trump", "suit", example="spades"),
        ),
        _beat,
    ),
    Dispute(
        "next",
        "Who draws, and attacks next?",
        (
            Field(
                "beaten",
                "The defender",
                options={"all": "Beat every card", "some": "Picked some up"},
            ),
            *_AFTER_BATTLE,
        ),
        _next,
    ),
    Dispute("result", "Who has won?", _AFTER_BATTLE, _result),
)
