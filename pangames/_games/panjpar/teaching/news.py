"""What is new after a move of Panjpar: one sentence at most, from what the table shows."""

from pangames._engine.cards import RANKS, Cards, by_rank, ordered, without
from pangames._teaching.phrases import some_of
from pangames._teaching.text import People, count, link, listed, plural, the
from pangames._teaching.told import Told

from ..knowledge import View

LATE_BATTLE = 8


def of_attack(before: View, cards: Cards, after: View, people: People) -> str:
    seat = after.attacker
    player, left = people[seat], after.sizes[seat]
    if not after.face_up and left <= 2:
        return f"That leaves {player} {count(left)} from {link('win', 'going out')}."
    if seat != after.seat:
        on_show = before.hands[seat] if len(before.hands[seat]) < before.sizes[seat] else ()
        if back := [card for card in cards if card in on_show]:
            return f"{player} had only just picked up {the(back)}."
        trumps = _trumps(cards, after)
        return f"{the(trumps)} {'are trumps' if trumps[1:] else 'is a trump'}." if trumps else ""
    if len(cards) == 1 and len(by_rank(before.hands[seat])[cards[0].rank]) == 2:
        return f"That splits {player.own} pair of {plural(cards[0].rank)}."
    return _last_trump(before, cards, people)


def of_defence(before: View, answers: Cards, after: View, people: People) -> str:
    if after.outcome:
        return ""
    for card in answers:
        if (card.rank, card.suit) == (max(RANKS), before.trump):
            return f"{the(card)} was the highest trump of all."
    return _last_trump(before, answers, people) if before.turn == before.seat else ""


def _last_trump(before: View, played: Cards, people: People) -> str:
    trumps = _trumps(before.hands[before.seat], before)
    if trumps and not without(trumps, played):
        return f"{people[before.seat].does('have')} no trump left."
    return ""


def of_pick_up(cleared: View, taken: Cards, people: People) -> str:
    seat = 1 - cleared.attacker
    gain = _sets_made(cleared.hands[seat], taken) if seat == cleared.seat else ""
    if not gain and (trumps := _trumps(taken, cleared)):
        gain = count(len(trumps), "trump") if trumps[1:] else "a trump"
    return gain and f"The pick-up gives {people[seat]} {gain}."


def of_draw(cleared: View, drawn: Cards, people: People) -> str:
    player, hand = people[cleared.seat], ordered(cleared.hands[cleared.seat] + drawn)
    if made := _sets_made(hand, drawn):
        return f"The draw gives {player} {made}."
    if not _trumps(drawn, cleared):
        return ""
    if (trumps := _trumps(hand, cleared))[1:]:
        return f"Now {player.does('hold')} {count(len(trumps), 'trump')}."
    return f"{the(trumps)} is {player.own} only trump."


def _trumps(cards: Cards, view: View) -> Cards:
    return tuple(card for card in cards if card.suit == view.trump)


def _sets_made(hand: Cards, gained: Cards) -> str:
    """Those of the hand that have a new card in them: "a pair of sevens and three kings"."""
    return listed(
        some_of(rank, len(group)) if group[2:] else f"a pair of {plural(rank)}"
        for rank, group in by_rank(hand).items()
        if group[1:] and set(group) & set(gained)
    )


def of_stock(battle: int, told: Told) -> str:
    """It goes by the number of the battle alone: the size of the stock is the players' to count."""
    if battle < LATE_BATTLE:
        return ""
    rule = link("knowledge", "nothing will warn you")
    return told.teach("stock-thins", f"The stock is shrinking, and {rule} before it runs out.", 1)


def of_hiding(laid: View, after: View, people: People, told: Told) -> str:
    """It does not name the cards, for the commentary stays in view after they have turned over."""
    other = 1 - after.seat
    if after.seat < 0 or not without(laid.hands[other], after.hands[other]):
        return ""
    rule = link("knowledge", "face down again")
    return told.teach("on-show", f"What {people[other]} picked up earlier is {rule}.", 1)
