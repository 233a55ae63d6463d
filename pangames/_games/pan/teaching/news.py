"""What is new after a move of Pan: one sentence at most, from what the table shows."""

from pangames._engine.cards import RANKS, Cards, by_rank
from pangames._language import Noun, tr
from pangames._teaching.text import People, listed, plural, rank_name, some_of

from ..knowledge import View


def _own(view: View) -> Cards:
    """Nothing, for someone who only watches."""
    return view.hands[view.seat] if view.seat >= 0 else ()


def _ranks(cards: Cards, low: int, high: int) -> Noun:
    """Those from ``low`` up to, but without, ``high``: "ten and queens"."""
    groups = by_rank(card for card in cards if low <= card.rank < high)
    return listed(plural(rank) if group[1:] else rank_name(rank) for rank, group in groups.items())


def of_play(before: View, cards: Cards, after: View, people: People) -> str:
    hand, rank = _own(after), cards[0].rank
    if after.outcome or not hand or not before.pile:
        return ""
    reader, same = people[after.seat], len(by_rank(hand).get(rank, ()))
    if before.turn == before.seat and rank == max(RANKS) and not same:
        return reader.says("You have no ace left.", "{player} has no ace left.")
    if before.turn != before.seat and (shut_out := _ranks(hand, before.pile[-1].rank, rank)):
        return reader.says(
            "That shuts out your {ranks}.", "That shuts out {player}'s {ranks}.", ranks=shut_out
        )
    return ""


def of_take(before: View, taken: Cards, after: View, people: People) -> str:
    hand, taker = _own(after), people[before.turn or 0]
    if after.outcome:
        return ""
    groups = by_rank(hand if before.turn == before.seat else taken)
    sets = [some_of(rank, len(groups[rank])) for rank in by_rank(taken) if len(groups[rank]) > 2]
    if sets and before.turn == before.seat:
        return taker.says(
            "The take gives you {sets}.", "The take gives {player} {sets}.", sets=listed(sets)
        )
    if sets:
        return tr("The take includes {sets}.", sets=listed(sets))
    if freed := _ranks(_own(before), after.pile[-1].rank, before.pile[-1].rank):
        return people[after.seat].says(
            "The pile is now low enough for your {ranks}.",
            "The pile is now low enough for {player}'s {ranks}.",
            ranks=freed,
        )
    return ""
