"""Why the rules of Panjpar refuse a move, said with the cards in question."""

from pangames._engine.cards import Card, Cards
from pangames._engine.game import Violation, own_cards
from pangames._language import tr
from pangames._teaching.phrases import deal_is_over, grouped, not_own
from pangames._teaching.text import (
    People,
    Person,
    a_suit,
    count,
    counted,
    number,
    plural,
    sentences,
    suit_name,
    the,
)

from ..knowledge import View
from ..rules import PAIRS_NEEDED, Attack, Guess, Move, attack_violations, beats, pairs_in
from .phrases import attack_cards, attack_sizes, what_beats


def objections(view: View, move: Move) -> set[str]:
    if isinstance(move, Guess) or view.guessing:
        return set()
    cards = move.cards if isinstance(move, Attack) else move.answers
    true = {fault.rule for fault in own_cards(cards, view.hands[view.seat])}
    if isinstance(move, Attack):
        true |= {fault.rule for fault in attack_violations(cards, view.sizes[1 - view.seat])}
        true |= {"attack-shape"} if pairs_in(cards) < len(cards) // 2 else set()
        tries = [beats(mine, card, view.trump) for mine in cards for card in view.attack]
        fails = bool(tries) and not any(tries)
    else:
        fails = not all(beats(answer, card, view.trump) for card, answer in move.pairs)
    return true | ({"beat"} if fails else set())


def refuse(view: View, move: Move, violation: Violation, people: People) -> str:
    cards, player = violation.cards, people[view.seat]
    if violation.rule == "turn":
        return deal_is_over() if violation.way == "over" else _not_due(view, player)
    if violation.rule == "own-cards":
        return not_own(violation, player)
    if violation.rule == "attack-size":
        return _wrong_size(cards)
    if violation.rule == "attack-shape":
        return _no_pairs(cards)
    if violation.rule == "attack-limit":
        return _too_many(cards, people[1 - view.attacker], view.sizes[1 - view.attacker])
    if violation.way == "absent":
        return sentences(
            tr("{card} is not in this attack.", card=the(cards)),
            tr("Only {cards} can be [beaten](beat).", cards=the(view.attack, "or")),
        )
    if violation.way == "twice":
        return sentences(
            tr("{card} is answered twice, but it takes [one card](beat).", card=the(cards))
        )
    return why_not_beats(cards[0], cards[1], view.trump)


def _not_due(view: View, player: Person) -> str:
    if view.guessing:
        due = player.says(
            "You must call red or black first.", "{player} must call red or black first."
        )
    elif view.attack:
        due = player.says(
            "You must first beat or pick up {cards}.",
            "{player} must first beat or pick up {cards}.",
            cards=the(view.attack),
        )
    else:
        due = player.says(
            "Nothing lies on the table, so you must attack.",
            "Nothing lies on the table, so {player} must attack.",
        )
    return sentences(tr("It is [not the time for that](turn)."), due)


def _wrong_size(cards: Cards) -> str:
    return sentences(
        tr(
            "{cards} are {count}, and an attack must be [{sizes}](attack-size).",
            cards=the(cards),
            count=count(len(cards)),
            sizes=attack_sizes(list(PAIRS_NEEDED)),
        )
    )


def _too_many(cards: Cards, defender: Person, holds: int) -> str:
    return sentences(
        defender.says(
            "{cards} make {count}, and you hold only {n}.",
            "{cards} make {count}, and {player} holds only {n}.",
            cards=attack_cards(cards),
            count=count(len(cards)),
            n=number(holds),
        ),
        attack_limit(),
    )


def attack_limit() -> str:
    return tr("An attack may have [no more cards than the defender holds](attack-limit).")


def _no_pairs(cards: Cards) -> str:
    if len(cards) == 3:
        return sentences(
            tr(
                "{cards} are all of different ranks,"
                " and [three cards must include a pair](attack-shape).",
                cards=the(cards),
            )
        )
    if not pairs_in(cards):
        return tr(
            "There is no pair among {cards},"
            " and [five cards must include two pairs](attack-shape).",
            cards=the(cards),
        )
    most = grouped(cards)[0]
    rank = most[0].rank
    one_pair = tr(
        "{cards} hold only one pair, the {ranks},"
        " and [five cards must include two pairs](attack-shape).",
        cards=the(cards),
        ranks=plural(rank),
    )
    spare = tr("{cards} are one pair and a spare.", cards=counted(rank, 3))
    return sentences(one_pair, spare if len(most) == 3 else "")


def why_not_beats(card: Card, answer: Card, trump: str) -> str:
    fails = tr("{answer} does not beat {card}.", answer=the(answer), card=the(card))
    return sentences(fails, _falls_short(card, answer, trump))


def _falls_short(card: Card, answer: Card, trump: str) -> str:
    if card.suit == answer.suit == trump:
        return tr("Both are trumps, so [it would have to be higher](beat).")
    if card.suit == answer.suit:
        return tr(
            "Both are {suit}, so [it would have to be higher](beat).", suit=suit_name(card.suit)
        )
    if card.suit == trump:
        return tr(
            "{trumps} are trump, and [only a higher trump beats a trump](beat).",
            trumps=suit_name(trump),
        )
    suit, needed, trumps = a_suit(answer.suit), what_beats(card, trump), suit_name(trump)
    if answer.rank >= card.rank:
        return tr(
            "It is a {suit}, so its rank is no help:"
            " it would take [{needed}](beat), and {trumps} are trump.",
            suit=suit,
            needed=needed,
            trumps=trumps,
        )
    return tr(
        "It is a {suit}: it would take [{needed}](beat), and {trumps} are trump.",
        suit=suit,
        needed=needed,
        trumps=trumps,
    )
