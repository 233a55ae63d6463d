"""What could be done next in a deal of Panjpar, as far as one seat can tell."""

from collections.abc import Sequence
from itertools import combinations

from pangames._engine.cards import RANKS, Card, Cards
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

from ..knowledge import View
from ..rules import PAIRS_NEEDED, beats, pairs_in


def options(view: View, people: People) -> str:
    """What the player to move could do."""
    if view.turn is None:
        return ""
    player = people[view.turn]
    if view.guessing:
        return sentences(f"{player} can call red or black.")
    if view.turn == view.seat:
        return _own_defences(view, player) if view.attack else _own_attacks(view, people)
    if len(view.attack) > 1:
        each = f"each of the {number(len(view.attack))}"
        return sentences(f"{player} must now decide, for {each}, whether to beat it or pick it up.")
    if view.attack:
        return _hidden_defence(view.attack[0], view.trump, player)
    sizes = [size for size in PAIRS_NEEDED if size <= min(view.sizes)]
    cards = count(1) if sizes == [1] else listed(map(number, sizes), "or") + " cards"
    return sentences(
        f"{player.does('are')} to attack, with {cards}.",
        _limit(view, people, view.sizes[view.turn]),
    )


def _hidden_defence(card: Card, trump: str, player: Person) -> str:
    needs = [] if card.rank == max(RANKS) else [f"a higher {a_suit(card.suit)}"]
    if card.suit != trump:
        needs.append("any trump" if needs else "a trump")
    if not needs:
        return sentences(f"Nothing beats the highest trump, so {player} must pick it up.")
    return sentences(f"{player} can beat it with {listed(needs, 'or')}, or pick it up.")


def _limit(view: View, people: People, otherwise: int) -> str:
    """Why the attack cannot be as large as it otherwise could, if it cannot."""
    holds = view.sizes[1 - view.attacker]
    if not any(holds < size <= otherwise for size in PAIRS_NEEDED):
        return ""
    rule = link("attack-limit", "no attack may be bigger than that")
    return f"{people[1 - view.attacker].does('hold')} only {count(holds)}, and {rule}."


def _own_attacks(view: View, people: People) -> str:
    hand, player = view.hands[view.seat], people[view.seat]
    lead = f"{player} can attack"
    if len(hand) == 1:
        return sentences(f"{lead} with {player.own} last card, {the(hand)}.")
    pairs = [f"the {plural(group[0].rank)}" for group in grouped(hand) if len(group) > 1]
    able = [n for n, need in PAIRS_NEEDED.items() if need <= pairs_in(hand) and n <= len(hand)]
    most = max(n for n in able if n <= view.sizes[1 - view.seat])
    limit = _limit(view, people, max(able))
    single = f"a single card, {'either' if len(hand) == 2 else 'any'} of the {number(len(hand))}"
    if not pairs:
        return f"With no pair in hand, {lead} only with {single}."
    if most == 1:
        return sentences(f"{lead} with {single}.", limit)
    three = f"{listed(pairs, 'or') if len(pairs) <= 3 else 'any pair'} and a third card"
    if most == 3:
        return sentences(f"{lead} with any one card, or with {three}.", limit)
    return sentences(f"{lead} with any one card, with {three}, or with two pairs and a fifth.")


def _own_defences(view: View, player: Person) -> str:
    cheapest = sorted(view.hands[view.seat], key=lambda card: card.suit == view.trump)
    answers = {
        card: tuple(mine for mine in cheapest if beats(mine, card, view.trump))
        for card in view.attack
    }
    can = [f"{the(card)} with {a_few(mine, 2)}" for card, mine in answers.items() if mine]
    cannot = [card for card, mine in answers.items() if not mine]
    nothing = f"Nothing in {player.own} hand beats"
    if not can:
        them = "them" if len(cannot) > 1 else "it"
        return sentences(f"{nothing} {them}, so {player} must pick {them} up.")
    if len(view.attack) == 1:
        return sentences(f"{player} can beat {can[0]}, or pick it up.")
    return sentences(
        f"{player} can beat {'; '.join(can)}.",
        f"But a card {link('beat', 'answers only once')}, so {player} must choose."
        if _too_few([mine for mine in answers.values() if mine])
        else "",
        f"{nothing} {the(cannot, 'or')}." if cannot else "",
        f"Whatever {player.does('leave')}, {player.does('pick up')}.",
    )


def _too_few(answers: Sequence[Cards]) -> bool:
    """Whether some attack cards have fewer answers between them than they need."""
    groups = (group for n in range(len(answers)) for group in combinations(answers, n + 1))
    return any(len(set().union(*group)) < len(group) for group in groups)
