"""What is new after a move of Pan: one sentence at most, from what the table shows."""

from pangames._engine.cards import RANKS, Cards, by_rank
from pangames._teaching.phrases import some_of
from pangames._teaching.text import People, listed, plural

from ..knowledge import View


def _own(view: View) -> Cards:
    """Nothing, for someone who only watches."""
    return view.hands[view.seat] if view.seat >= 0 else ()


def _ranks(cards: Cards, low: int, high: int) -> str:
    """Those from ``low`` up to, but without, ``high``: "ten and queens"."""
    groups = by_rank(card for card in cards if low <= card.rank < high)
    return listed(plural(rank) if group[1:] else RANKS[rank] for rank, group in groups.items())


def of_play(before: View, cards: Cards, after: View, people: People) -> str:
    hand, rank = _own(after), cards[0].rank
    if after.outcome or not hand or not before.pile:
        return ""
    reader, same = people[after.seat], len(by_rank(hand).get(rank, ()))
    if before.turn == before.seat and rank == max(RANKS) and not same:
        return f"{reader.does('have')} no ace left."
    if before.turn != before.seat and (shut_out := _ranks(hand, before.pile[-1].rank, rank)):
        return f"That shuts out {reader.own} {shut_out}."
    return ""


def of_take(before: View, taken: Cards, after: View, people: People) -> str:
    hand, taker = _own(after), people[before.turn or 0]
    if after.outcome:
        return ""
    groups = by_rank(hand if before.turn == before.seat else taken)
    sets = [some_of(rank, len(groups[rank])) for rank in by_rank(taken) if len(groups[rank]) > 2]
    if sets and before.turn == before.seat:
        return f"The take gives {taker} {listed(sets)}."
    if sets:
        return f"The take includes {listed(sets)}."
    if freed := _ranks(_own(before), after.pile[-1].rank, before.pile[-1].rank):
        return f"The pile is now low enough for {people[after.seat].own} {freed}."
    return ""
