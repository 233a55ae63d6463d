"""What is new after a move of Panjpar: one sentence at most, from what the table shows."""

from pangames._engine.cards import RANKS, Cards, by_rank, ordered, without
from pangames._language import tr, tr_noun, tr_plural
from pangames._teaching.text import People, count, listed, plural, some_of, the
from pangames._teaching.told import Told

from ..knowledge import View
from .phrases import some_trumps

LATE_BATTLE = 8


def of_attack(before: View, cards: Cards, after: View, people: People) -> str:
    seat = after.attacker
    player, left = people[seat], after.sizes[seat]
    if not after.face_up and left <= 2:
        return player.says(
            "That leaves you {count} from [going out](win).",
            "That leaves {player} {count} from [going out](win).",
            count=count(left),
        )
    if seat != after.seat:
        on_show = before.hands[seat] if len(before.hands[seat]) < before.sizes[seat] else ()
        if back := [card for card in cards if card in on_show]:
            return player.says(
                "You had only just picked up {cards}.",
                "{player} had only just picked up {cards}.",
                cards=the(back),
            )
        if trumps := _trumps(cards, after):
            return tr_plural(
                "{cards} is a trump.", "{cards} are trumps.", len(trumps), cards=the(trumps)
            )
        return ""
    if len(cards) == 1 and len(by_rank(before.hands[seat])[cards[0].rank]) == 2:
        return player.says(
            "That splits your pair of {ranks}.",
            "That splits {player}'s pair of {ranks}.",
            ranks=plural(cards[0].rank),
        )
    return _last_trump(before, cards, people)


def of_defence(before: View, answers: Cards, after: View, people: People) -> str:
    if after.outcome:
        return ""
    for card in answers:
        if (card.rank, card.suit) == (max(RANKS), before.trump):
            return tr("{card} was the highest trump of all.", card=the(card))
    return _last_trump(before, answers, people) if before.turn == before.seat else ""


def _last_trump(before: View, played: Cards, people: People) -> str:
    trumps = _trumps(before.hands[before.seat], before)
    if trumps and not without(trumps, played):
        return people[before.seat].says("You have no trump left.", "{player} has no trump left.")
    return ""


def of_pick_up(cleared: View, taken: Cards, people: People) -> str:
    seat = 1 - cleared.attacker
    gain = _sets_made(cleared.hands[seat], taken) if seat == cleared.seat else ""
    if not gain and (trumps := _trumps(taken, cleared)):
        gain = some_trumps(len(trumps))
    return gain and people[seat].says(
        "The pick-up gives you {cards}.", "The pick-up gives {player} {cards}.", cards=gain
    )


def of_draw(cleared: View, drawn: Cards, people: People) -> str:
    player, hand = people[cleared.seat], ordered(cleared.hands[cleared.seat] + drawn)
    if made := _sets_made(hand, drawn):
        return player.says(
            "The draw gives you {cards}.", "The draw gives {player} {cards}.", cards=made
        )
    if not _trumps(drawn, cleared):
        return ""
    if (trumps := _trumps(hand, cleared))[1:]:
        return player.says(
            "Now you hold {cards}.", "Now {player} holds {cards}.", cards=some_trumps(len(trumps))
        )
    return player.says(
        "{card} is your only trump.", "{card} is {player}'s only trump.", card=the(trumps)
    )


def _trumps(cards: Cards, view: View) -> Cards:
    return tuple(card for card in cards if card.suit == view.trump)


def _sets_made(hand: Cards, gained: Cards) -> str:
    """Those of the hand that have a new card in them: "a pair of sevens and three kings"."""
    return listed(
        some_of(rank, len(group)) if group[2:] else tr_noun("a pair of {ranks}", ranks=plural(rank))
        for rank, group in by_rank(hand).items()
        if group[1:] and set(group) & set(gained)
    )


def of_stock(battle: int, told: Told) -> str:
    """It goes by the number of the battle alone: the size of the stock is the players' to count."""
    if battle < LATE_BATTLE:
        return ""
    say = tr("The stock is shrinking, and [nothing will warn you](knowledge) before it runs out.")
    return told.teach("stock-thins", say, 1)


def of_hiding(laid: View, after: View, people: People, told: Told) -> str:
    """It does not name the cards, for the commentary stays in view after they have turned over."""
    other = 1 - after.seat
    if after.seat < 0 or not without(laid.hands[other], after.hands[other]):
        return ""
    say = tr(
        "What {player} picked up earlier is [face down again](knowledge).", player=people[other]
    )
    return told.teach("on-show", say, 1)
