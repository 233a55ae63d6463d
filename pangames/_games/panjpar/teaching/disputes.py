"""The disputes of Panjpar. Each is settled by setting up a position and asking the rules."""

from dataclasses import replace
from itertools import product

from pangames._engine.cards import PACK, SUITS, Card, Cards, without
from pangames._language import tr, tr_lazy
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
from pangames._teaching.text import count, listed, number, people, sentences, suit_name, the

from .. import knowledge, rules
from ..rules import HAND, Attack, Defend, State
from . import reasons

_PLENTY = 2 * HAND + 1  # a stock that outlasts any draw
_STOCK_GONE = tr_lazy("The stock is gone, so [nobody draws](draw-up).")
_BOTH_HOLD = tr_lazy("Both players hold cards, and [only an empty hand wins](win).")


def _attack(case: Case) -> Ruling | str:
    if "cards" not in case.cards:
        return tr("Which cards are in the attack? Their suits do not matter.")
    cards = tuple(card for group in grouped(case.cards["cards"]) for card in group)
    holds = count_of(case.values["defender"]) if "defender" in case.values else len(cards)
    if case.values.get("defender", "").endswith("up"):
        holds = max(holds, len(cards))
    state, move = State((cards, without(PACK, cards)[:holds]), (), "s", 0), Attack(cards)
    view, fault = knowledge.view(state, 0), next(rules.violations(state, move), None)
    facing = (Group(tr("The defender"), [BACK] * holds, layout="fan"),) * (
        "defender" in case.values
    )
    if fault:
        say = reasons.refuse(
            view, move, fault, people([tr("the attacker"), tr("the defender")], None)
        )
        picture = (Group(tr("The attack"), cards, faulty=fault.cards), *facing)
        return Ruling("no", "no", tr("No"), say, (fault.rule,), picture)
    picture = (Group(tr("The attack"), cards, lit=len(cards)), *facing)
    ruling = Ruling(
        "yes", "yes", tr("Yes"), reasons.approve(view, move), ("attack-shape",), picture
    )
    if facing or len(cards) == 1:
        return ruling
    least = next(n for n in range(len(PACK)) if not any(rules.attack_violations(cards, n)))
    proviso = tr("if the defender holds at least {cards}.", cards=count(least))
    return replace(ruling, proviso=proviso, rules=("attack-shape", "attack-limit"))


def _beat(case: Case) -> Ruling | str:
    if "card" not in case.cards:
        return tr("Which card attacked? Give its rank and its suit.")
    if "answer" not in case.cards:
        return tr("Now the card that is meant to beat it.")
    (card,), (answer,) = case.cards["card"], case.cards["answer"]
    trump = case.values.get("trump")
    trumps = [trump] if trump else list(SUITS)
    good = [suit for suit in trumps if rules.beats(answer, card, suit)]
    pair = Group(tr("The battle"), (card, answer), layout="cover")
    marker = (Group(tr("Trump"), suit=trump),) if trump else ()
    if good and good != trumps:
        proviso = tr("only if {suits} are trump.", suits=listed(map(suit_name, good), "or"))
        say = tr(
            "The suits differ, and then [only a trump wins](beat), whatever its rank."
            " Which suit is trump?"
        )
        return Ruling("depends", "depends", tr("It depends"), say, ("beat",), (pair,), proviso)
    # Where the trump was not given it makes no difference, so the words must not name one.
    named = trump or next(suit for suit in SUITS if suit != card.suit)
    proviso = "" if trump else tr("whichever suit is trump.")
    if good:
        say = sentences(_wins(card, answer, named))
        return Ruling(
            "yes", "yes", tr("Yes"), say, ("beat",), (replace(pair, lit=1), *marker), proviso
        )
    say = reasons.why_not_beats(card, answer, named)
    return Ruling(
        "no", "no", tr("No"), say, ("beat",), (replace(pair, faulty=(answer,)), *marker), proviso
    )


def _wins(card: Card, answer: Card, trump: str) -> str:
    if card.suit == answer.suit:
        return tr(
            "{answer} beats {card}: it is [higher in the same suit](beat).",
            answer=the(answer),
            card=the(card),
        )
    return reasons.beats_because(card, answer, trump)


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
    drawn = first, second = _drawn(held, after)
    labels = (
        tr("The attacker draws {n}", n=first) if first else tr("The attacker"),
        tr("The defender draws {n}", n=second) if second else tr("The defender"),
    )
    return tuple(
        Group(label, [BACK] * len(hand), lit=drew, layout="fan")
        for label, hand, drew in zip(labels, after.hands, drawn, strict=True)
    )


def _draws(held: tuple[int, int], after: State, stock: int) -> str:
    if not stock:
        return str(_STOCK_GONE)
    first, second = _drawn(held, after)
    if not first and not second:
        return tr("Both hold five cards or more, so [nobody draws or discards](draw-up).")
    if first:
        attacker = tr("The attacker [draws first](draw-up), and takes {cards}.", cards=count(first))
    else:
        attacker = tr("The attacker holds five or more, and [needs none](draw-up).")
    if second:
        defender = tr("The defender takes {cards}.", cards=count(second))
        end = tr("That ends the stock, and the face-up trump goes to the defender.")
    else:
        full = held[1] >= HAND
        defender = tr("The defender needs none.") if full else tr("The defender finds none left.")
        end = tr("That ends the stock, and the face-up trump goes to the attacker.")
    return sentences(attacker, defender, "" if after.stock else end)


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
        return str(_STOCK_GONE)
    if "stock" in case.values and _stock(case) >= 2 * HAND:
        draw = tr(
            "Before that, whoever holds fewer than five [draws up to five](draw-up), this battle's"
            " attacker first."
        )
    else:
        draw = tr(
            "Before that, whoever holds fewer than five [draws up to five](draw-up) while the stock"
            " lasts, this battle's attacker first."
        )
    return sentences(draw, tr("Say what each holds, and the referee will count it out."))


def _last_card(*, complete: bool) -> tuple[Group, ...]:
    if complete:
        return (Group(tr("Beaten, and set aside"), [UNNAMED] * 2, layout="cover"),)
    return (Group(tr("Picked up"), [UNNAMED]),)


def _next(case: Case) -> Ruling | str:
    if "beaten" not in case.values:
        return tr("Did the defender beat every card?")
    complete, held = case.values["beaten"] == "all", _held(case)
    if not complete and case.values.get("defender") == "0":
        raise ObjectionError(tr("A defender who has picked up a card holds at least that one."))
    after = _battle(held or (HAND, HAND), _stock(case), complete=complete)
    if held and rules.outcome(after):
        return _ended(held, after, _stock(case))
    if after.attacker == 1:
        id_, headline = "attack-passes", tr("The defender attacks next")
        why = tr("Every card was beaten, so [the attack changes sides](next-attacker).")
    else:
        id_, headline = "attack-stays", tr("The attacker goes again")
        why = tr("A card was picked up, so [the attack stays put](next-attacker).")
    cited = ("draw-up", "next-attacker")
    if not held:
        ends = {bool(rules.outcome(end)) for end in _ends(case, complete=complete)}
        if False not in ends:
            return tr("That battle ended the deal. How many cards does the other player hold?")
        say = sentences(why, _uncounted_draws(case))
        proviso = tr("unless that battle ended the deal.") if True in ends else ""
        return Ruling(id_, "plain", headline, say, cited, _last_card(complete=complete), proviso)
    say = sentences(_draws(held, after, _stock(case)), why)
    proviso = _draws_in_brief(_drawn(held, after), stock_known="stock" in case.values)
    return Ruling(id_, "plain", headline, say, cited, _hands(held, after), proviso)


def _draws_in_brief(drawn: list[int], *, stock_known: bool) -> str:
    if not any(drawn):
        return tr("nobody draws.")
    first, second = (number(n) if n else tr("none", context="cards drawn") for n in drawn)
    if stock_known:
        return tr(
            "the attacker draws {first}, then the defender {second}.", first=first, second=second
        )
    return tr(
        "the attacker draws {first}, then the defender {second}, if the stock lasts.",
        first=first,
        second=second,
    )


def _ended(held: tuple[int, int], after: State, stock: int) -> Ruling:
    outcome, picture = rules.outcome(after), _hands(held, after)
    if outcome is None:
        say = tr("A deal is [judged after the draw](win), and then both players hold cards.")
        say = sentences(
            _draws(held, after, stock), say if any(_drawn(held, after)) else str(_BOTH_HOLD)
        )
        return Ruling(
            "goes-on", "plain", tr("Nobody yet"), say, ("win",), picture, tr("the deal goes on.")
        )
    if outcome.winner is None:
        say = tr("The stock is gone and both hands are empty, which is [a draw](win).")
        return Ruling(
            "draw",
            "plain",
            tr("It is a draw"),
            say,
            ("win", "match"),
            picture,
            tr("nobody scores."),
        )
    if outcome.winner == 0:
        id_, headline, winner = "attacker-wins", tr("The attacker wins"), tr("the attacker")
    else:
        id_, headline, winner = "defender-wins", tr("The defender wins"), tr("the defender")
    if stock:
        wins = tr("Only {player} has no cards after that, and [that wins](win).", player=winner)
    else:
        wins = tr("Only {player} has no cards, and [that wins](win).", player=winner)
    say = sentences(_draws(held, after, stock) if stock else tr("The stock is gone."), wins)
    ours = bool(stock) and not any(held)
    return Ruling(id_, "plain", headline, say, ("win",), picture, ours=ours)


def _result(case: Case) -> Ruling | str:
    held = _held(case)
    if not held:
        return tr("Once the battle is over, how many cards does each player hold?")
    if "stock" in case.values:
        return _ended(held, _battle(held, _stock(case), complete=True), _stock(case))
    ends = [_battle(held, stock, complete=True) for stock in range(_PLENTY + 1)]
    gone = _ended(held, ends[0], 0)
    if len({rules.outcome(end) for end in ends}) == 1:
        return replace(gone, say=str(_BOTH_HOLD))
    proviso = {
        "attacker-wins": tr("if the stock is gone, the attacker wins."),
        "defender-wins": tr("if the stock is gone, the defender wins."),
        "draw": tr("if the stock is gone, it is a draw."),
    }[gone.id]
    say = tr(
        "While the stock lasts, [an empty hand has not won](win): it has to draw."
        " How many cards are left in the stock?"
    )
    return Ruling(
        "depends", "depends", tr("It depends"), say, ("win", "draw-up"), gone.picture, proviso
    )


_AFTER_BATTLE = (
    Field("attacker", tr_lazy("The attacker’s cards, before drawing"), options=counts(0, HAND)),
    Field("defender", tr_lazy("The defender’s cards, with any picked up"), options=counts(0, HAND)),
    Field(
        "stock",
        tr_lazy("Cards in the stock, with the face-up trump"),
        options=counts(0, _PLENTY) | {"0": tr_lazy("Gone"), f"{_PLENTY}up": tr_lazy("Plenty")},
    ),
)

DISPUTES = (
    Dispute(
        "attack",
        tr_lazy("Is this attack legal?"),
        (
            Field("cards", tr_lazy("The attack"), "ranks", most=7, example="7 7 9"),
            Field(
                "defender",
                tr_lazy("Cards that the defender holds (optional)"),
                options=counts(1, HAND),
            ),
        ),
        _attack,
    ),
    Dispute(
        "beat",
        tr_lazy("Does this beat that?"),
        (
            Field("card", tr_lazy("Attack card"), "cards", example="Ah"),
            Field("answer", tr_lazy("Beaten with"), "cards", example="2s"),
            Field(
                "trump",
                tr_lazy("Trump"),
                "suit",
                example=tr_lazy("spades", context="cards as typed"),
            ),
        ),
        _beat,
    ),
    Dispute(
        "next",
        tr_lazy("Who draws, and attacks next?"),
        (
            Field(
                "beaten",
                tr_lazy("The defender"),
                options={"all": tr_lazy("Beat every card"), "some": tr_lazy("Picked some up")},
            ),
            *_AFTER_BATTLE,
        ),
        _next,
    ),
    Dispute("result", tr_lazy("Who has won?"), _AFTER_BATTLE, _result),
)
