"""Why the rules of Panjpar allow a move or refuse it, said with the cards in question."""

from pangames._engine.cards import RANKS, SUITS, Card, Cards, without
from pangames._engine.game import Violation, own_cards
from pangames._teaching.phrases import DEAL_IS_OVER, grouped, not_own, some_of
from pangames._teaching.text import (
    Action,
    People,
    a_rank,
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
from ..rules import PAIRS_NEEDED, Attack, Guess, Move, attack_violations, beats, pairs_in


def attack_cards(cards: Cards) -> str:
    """ "two sevens and the 4♦"."""
    groups = grouped(cards)
    sets = [some_of(group[0].rank, len(group)) for group in groups if len(group) > 1]
    odd = [group[0] for group in groups if len(group) == 1]
    return listed([*sets, the(odd)] if odd else sets)


def _action(verb: str, rest: str) -> Action:
    words = f"{verb} {rest}".rstrip()
    return Action(words, words, lambda player: f"{player.does(verb)} {rest}".rstrip())


def action(view: View, move: Move) -> Action:
    if isinstance(move, Guess):
        return _action("call", move.colour)
    if isinstance(move, Attack):
        return _action("attack", f"with {the(move.cards)}")
    left = without(view.attack, move.beaten)
    if not move.pairs:
        return _action("pick up", the(left) if left else "")
    beaten = listed(f"{the(card)} with {the(answer)}" for card, answer in move.pairs)
    return _action("beat", beaten + (f", leaving {the(left)}" if left else ""))


def approve(view: View, move: Move) -> str:
    if isinstance(move, Guess):
        return f"Either colour may be {link('guess', 'called')}."
    if isinstance(move, Attack):
        return why_attack(move.cards)
    reasons = [_beats_because(card, answer, view.trump) for card, answer in move.pairs]
    if len(move.pairs) < len(view.attack):
        reasons.append(
            f"A defender may {link('pick-up', 'pick up any card')}, even one that could be beaten."
        )
    return sentences(*reasons)


def why_attack(cards: Cards) -> str:
    if len(cards) == 1:
        return f"{link('attack-shape', 'Any card')} may attack alone."
    first, *rest = grouped(cards)
    name = plural(first[0].rank)
    if len(cards) == 3:
        rule = link("attack-shape", "a pair may bring any third card along")
        if rest:
            return f"The {name} are a pair, and {rule}."
        return f"Two of the {name} are a pair, and {rule}, even one of its own rank."
    rule = link("attack-shape", "two pairs may bring any fifth card along")
    if len(first) == 4:
        return f"Four {name} are two pairs, and {rule}."
    some = "Two of the" if len(first) == 3 else "The"
    return f"{some} {name} are one pair and the {plural(rest[0][0].rank)} another, and {rule}."


def _higher(card: Card, trump: str) -> str:
    return link("beat", f"a higher {'trump' if card.suit == trump else a_suit(card.suit)}")


def why_beats(card: Card, answer: Card, trump: str, *, briefly: bool = False) -> str:
    """A clause to follow the answering card, with its own comma or colon."""
    if card.suit == answer.suit:
        return f", {_higher(card, trump)}"
    if briefly:
        return f", {link('beat', 'a trump')}"
    rank = f", so even {a_rank(answer.rank)} is enough" if answer.rank < card.rank else ""
    return f": {link('beat', f'{SUITS[trump]} are trump')}{rank}"


def _beats_because(card: Card, answer: Card, trump: str) -> str:
    same = card.suit == answer.suit
    why = f": it is {_higher(card, trump)}" if same else why_beats(card, answer, trump)
    return f"{the(answer)} beats {the(card)}{why}."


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
    cards, defender = violation.cards, people[1 - view.attacker]
    if violation.rule == "turn":
        return DEAL_IS_OVER if violation.way == "over" else _not_due(view, people)
    if violation.rule == "own-cards":
        return not_own(violation, people[view.seat])
    if violation.rule == "attack-size":
        sizes = listed(map(number, PAIRS_NEEDED), "or")
        return sentences(
            f"{the(cards)} are {count(len(cards))},"
            f" and an attack must be {link('attack-size', f'{sizes} cards')}."
        )
    if violation.rule == "attack-shape":
        return _no_pairs(cards)
    if violation.rule == "attack-limit":
        return sentences(
            f"{attack_cards(cards)} make {count(len(cards))}, and {defender.does('hold')} only"
            f" {number(view.sizes[1 - view.attacker])}.",
            f"An attack may have {link('attack-limit', 'no more cards than the defender holds')}.",
        )
    if violation.way == "absent":
        return sentences(
            f"{the(cards)} is not in this attack.",
            f"Only {the(view.attack, 'or')} can be {link('beat', 'beaten')}.",
        )
    if violation.way == "twice":
        return sentences(
            f"{the(cards)} is answered twice, but it takes {link('beat', 'one card')}."
        )
    return why_not_beats(cards[0], cards[1], view.trump)


def _not_due(view: View, people: People) -> str:
    player = people[view.seat]
    wrong = f"It is {link('turn', 'not the time for that')}."
    if view.guessing:
        return sentences(wrong, f"{player} must call red or black first.")
    if view.attack:
        return sentences(wrong, f"{player} must first beat or pick up {the(view.attack)}.")
    return sentences(wrong, f"Nothing lies on the table, so {player} must attack.")


def _no_pairs(cards: Cards) -> str:
    if len(cards) == 3:
        need = link("attack-shape", "three cards must include a pair")
        return sentences(f"{the(cards)} are all of different ranks, and {need}.")
    need, first = link("attack-shape", "five cards must include two pairs"), grouped(cards)[0]
    if not pairs_in(cards):
        return sentences(f"There is no pair among {the(cards)}, and {need}.")
    spare = f" Three {plural(first[0].rank)} are one pair and a spare." if len(first) == 3 else ""
    return (
        sentences(f"{the(cards)} hold only one pair, the {plural(first[0].rank)}, and {need}.")
        + spare
    )


def why_not_beats(card: Card, answer: Card, trump: str) -> str:
    fails = f"{the(answer)} does not beat {the(card)}."
    if card.suit == answer.suit:
        both = "trumps" if card.suit == trump else SUITS[card.suit]
        return sentences(
            fails, f"Both are {both}, so {link('beat', 'it would have to be higher')}."
        )
    if card.suit == trump:
        rule = link("beat", "only a higher trump beats a trump")
        return sentences(fails, f"{SUITS[trump]} are trump, and {rule}.")
    higher = "" if card.rank == max(RANKS) else f"a higher {a_suit(card.suit)} or "
    needs = f"it would take {link('beat', f'{higher}a trump')}, and {SUITS[trump]} are trump."
    rank = ", so its rank is no help" if answer.rank >= card.rank else ""
    return sentences(fails, f"It is a {a_suit(answer.suit)}{rank}: {needs}")
