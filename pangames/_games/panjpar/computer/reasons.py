"""Why a move is a good one, in a newcomer's words. Nothing here tells the size of the stock."""

from pangames._engine.cards import Card, Cards, by_rank, without
from pangames._teaching.text import count, listed, plural, sentences, the

from ..knowledge import Memory
from ..rules import HAND, Attack, Defend, attack_violations, beats, pairs_in
from .endgame import DRAW, LOSS, WIN
from .masks import cheapest_answers, mask, unmask

GUESS = "Red and black are equally likely, so either call is as good as the other."
_PROOFS = {
    WIN: "This is a proved win: play on correctly and nothing can stop you.",
    DRAW: "A draw is proved to be the most that you can force, and this secures it.",
    LOSS: "Every move is proved to lose against perfect play, so hope for a slip.",
}


def explain(memory: Memory, move: Attack | Defend, proved: int | None = None) -> str:
    """``proved`` is the result of the position, if the move is known to be a best one."""
    why = _attack(memory, move.cards) if isinstance(move, Attack) else _defence(memory, move)
    return sentences(*why, "" if proved is None else _PROOFS[proved])


def describe(memory: Memory, move: Attack | Defend, *, answered: bool) -> str:
    """What any legal move does, wise or not. ``answered`` if the best reply will be told too."""
    if isinstance(move, Attack):
        return sentences(*_attack_effects(memory, move.cards, answered))
    return sentences(*_defence_effects(memory, move))


def _attack_effects(memory: Memory, cards: Cards, answered: bool) -> list[str]:
    kept, other = without(memory.hand, cards), _other_hand(memory)
    if not kept and memory.face_up is None:
        return _attack(memory, cards)
    facts = [f"you shed {count(len(cards))} at once."] if len(cards) > 1 else []
    if good := [card for card in cards if _is_trump_or_ace(card, memory)]:
        facts.append(f"it costs you {_trumps_and_aces(good, memory)}.")
    elif all(_strength(c, memory) <= _strength(k, memory) for c in cards for k in kept):
        facts.append(
            "nothing weaker stays in your hand." if kept else "you then draw from the stock."
        )
    elif memory.face_up or len(kept) > 3:
        weakest = min(kept, key=lambda card: _strength(card, memory))
        facts.append(f"you spend no trump or ace, but still hold {the(weakest)}.")
    facts.append(_split_pairs(memory.hand, kept, cards))
    if other is not None:
        facts.append(_their_answer(memory, cards, other, answered))
    if memory.face_up is None and len(kept) <= 3:
        facts.append(f"you are left with only {the(kept)}.")
    return facts


def _their_answer(memory: Memory, cards: Cards, other: Cards, answered: bool) -> str:
    if safe := [card for card in cards if not _answers(card, other, memory)]:
        return f"your opponent has nothing that beats {the(safe, 'or')}."
    if cheapest := cheapest_answers(mask(cards, memory.trump), mask(other, memory.trump)):
        answers = the(unmask(cheapest, memory.trump))
        return "" if answered else f"your opponent can answer with {answers}."
    return "your opponent cannot beat them all."


def _trumps_and_aces(cards: list[Card], memory: Memory) -> str:
    trumps = sum(card.suit == memory.trump for card in cards)
    kinds = ((trumps, "trump", "a trump"), (len(cards) - trumps, "ace", "an ace"))
    return listed([count(many, kind) if many > 1 else one for many, kind, one in kinds if many])


def _split_pairs(before: Cards, after: Cards, played: Cards) -> str:
    had, left = by_rank(before), by_rank(after)
    split = [plural(r) for r in by_rank(played) if len(had[r]) > 1 == len(left.get(r, ()))]
    return f"it splits your {listed(split)}." if split else ""


def _defence_effects(memory: Memory, move: Defend) -> list[str]:
    taken, kept = without(memory.attack, move.beaten), without(memory.hand, move.answers)
    if memory.face_up is None and not memory.other_size:
        if taken or kept:
            return ["your opponent has played their last card, and you still hold cards."]
        return _defence(memory, move)
    if memory.face_up is None and not taken and not kept:
        return _complete(memory, move.answers, kept)
    if taken:
        facts = [f"{the(taken)} will join your hand, and your opponent attacks again."]
    else:
        facts = ["nothing gets through, so the attack passes to you."]
    if good := [card for card in move.answers if _is_trump_or_ace(card, memory)]:
        facts.append(f"it costs you {_trumps_and_aces(good, memory)}.")
    elif move.pairs:
        facts.append("you spend no trump or ace.")
    facts.append(_cheaper(memory, move))
    if good := [card for card in taken if _is_trump_or_ace(card, memory)]:
        facts.append(f"you gain {_trumps_and_aces(good, memory)}.")
    facts.append(_split_pairs(memory.hand, kept + taken, move.answers))
    if memory.face_up is None and not taken and len(kept) <= 3:
        facts.append(f"you are left with only {the(kept)}.")
    return facts


def _strength(card: Card, memory: Memory) -> int:
    return mask([card], memory.trump) if card.suit == memory.trump else card.rank


def _is_trump_or_ace(card: Card, memory: Memory) -> bool:
    return card.suit == memory.trump or card.rank == 14


def _answers(card: Card, hand: Cards, memory: Memory) -> Cards:
    found = [answer for answer in hand if beats(answer, card, memory.trump)]
    return tuple(sorted(found, key=lambda answer: _strength(answer, memory)))


def _other_hand(memory: Memory) -> Cards | None:
    """The opponent's cards, if the player can know them all."""
    known = memory.other_known + (memory.unseen if memory.face_up is None else ())
    return known if len(known) == memory.other_size else None


def _attack(memory: Memory, cards: Cards) -> list[str]:
    kept, other = without(memory.hand, cards), _other_hand(memory)
    if not kept and memory.face_up is None:
        return [f"the stock is gone, so with {the(cards)} out of your hand you cannot lose."]
    why = []
    if len(cards) > 1:
        ranks = [plural(rank) for rank, same in by_rank(cards).items() if len(same) > 1]
        fresh = " and draw again" if memory.face_up and len(kept) < HAND else ""
        why.append(f"your {listed(ranks)} let you shed {count(len(cards))} at once{fresh}.")
    if other is not None and (safe := [c for c in cards if not _answers(c, other, memory)]):
        why.append(f"your opponent has nothing that beats {the(safe, 'or')}, so you attack again.")
    elif other is not None and len(cards) == 1:
        cheapest = _answers(cards[0], other, memory)[0]
        why.append(f"to beat {the(cards)}, your opponent must spend {the(cheapest)} or better.")
    if len(cards) == 1 and memory.face_up:
        why.insert(0, _single(memory, cards[0], kept))
    best = sorted(kept, key=lambda card: -_strength(card, memory))[:2]
    if memory.face_up is None and len(kept) <= 3:
        why.append(f"you are left with only {the(kept)}.")
    elif best := [c for c in best if _is_trump_or_ace(c, memory)]:
        why.append(f"you keep {the(best)} for later.")
    return why


def _single(memory: Memory, card: Card, kept: Cards) -> str:
    weaker = [c for c in kept if _strength(c, memory) < _strength(card, memory)]
    if not weaker:
        return f"you hold nothing weaker than {the(card)}, so it is the card to part with."
    pairs = [rank for rank, same in by_rank(kept).items() if len(same) > 1]
    if saved := [plural(rank) for rank in pairs if any(c.rank == rank for c in weaker)]:
        return f"this keeps your {listed(saved)} together for a longer attack."
    if card.rank > 10 or card.suit == memory.trump:
        return f"{the(card)} should either cost your opponent a good card or keep you the attack."
    return f"{the(card)} is neither a trump nor a high card, so you can spare it."


def _defence(memory: Memory, move: Defend) -> list[str]:
    used = tuple(answer for _, answer in move.pairs)
    taken = without(memory.attack, [card for card, _ in move.pairs])
    kept = without(memory.hand, used)
    if memory.face_up is None and not memory.other_size:
        if taken or kept:
            return ["your opponent has played their last card, and you cannot empty your hand too."]
        return ["your opponent has no cards left, and this empties your hand too."]
    if not taken:
        return _complete(memory, used, kept)
    why = []
    if hopeless := [card for card in taken if not _answers(card, memory.hand, memory)]:
        why.append(f"nothing in your hand beats {the(hopeless, 'or')}.")
    if short := [c for c in without(taken, hopeless) if not _answers(c, kept, memory)]:
        why.append(f"you have no card left over to beat {the(short, 'or')}.")
    if chosen := without(taken, hopeless + short):
        why.append(_why_pick_up(memory, chosen, kept))
    if used:
        why.append(f"beating {the([card for card, _ in move.pairs])} keeps your hand smaller.")
    return why


def _complete(memory: Memory, used: Cards, kept: Cards) -> list[str]:
    if memory.face_up is None and not kept:
        return ["this empties your hand while your opponent still holds cards."]
    trumps = [card for card in used if card.suit == memory.trump]
    if trumps:
        why = [f"a complete defence makes you the attacker, and that is worth {the(trumps)}."]
    else:
        why = [f"you win the attack for the price of {the(used)}, and spend no trump."]
    pairs = [plural(rank) for rank, same in by_rank(kept).items() if len(same) > 1]
    if pairs and memory.face_up:
        why.append(f"you still have {listed(pairs)} to attack with.")
    if memory.face_up is None and not any(attack_violations(kept, memory.other_size)):
        why.append(f"you can then go out with {the(kept)}.")
    return why


def _cheaper(memory: Memory, move: Defend) -> str:
    """Weaker cards that would beat the same ones, if there are any."""
    trump = memory.trump
    cheapest = unmask(cheapest_answers(mask(move.beaten, trump), mask(memory.hand, trump)), trump)
    spared = without(cheapest, move.answers)
    if not spared:
        return ""
    return f"{the(spared)} would do in place of {the(without(move.answers, cheapest))}."


def _why_pick_up(memory: Memory, chosen: Cards, kept: Cards) -> str:
    """Why to pick up cards that could be beaten."""
    price = _answers(chosen[0], kept, memory)[0]
    if good := [card for card in chosen if _is_trump_or_ace(card, memory)]:
        price = _answers(good[0], kept, memory)[0]
        kind = "a trump" if good[0].suit == memory.trump else "an ace"
        return f"picking up {the(good[0])} gains you {kind}; beating it would cost {the(price)}."
    for card in chosen:
        if pairs_in((*kept, card)) > pairs_in(kept):
            return f"picking up {the(card)} gives you a pair of {plural(card.rank)} to attack with."
    return f"beating {the(chosen[0])} would cost you {the(price)}, which is better kept."
