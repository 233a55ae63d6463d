"""Why a move is a good one, in a newcomer's words. Nothing here tells the size of the stock."""

from pangames._engine.cards import Card, Cards, by_rank, without
from pangames._language import tr, tr_lazy, tr_plural
from pangames._teaching.text import count, listed, number, plural, sentences, the

from ..knowledge import Memory
from ..rules import HAND, Attack, Defend, attack_violations, beats, pairs_in
from ..teaching.phrases import some_trumps
from .endgame import DRAW, LOSS, WIN
from .masks import cheapest_answers, mask, unmask

GUESS = tr_lazy("Red and black are equally likely, so either call is as good as the other.")
_PROOFS = {
    WIN: tr_lazy("This is a proved win: play on correctly and nothing can stop you."),
    DRAW: tr_lazy("A draw is proved to be the most that you can force, and this secures it."),
    LOSS: tr_lazy("Every move is proved to lose against perfect play, so hope for a slip."),
}


def explain(memory: Memory, move: Attack | Defend, proved: int | None = None) -> str:
    """``proved`` is the result of the position, if the move is known to be a best one."""
    why = _attack(memory, move.cards) if isinstance(move, Attack) else _defence(memory, move)
    return sentences(*why, "" if proved is None else str(_PROOFS[proved]))


def describe(memory: Memory, move: Attack | Defend, *, answered: bool) -> str:
    """What any legal move does, wise or not. ``answered`` if the best reply will be told too."""
    if isinstance(move, Attack):
        return sentences(*_attack_effects(memory, move.cards, answered))
    return sentences(*_defence_effects(memory, move))


def _attack_effects(memory: Memory, cards: Cards, answered: bool) -> list[str]:
    kept, other = without(memory.hand, cards), _other_hand(memory)
    if not kept and memory.face_up is None:
        return _attack(memory, cards)
    facts = [tr("You shed {count} at once.", count=count(len(cards)))] if len(cards) > 1 else []
    if good := [card for card in cards if _is_trump_or_ace(card, memory)]:
        facts.append(tr("It costs you {cards}.", cards=_trumps_and_aces(good, memory)))
    elif all(_strength(c, memory) <= _strength(k, memory) for c in cards for k in kept):
        facts.append(
            tr("Nothing weaker stays in your hand.")
            if kept
            else tr("You then draw from the stock.")
        )
    elif memory.face_up or len(kept) > 3:
        weakest = min(kept, key=lambda card: _strength(card, memory))
        facts.append(tr("You spend no trump or ace, but still hold {card}.", card=the(weakest)))
    facts.append(_split_pairs(memory.hand, kept, cards))
    if other is not None:
        facts.append(_their_answer(memory, cards, other, answered))
    if memory.face_up is None and len(kept) <= 3:
        facts.append(tr("You are left with only {cards}.", cards=the(kept)))
    return facts


def _their_answer(memory: Memory, cards: Cards, other: Cards, answered: bool) -> str:
    if safe := [card for card in cards if not _answers(card, other, memory)]:
        return tr("Your opponent has nothing that beats {cards}.", cards=the(safe, "or"))
    if cheapest := cheapest_answers(mask(cards, memory.trump), mask(other, memory.trump)):
        answers = the(unmask(cheapest, memory.trump))
        return "" if answered else tr("Your opponent can answer with {cards}.", cards=answers)
    return tr("Your opponent cannot beat them all.")


def _trumps_and_aces(cards: list[Card], memory: Memory) -> str:
    trumps = sum(card.suit == memory.trump for card in cards)
    aces = len(cards) - trumps
    some_aces = tr_plural("an ace", "{n} aces", aces, n=number(aces))
    return listed(words for n, words in ((trumps, some_trumps(trumps)), (aces, some_aces)) if n)


def _split_pairs(before: Cards, after: Cards, played: Cards) -> str:
    had, left = by_rank(before), by_rank(after)
    split = [plural(r) for r in by_rank(played) if len(had[r]) > 1 == len(left.get(r, ()))]
    return tr("It splits your {ranks}.", ranks=listed(split)) if split else ""


def _defence_effects(memory: Memory, move: Defend) -> list[str]:
    taken, kept = without(memory.attack, move.beaten), without(memory.hand, move.answers)
    if memory.face_up is None and not memory.other_size:
        if taken or kept:
            return [tr("Your opponent has played their last card, and you still hold cards.")]
        return _defence(memory, move)
    if memory.face_up is None and not taken and not kept:
        return _complete(memory, move.answers, kept)
    if taken:
        facts = [
            tr_plural(
                "{cards} will join your hand, and your opponent attacks again.",
                "{cards} will join your hand, and your opponent attacks again.",
                len(taken),
                cards=the(taken),
            )
        ]
    else:
        facts = [tr("Nothing gets through, so the attack passes to you.")]
    if good := [card for card in move.answers if _is_trump_or_ace(card, memory)]:
        facts.append(tr("It costs you {cards}.", cards=_trumps_and_aces(good, memory)))
    elif move.pairs:
        facts.append(tr("You spend no trump or ace."))
    facts.append(_cheaper(memory, move))
    if good := [card for card in taken if _is_trump_or_ace(card, memory)]:
        facts.append(tr("You gain {cards}.", cards=_trumps_and_aces(good, memory)))
    facts.append(_split_pairs(memory.hand, kept + taken, move.answers))
    if memory.face_up is None and not taken and len(kept) <= 3:
        facts.append(tr("You are left with only {cards}.", cards=the(kept)))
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
        return [
            tr(
                "The stock is gone, so with {cards} out of your hand you cannot lose.",
                cards=the(cards),
            )
        ]
    why = []
    if len(cards) > 1:
        ranks = [plural(rank) for rank, same in by_rank(cards).items() if len(same) > 1]
        if memory.face_up and len(kept) < HAND:
            shed = tr(
                "Your {ranks} let you shed {count} at once and draw again.",
                ranks=listed(ranks),
                count=count(len(cards)),
            )
        else:
            shed = tr(
                "Your {ranks} let you shed {count} at once.",
                ranks=listed(ranks),
                count=count(len(cards)),
            )
        why.append(shed)
    if other is not None and (safe := [c for c in cards if not _answers(c, other, memory)]):
        why.append(
            tr(
                "Your opponent has nothing that beats {cards}, so you attack again.",
                cards=the(safe, "or"),
            )
        )
    elif other is not None and len(cards) == 1:
        cheapest = _answers(cards[0], other, memory)[0]
        why.append(
            tr(
                "To beat {cards}, your opponent must spend {answer} or better.",
                cards=the(cards),
                answer=the(cheapest),
            )
        )
    if len(cards) == 1 and memory.face_up:
        why.insert(0, _single(memory, cards[0], kept))
    best = sorted(kept, key=lambda card: -_strength(card, memory))[:2]
    if memory.face_up is None and len(kept) <= 3:
        why.append(tr("You are left with only {cards}.", cards=the(kept)))
    elif best := [c for c in best if _is_trump_or_ace(c, memory)]:
        why.append(tr("You keep {cards} for later.", cards=the(best)))
    return why


def _single(memory: Memory, card: Card, kept: Cards) -> str:
    weaker = [c for c in kept if _strength(c, memory) < _strength(card, memory)]
    if not weaker:
        return tr(
            "You hold nothing weaker than {card}, so it is the card to part with.", card=the(card)
        )
    pairs = [rank for rank, same in by_rank(kept).items() if len(same) > 1]
    if saved := [plural(rank) for rank in pairs if any(c.rank == rank for c in weaker)]:
        return tr("This keeps your {ranks} together for a longer attack.", ranks=listed(saved))
    if card.rank > 10 or card.suit == memory.trump:
        return tr(
            "{card} should either cost your opponent a good card or keep you the attack.",
            card=the(card),
        )
    return tr("{card} is neither a trump nor a high card, so you can spare it.", card=the(card))


def _defence(memory: Memory, move: Defend) -> list[str]:
    used = tuple(answer for _, answer in move.pairs)
    taken = without(memory.attack, [card for card, _ in move.pairs])
    kept = without(memory.hand, used)
    if memory.face_up is None and not memory.other_size:
        if taken or kept:
            return [
                tr("Your opponent has played their last card, and you cannot empty your hand too.")
            ]
        return [tr("Your opponent has no cards left, and this empties your hand too.")]
    if not taken:
        return _complete(memory, used, kept)
    why = []
    if hopeless := [card for card in taken if not _answers(card, memory.hand, memory)]:
        why.append(tr("Nothing in your hand beats {cards}.", cards=the(hopeless, "or")))
    if short := [c for c in without(taken, hopeless) if not _answers(c, kept, memory)]:
        why.append(tr("You have no card left over to beat {cards}.", cards=the(short, "or")))
    if chosen := without(taken, hopeless + short):
        why.append(_why_pick_up(memory, chosen, kept))
    if used:
        why.append(
            tr(
                "Beating {cards} keeps your hand smaller.",
                cards=the([card for card, _ in move.pairs]),
            )
        )
    return why


def _complete(memory: Memory, used: Cards, kept: Cards) -> list[str]:
    if memory.face_up is None and not kept:
        return [tr("This empties your hand while your opponent still holds cards.")]
    trumps = [card for card in used if card.suit == memory.trump]
    if trumps:
        why = [
            tr(
                "A complete defence makes you the attacker, and that is worth {cards}.",
                cards=the(trumps),
            )
        ]
    else:
        why = [
            tr("You win the attack for the price of {cards}, and spend no trump.", cards=the(used))
        ]
    pairs = [plural(rank) for rank, same in by_rank(kept).items() if len(same) > 1]
    if pairs and memory.face_up:
        why.append(tr("You still have {ranks} to attack with.", ranks=listed(pairs)))
    if memory.face_up is None and not any(attack_violations(kept, memory.other_size)):
        why.append(tr("You can then go out with {cards}.", cards=the(kept)))
    return why


def _cheaper(memory: Memory, move: Defend) -> str:
    """Weaker cards that would beat the same ones, if there are any."""
    trump = memory.trump
    cheapest = unmask(cheapest_answers(mask(move.beaten, trump), mask(memory.hand, trump)), trump)
    spared = without(cheapest, move.answers)
    if not spared:
        return ""
    return tr_plural(
        "{cards} would do in place of {used}.",
        "{cards} would do in place of {used}.",
        len(spared),
        cards=the(spared),
        used=the(without(move.answers, cheapest)),
    )


def _why_pick_up(memory: Memory, chosen: Cards, kept: Cards) -> str:
    """Why to pick up cards that could be beaten."""
    price = _answers(chosen[0], kept, memory)[0]
    if good := [card for card in chosen if _is_trump_or_ace(card, memory)]:
        price = _answers(good[0], kept, memory)[0]
        kind = _trumps_and_aces(good[:1], memory)
        return tr(
            "Picking up {card} gains you {gain}; beating it would cost {answer}.",
            card=the(good[0]),
            gain=kind,
            answer=the(price),
        )
    for card in chosen:
        if pairs_in((*kept, card)) > pairs_in(kept):
            return tr(
                "Picking up {card} gives you a pair of {ranks} to attack with.",
                card=the(card),
                ranks=plural(card.rank),
            )
    return tr(
        "Beating {card} would cost you {answer}, which is better kept.",
        card=the(chosen[0]),
        answer=the(price),
    )
