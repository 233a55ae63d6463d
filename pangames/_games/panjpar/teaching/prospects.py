"""What could be done next in a deal of Panjpar, as far as one seat can tell."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from pangames._engine.cards import RANKS, Card, Cards
from pangames._language import tr, tr_noun
from pangames._teaching.phrases import a_few, grouped
from pangames._teaching.text import (
    People,
    Person,
    a_suit,
    count,
    listed,
    number,
    plural,
    sentences,
    the,
)
from pangames._teaching.told import ALONE, Told

from ..knowledge import View
from ..rules import PAIRS_NEEDED, beats, pairs_in
from .phrases import answered, attack_sizes, pairs_needed, what_beats, with_semicolons


def options(view: View, people: People, told: Told = ALONE) -> str:
    """What the player to move could do."""
    if view.turn is None:
        return ""
    player = people[view.turn]
    if view.guessing:
        return player.says("You can call red or black.", "{player} can call red or black.")
    if view.turn == view.seat:
        return (
            _own_defences(view, player, told) if view.attack else _own_attacks(view, people, told)
        )
    if view.attack:
        return sentences(_other_defence(view, player, told))
    limit = told.fresh(_limit(view, people, view.sizes[view.turn]))
    if threat := told.fresh(_threat(view, player)):
        return sentences(threat, limit)
    attack = tr(
        "{player} attacks next, and the attack has to be {sizes}.",
        player=player,
        sizes=attack_sizes([size for size in PAIRS_NEEDED if size <= min(view.sizes)]),
    )
    return sentences(told.teach("other-attack", attack, 1), limit)


def _threat(view: View, attacker: Person) -> str:
    """Whether the other player's whole hand might go in the next attack, and end the deal."""
    size, hand = view.sizes[view.attacker], view.hands[view.attacker]
    if view.face_up or size not in PAIRS_NEEDED or size > view.sizes[1 - view.attacker]:
        return ""
    if size == 1:
        return tr("{player} has only one card, and will [go out](win) with it.", player=attacker)
    if len(hand) < size:
        return tr(
            "If those {count} include {pairs}, {player} can [go out](win) in one attack.",
            count=count(size),
            pairs=pairs_needed(size),
            player=attacker,
        )
    if pairs_in(hand) < PAIRS_NEEDED[size]:
        return ""
    return tr(
        "{player} can [go out](win) with all {count} at once.", player=attacker, count=count(size)
    )


def _other_defence(view: View, player: Person, told: Told) -> str:
    """It says what the defender would need, and not what they hold, unless that can be seen."""
    hand, trump = view.hands[1 - view.attacker], view.trump
    all_seen = len(hand) == view.sizes[1 - view.attacker]
    safe = [card for card in view.attack if not any(beats(one, card, trump) for one in hand)]
    if all_seen and safe:
        return told.fresh(
            tr("{player} has nothing that beats {cards}.", player=player, cards=the(safe, "or"))
        )
    if highest := [card for card in view.attack if (card.rank, card.suit) == (max(RANKS), trump)]:
        return told.fresh(
            tr(
                "Nothing beats {card}, so {player} will have to pick it up.",
                card=the(highest),
                player=player,
            )
        )
    card, *others = view.attack
    if others:
        size = number(len(view.attack))
        full = tr(
            "{player} must now decide, for each of the {n}, whether to beat it or pick it up.",
            player=player,
            n=size,
        )
        short = tr(
            "To take over the attack, {player} needs an answer to all {n}.", player=player, n=size
        )
        return told.teach("other-defends-several", full, 1) or told.fresh(short)
    needed = what_beats(card, trump)
    full = tr(
        "{player} needs {needed} to beat {card}, and may pick it up instead.",
        player=player,
        needed=needed,
        card=the(card),
    )
    short = tr("{player} needs {needed}.", player=player, needed=needed)
    return told.teach("other-defends", full) or told.fresh(short)


def _limit(view: View, people: People, otherwise: int) -> str:
    """Why the attack cannot be as large as it otherwise could, if it cannot."""
    holds = view.sizes[1 - view.attacker]
    if not any(holds < size <= otherwise for size in PAIRS_NEEDED):
        return ""
    return people[1 - view.attacker].says(
        "You hold only {count}, and [no attack may be bigger than that](attack-limit).",
        "{player} holds only {count}, and [no attack may be bigger than that](attack-limit).",
        count=count(holds),
    )


def _own_attacks(view: View, people: People, told: Told) -> str:
    hand, player = view.hands[view.seat], people[view.seat]
    if len(hand) == 1:
        return player.says(
            "You can attack with your last card, {card}.",
            "{player} can attack with {player}'s last card, {card}.",
            card=the(hand),
        )
    able = [n for n, need in PAIRS_NEEDED.items() if need <= pairs_in(hand) and n <= len(hand)]
    most = max(n for n in able if n <= view.sizes[1 - view.seat])
    full, short = _single_attacks(hand, player) if most == 1 else _long_attacks(hand, most, player)
    can = told.teach(f"own-attack-{most}", full, 1) or told.fresh(short)
    return sentences(can, told.fresh(_limit(view, people, max(able))))


def _single_attacks(hand: Cards, player: Person) -> tuple[str, str]:
    """In full, and in short."""
    if len(hand) == 2:
        cards = tr_noun("either of the two")
    else:
        cards = tr_noun("any of the {n}", n=number(len(hand)))
    if pairs_in(hand):
        full = player.says(
            "You can attack with a single card, {cards}.",
            "{player} can attack with a single card, {cards}.",
            cards=cards,
        )
        return full, ""
    full = player.says(
        "With no pair in hand, you can attack only with a single card, {cards}.",
        "With no pair in hand, {player} can attack only with a single card, {cards}.",
        cards=cards,
    )
    return full, player.says(
        "You have no pair, so it is one card.", "{player} has no pair, so it is one card."
    )


def _long_attacks(hand: Cards, most: int, player: Person) -> tuple[str, str]:
    """In full, and in short."""
    ranks = [plural(group[0].rank) for group in grouped(hand) if len(group) > 1]
    each = [tr_noun("the {ranks}", context="a pair", ranks=one) for one in ranks]
    pairs = listed(each, "or") if len(each) <= 3 else tr_noun("any pair")
    if most == 3:
        full = player.says(
            "You can attack with any one card, or with {pairs} and a third card.",
            "{player} can attack with any one card, or with {pairs} and a third card.",
            pairs=pairs,
        )
        return full, player.says(
            "With {pairs}, you could attack with three.",
            "With {pairs}, {player} could attack with three.",
            pairs=pairs,
        )
    full = player.says(
        "You can attack with any one card, with {pairs} and a third card,"
        " or with two pairs and a fifth.",
        "{player} can attack with any one card, with {pairs} and a third card,"
        " or with two pairs and a fifth.",
        pairs=pairs,
    )
    return full, player.says(
        "You have the pairs for an attack of three, or even five.",
        "{player} has the pairs for an attack of three, or even five.",
    )


def _own_defences(view: View, player: Person, told: Told) -> str:
    cheapest = sorted(view.hands[view.seat], key=lambda card: card.suit == view.trump)
    answers = {
        card: tuple(mine for mine in cheapest if beats(mine, card, view.trump))
        for card in view.attack
    }
    can = {card: mine for card, mine in answers.items() if mine}
    cannot = [card for card in answers if card not in can]
    lacking = _no_answer(cannot, player) if cannot else ""
    if not can:
        return told.teach("must-pick-up", _must_pick_up(len(cannot), player)) or told.fresh(lacking)
    if len(view.attack) == 1:
        return sentences(_own_answer(view, can[view.attack[0]], player, told))
    leaving = player.says(
        "Whatever you leave, you pick up.", "Whatever {player} leaves, {player} picks up."
    )
    return sentences(
        _own_answers(can, player, told), told.fresh(lacking), told.teach("leaving", leaving, 1)
    )


def _no_answer(cards: Sequence[Card], player: Person) -> str:
    return player.says(
        "You have no answer to {cards}.",
        "{player} has no answer to {cards}.",
        cards=the(cards, "or"),
    )


def _must_pick_up(cards: int, player: Person) -> str:
    if cards == 1:
        return player.says(
            "Nothing in your hand beats it, so you must pick it up.",
            "Nothing in {player}'s hand beats it, so {player} must pick it up.",
        )
    return player.says(
        "Nothing in your hand beats them, so you must pick them up.",
        "Nothing in {player}'s hand beats them, so {player} must pick them up.",
    )


def _own_answer(view: View, answers: Cards, player: Person, told: Told) -> str:
    (card,) = view.attack
    if told.is_new("own-defence"):
        return player.says(
            "You can beat {answers}, or pick it up.",
            "{player} can beat {answers}, or pick it up.",
            answers=answered(card, a_few(answers, 2)),
        )
    if answers[0].suit == card.suit:
        short = tr("{cards} would beat it.", cards=a_few(answers, 2))
    elif any(mine.suit == card.suit for mine in view.hands[view.seat]):
        short = player.says(
            "You have no higher {suit}, so it is a trump or a pick-up.",
            "{player} has no higher {suit}, so it is a trump or a pick-up.",
            suit=a_suit(card.suit),
        )
    else:
        short = player.says(
            "You have no {suit}, so it is a trump or a pick-up.",
            "{player} has no {suit}, so it is a trump or a pick-up.",
            suit=a_suit(card.suit),
        )
    return told.fresh(short)


def _own_answers(can: Mapping[Card, Cards], player: Person, told: Told) -> str:
    answers = with_semicolons(answered(card, a_few(mine, 2)) for card, mine in can.items())
    if not _too_few(list(can.values())):
        return told.fresh(
            player.says("You can beat {answers}.", "{player} can beat {answers}.", answers=answers)
        )
    could = player.says(
        "You can beat {answers}, but not all at once.",
        "{player} can beat {answers}, but not all at once.",
        answers=answers,
    )
    once = player.says(
        "A card [answers only once](beat), so you must choose.",
        "A card [answers only once](beat), so {player} must choose.",
    )
    return told.fresh(could) and sentences(could, told.teach("answers-once", once))


def _too_few(answers: Sequence[Cards]) -> bool:
    """Whether some attack cards have fewer answers between them than they need."""
    groups = (group for n in range(len(answers)) for group in combinations(answers, n + 1))
    return any(len(set().union(*group)) < len(group) for group in groups)
