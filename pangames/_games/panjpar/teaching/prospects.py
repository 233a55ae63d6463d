"""What could be done next in a deal of Panjpar, as far as one seat can tell."""

from collections.abc import Sequence
from itertools import combinations

from pangames._engine.cards import RANKS, Cards
from pangames._teaching.phrases import a_few, grouped
from pangames._teaching.text import (
    People,
    Person,
    a_suit,
    count,
    link,
    listed,
    number,
    plural,
    sentences,
    the,
)
from pangames._teaching.told import ALONE, Told

from ..knowledge import View
from ..rules import PAIRS_NEEDED, beats, pairs_in


def options(view: View, people: People, told: Told = ALONE) -> str:
    """What the player to move could do."""
    if view.turn is None:
        return ""
    player = people[view.turn]
    if view.guessing:
        return sentences(f"{player} can call red or black.")
    if view.turn == view.seat:
        return (
            _own_defences(view, player, told) if view.attack else _own_attacks(view, people, told)
        )
    if view.attack:
        return sentences(_other_defence(view, player, told))
    limit = told.fresh(_limit(view, people, view.sizes[view.turn]))
    if threat := told.fresh(_threat(view, player)):
        return sentences(threat, limit)
    sizes = [size for size in PAIRS_NEEDED if size <= min(view.sizes)]
    cards = count(1) if sizes == [1] else listed(map(number, sizes), "or") + " cards"
    attack = f"{player.does('attack')} next, and the attack has to be {cards}."
    return sentences(told.teach("other-attack", attack, 1), limit)


def _threat(view: View, attacker: Person) -> str:
    """Whether the other player's whole hand might go in the next attack, and end the deal."""
    size, hand = view.sizes[view.attacker], view.hands[view.attacker]
    if view.face_up or size not in PAIRS_NEEDED or size > view.sizes[1 - view.attacker]:
        return ""
    go_out = link("win", "go out")
    if size == 1:
        return f"{attacker.does('have')} only one card, and will {go_out} with it."
    if len(hand) == size:
        able = pairs_in(hand) >= PAIRS_NEEDED[size]
        return f"{attacker} can {go_out} with all {number(size)} cards at once." if able else ""
    pairs = "a pair" if size == 3 else "two pairs"
    return f"If those {count(size)} include {pairs}, {attacker} can {go_out} in one attack."


def _other_defence(view: View, player: Person, told: Told) -> str:
    """It says what the defender would need, and not what they hold, unless that can be seen."""
    hand, trump = view.hands[1 - view.attacker], view.trump
    all_seen = len(hand) == view.sizes[1 - view.attacker]
    safe = [card for card in view.attack if not any(beats(one, card, trump) for one in hand)]
    if all_seen and safe:
        return told.fresh(f"{player.does('have')} nothing that beats {the(safe, 'or')}.")
    if highest := [card for card in view.attack if (card.rank, card.suit) == (max(RANKS), trump)]:
        return told.fresh(f"Nothing beats {the(highest)}, so {player} will have to pick it up.")
    card, *others = view.attack
    if others:
        size = number(len(view.attack))
        each = (
            f"{player} must now decide, for each of the {size}, whether to beat it or pick it up."
        )
        return told.teach("other-defends-several", each, 1) or told.fresh(
            f"To take over the attack, {player.does('need')} an answer to all {size}."
        )
    needs = (
        ["a higher trump"] if card.suit == trump else [f"a higher {a_suit(card.suit)}", "a trump"]
    )
    need = listed(needs[card.rank == max(RANKS) :], "or")
    full = f"{player.does('need')} {need} to beat {the(card)}, and may pick it up instead."
    return told.teach("other-defends", full) or told.fresh(f"{player.does('need')} {need}.")


def _limit(view: View, people: People, otherwise: int) -> str:
    """Why the attack cannot be as large as it otherwise could, if it cannot."""
    holds = view.sizes[1 - view.attacker]
    if not any(holds < size <= otherwise for size in PAIRS_NEEDED):
        return ""
    rule = link("attack-limit", "no attack may be bigger than that")
    return f"{people[1 - view.attacker].does('hold')} only {count(holds)}, and {rule}."


def _own_attacks(view: View, people: People, told: Told) -> str:
    hand, player = view.hands[view.seat], people[view.seat]
    lead = f"{player} can attack"
    if len(hand) == 1:
        return sentences(f"{lead} with {player.own} last card, {the(hand)}.")
    pairs = [f"the {plural(group[0].rank)}" for group in grouped(hand) if len(group) > 1]
    able = [n for n, need in PAIRS_NEEDED.items() if need <= pairs_in(hand) and n <= len(hand)]
    most = max(n for n in able if n <= view.sizes[1 - view.seat])
    single = f"a single card, {'either' if len(hand) == 2 else 'any'} of the {number(len(hand))}"
    some = listed(pairs, "or") if len(pairs) <= 3 else "any pair"
    if not pairs:
        full = f"With no pair in hand, {lead} only with {single}."
        short = f"{player.does('have')} no pair, so it is one card."
    elif most == 1:
        full, short = f"{lead} with {single}.", ""
    elif most == 3:
        full = f"{lead} with any one card, or with {some} and a third card."
        short = f"With {some}, {player} could attack with three."
    else:
        five = "two pairs and a fifth"
        full = f"{lead} with any one card, with {some} and a third card, or with {five}."
        short = f"{player.does('have')} the pairs for an attack of three, or even five."
    can = told.teach(f"own-attack-{most}", full, 1) or told.fresh(short)
    return sentences(can, told.fresh(_limit(view, people, max(able))))


def _own_defences(view: View, player: Person, told: Told) -> str:
    cheapest = sorted(view.hands[view.seat], key=lambda card: card.suit == view.trump)
    answers = {
        card: tuple(mine for mine in cheapest if beats(mine, card, view.trump))
        for card in view.attack
    }
    can = [f"{the(card)} with {a_few(mine, 2)}" for card, mine in answers.items() if mine]
    cannot = [card for card, mine in answers.items() if not mine]
    lacking = f"{player.does('have')} no answer to {the(cannot, 'or')}." if cannot else ""
    if not can:
        them = "them" if len(cannot) > 1 else "it"
        full = f"Nothing in {player.own} hand beats {them}, so {player} must pick {them} up."
        return sentences(told.teach("must-pick-up", full) or told.fresh(lacking))
    if len(view.attack) == 1:
        full = f"{player} can beat {can[0]}, or pick it up."
        short = _own_answer(view, answers[view.attack[0]], player)
        return sentences(told.teach("own-defence", full) or told.fresh(short))
    once = f"A card {link('beat', 'answers only once')}, so {player} must choose."
    warn = _too_few([mine for mine in answers.values() if mine])
    could = told.fresh(f"{player} can beat {'; '.join(can)}{', but not all at once' * warn}.")
    return sentences(
        could,
        told.teach("answers-once", once) if could and warn else "",
        told.fresh(lacking),
        told.teach("leaving", f"Whatever {player.does('leave')}, {player.does('pick up')}.", 1),
    )


def _own_answer(view: View, answers: Cards, player: Person) -> str:
    (card,) = view.attack
    if answers[0].suit == card.suit:
        return f"{a_few(answers, 2)} would beat it."
    higher = "higher " * any(mine.suit == card.suit for mine in view.hands[view.seat])
    return f"{player.does('have')} no {higher}{a_suit(card.suit)}, so it is a trump or a pick-up."


def _too_few(answers: Sequence[Cards]) -> bool:
    """Whether some attack cards have fewer answers between them than they need."""
    groups = (group for n in range(len(answers)) for group in combinations(answers, n + 1))
    return any(len(set().union(*group)) < len(group) for group in groups)
