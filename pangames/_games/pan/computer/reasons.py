"""Why a move is good, in a newcomer's words. Every sentence is a fact that the seat can know."""

from typing import Literal

from pangames._engine.cards import Card, Cards, by_rank, without
from pangames._language import Noun, tr, tr_noun, tr_plural
from pangames._teaching.text import count, counted, number, plural, sentences, some_of, the

from .. import rules
from ..knowledge import Memory
from ..rules import Move, Play
from .distances import value_of
from .encoding import holders

ACE = rules.PACK[-1].rank
MOST_NAMED = 3  # more blocked cards than this are counted
_Effect = Literal["none", "blocks", "lowers"]  # of a take, on the next player or the lowest card


def explain(memory: Memory, move: Move, basis: str = "") -> str:
    """``basis`` says how the move was found: see `proof` and `estimate`."""
    if len(holders(memory)) == 1:
        return sentences(_last_turn(memory, move))
    if isinstance(move, Play):
        return sentences(*_play(memory, move.cards), _spade(memory, move), basis)
    return sentences(_why_take(memory), _gain(memory, move.count), _spade(memory, move), basis)


def describe(memory: Memory, move: Move) -> str:
    """What any legal move does, with no word on whether it is wise."""
    if len(holders(memory)) == 1:
        if isinstance(move, Play) and len(move.cards) == len(memory.hand):
            return sentences(_last_turn(memory, move))
        return tr("This is your last turn, and it leaves you holding cards.")
    if isinstance(move, Play):
        return sentences(*_play_effects(memory, move.cards), _spade(memory, move))
    held = tr("You then hold {cards}.", cards=count(len(memory.hand) + move.count))
    return sentences(_gain(memory, move.count), held, _spade(memory, move))


def _play_effects(memory: Memory, cards: Cards) -> list[str]:
    left, top = without(memory.hand, cards), rules.top_of(cards)
    if not left or (not memory.pile and len(cards) == 1):
        return _play(memory, cards)
    facts, same = [], by_rank(left).get(top.rank, [])
    if len(cards) > 1:
        facts.append(_leave_together(cards))
    if len(same) + len(cards) == 4 and same:
        facts.append(tr("This splits your {four}.", four=counted(top.rank, 4)))
    who, _, possible = _next_player(memory, top, played=True)
    if max(possible).rank < top.rank:
        facts.append(_has_to_take(who, top))
    elif not memory.pile:
        facts.append(tr("The pile starts as low as it can."))
    elif top.rank > memory.pile[-1].rank:
        facts.append(_going_up(memory, top))
    else:
        facts.append(tr("The pile gets no higher."))
    if len(left) <= 2:
        facts.append(tr("You are left with only {cards}.", cards=the(left)))
    elif low := [card for card in left if card.rank < top.rank]:
        stuck = the(low) if len(low) <= 2 else count(len(low))
        facts.append(
            tr_plural(
                "You still hold {cards}, too low to play until someone takes cards.",
                "You still hold {cards}, too low to play until someone takes cards.",
                len(low),
                cards=stuck,
            )
        )
    else:
        facts.append(tr("Nothing lower stays in your hand."))
    return facts


def proof(distance: int, *, out: bool) -> str:
    """What is proved about the best move, which has this distance and may empty the hand."""
    if out and not distance:
        return tr("Your opponent can still tie on the last turn, and no other move forces a win.")
    if out:
        return tr("Your opponent cannot escape the letter.")
    if value_of(distance) == "draw":
        return tr("It is proved that this keeps you safe, though you cannot force a win.")
    if value_of(distance) == "loss":
        return tr("Perfect play is proved to beat you whatever you do, and this holds out longest.")
    more = distance // 2 - 1
    return tr_plural(
        "This is a proved win: keep finding the best move and you are out within {n} more turn.",
        "This is a proved win: keep finding the best move and you are out within {n} more turns.",
        more,
        n=number(more),
    )


def estimate(memory: Memory) -> str:
    if memory.unseen:
        return tr("With {cards} unseen, this is only an estimate.", cards=count(len(memory.unseen)))
    return tr("This is an estimate, and not a proof.")


def _last_turn(memory: Memory, move: Move) -> str:
    if isinstance(move, Play) and len(move.cards) == len(memory.hand):
        return tr("Emptying your hand on the last turn ties the deal, so nobody gets a letter.")
    return tr("No move empties your hand on this last turn, so the deal is lost.")


def _play(memory: Memory, cards: Cards) -> list[str]:
    hand, top = memory.hand, cards[-1]
    left = without(hand, cards)
    if not left:
        return [tr("That empties your hand, and a player with no cards cannot lose.")]
    if not memory.pile and len(cards) == 1:
        return [tr("Every deal starts with {nine}.", nine=the(rules.OPENER))]
    facts = []
    if len(cards) > 1:
        facts.append(_leave_together(cards))
    who, _, possible = _next_player(memory, top, played=True)
    if max(possible).rank < top.rank:
        facts.append(_has_to_take(who, top))
    elif top.rank > _fitting(memory)[0].rank:
        facts.append(_going_so_high(memory, top))
    elif top.rank == hand[0].rank < left[-1].rank:
        facts.append(
            tr(
                "Shed from the bottom while you can: you hold nothing below {card}.",
                card=the(cards[0]),
            )
        )
    elif top.rank < left[-1].rank:
        best = by_rank(left)[left[-1].rank]
        facts.append(
            tr("Nothing lower in your hand fits, and you keep {cards} for later.", cards=the(best))
        )
    elif not facts:
        facts.append(_only_rank(left, top))
    return facts


def _leave_together(cards: Cards) -> str:
    return tr("{cards} leave your hand in a single turn.", cards=counted(cards[0].rank, len(cards)))


def _has_to_take(who: Noun, top: Card) -> str:
    return tr("{who} has nothing as high as {top}, and will have to take.", who=who, top=the(top))


def _only_rank(left: Cards, top: Card) -> str:
    ranks = plural(top.rank)
    if same := by_rank(left).get(top.rank):
        return tr(
            "You have only {ranks} to play, and you still keep {cards}.",
            ranks=ranks,
            cards=the(same),
        )
    return tr(
        "You have only {ranks} to play, and taking would give you more cards to shed.", ranks=ranks
    )


def _shut_out(memory: Memory, top: Card) -> tuple[int, dict[str, str]]:
    """How many known cards of the next player's this one blocks, and the values for a message."""
    who, known, _ = _next_player(memory, top, played=True)
    blocked = [card for card in known if memory.pile[-1].rank <= card.rank < top.rank]
    cards = count(len(blocked)) if len(blocked) > MOST_NAMED else the(blocked, "nor")
    return len(blocked), {"who": who, "top": the(top), "cards": cards}


def _going_up(memory: Memory, top: Card) -> str:
    blocked, values = _shut_out(memory, top)
    if blocked > MOST_NAMED:
        return tr("Going up to {top} stops {who} playing {cards} that would fit now.", **values)
    if blocked:
        return tr("Going up to {top} stops {who} playing {cards}.", **values)
    if top.rank == ACE:
        return tr("Going up to {top} leaves {who} to match it or take.", **values)
    return tr("Going up to {top} leaves {who} to match it, go higher or take.", **values)


def _going_so_high(memory: Memory, top: Card) -> str:
    """When a lower card would have fitted."""
    blocked, values = _shut_out(memory, top)
    if blocked > MOST_NAMED:
        return tr(
            "Going as high as {top} stops {who} playing {cards} that would fit now.", **values
        )
    if blocked:
        return tr("Going as high as {top} stops {who} playing {cards}.", **values)
    if top.rank == ACE:
        return tr("Going as high as {top} leaves {who} to match it or take.", **values)
    return tr("Going as high as {top} leaves {who} to match it, go higher or take.", **values)


def _why_take(memory: Memory) -> str:
    fitting = _fitting(memory)
    if not fitting:
        return tr("You have nothing as high as {top}, so you must take.", top=the(memory.pile[-1]))
    if len(fitting) == 1 < len(memory.hand):
        return tr("Playing would cost you {card}, your best card.", card=the(fitting))
    return tr("You could play {card}, but you do not have to.", card=the(fitting[0]))


def _gain(memory: Memory, cards: int) -> str:
    """What a take gains, and what it does to the pile."""
    hand, pile = memory.hand, memory.pile
    taken, uncovered = pile[-cards:], pile[-cards - 1]
    groups = by_rank(hand + taken)
    fours = [rank for rank in by_rank(taken) if len(groups[rank]) == 4]
    aces = by_rank(taken).get(ACE, [])
    who, _, possible = _next_player(memory, uncovered, played=False)
    effect: _Effect = "none"
    if max(possible).rank < uncovered.rank:
        effect = "blocks"
    elif uncovered.rank <= hand[0].rank < pile[-1].rank:
        effect = "lowers"
    values: dict[str, str] = {"who": who, "top": the(uncovered), "lowest": the(hand[0])}
    if ACE in fours:
        return _gains_every_ace(effect, values)
    if fours:
        return _gains_four(effect, {**values, "four": some_of(fours[0], 4)})
    if aces:
        return _gains_aces(effect, len(aces), {**values, "aces": the(aces)})
    if effect == "blocks":
        return tr("This leaves {top} on top, too high for {who}.", **values)
    if effect == "lowers":
        return tr("This brings the pile down to {top}, low enough for {lowest}.", **values)
    allowed = rules.takes(pile, memory.house)
    if cards == allowed[0] < allowed[-1]:
        return tr(
            "{three} are the fewest allowed, and they uncover {top}.", three=count(cards), **values
        )
    return tr("This leaves {top} on top.", **values)


def _gains_every_ace(effect: _Effect, values: dict[str, str]) -> str:
    if effect == "blocks":
        return tr(
            "This gives you every ace, and leaves {top} on top, too high for {who}.", **values
        )
    if effect == "lowers":
        return tr(
            "This gives you every ace, and brings the pile down to {top}, low enough for {lowest}.",
            **values,
        )
    return tr("This gives you every ace.")


def _gains_four(effect: _Effect, values: dict[str, str]) -> str:
    if effect == "blocks":
        return tr(
            "This gives you {four}, to play in one turn,"
            " and leaves {top} on top, too high for {who}.",
            **values,
        )
    if effect == "lowers":
        return tr(
            "This gives you {four}, to play in one turn,"
            " and brings the pile down to {top}, low enough for {lowest}.",
            **values,
        )
    return tr("This gives you {four}, to play in one turn.", **values)


def _gains_aces(effect: _Effect, n: int, values: dict[str, str]) -> str:
    if effect == "blocks":
        return tr_plural(
            "This gains you {aces}, which will fit on anything,"
            " and leaves {top} on top, too high for {who}.",
            "This gains you {aces}, which will fit on anything,"
            " and leaves {top} on top, too high for {who}.",
            n,
            **values,
        )
    if effect == "lowers":
        return tr_plural(
            "This gains you {aces}, which will fit on anything,"
            " and brings the pile down to {top}, low enough for {lowest}.",
            "This gains you {aces}, which will fit on anything,"
            " and brings the pile down to {top}, low enough for {lowest}.",
            n,
            **values,
        )
    return tr_plural(
        "This gains you {aces}, which will fit on anything.",
        "This gains you {aces}, which will fit on anything.",
        n,
        **values,
    )


def _fitting(memory: Memory) -> Cards:
    pile = memory.pile
    return tuple(card for card in memory.hand if not pile or card.rank >= pile[-1].rank)


def _spade(memory: Memory, move: Move) -> str:
    """Which way the turn goes, where a spade has a part in it."""
    if not rules.spades_matter(memory.sizes, memory.house):
        return ""
    if not isinstance(move, Play):
        back = rules.goes_back(memory.pile[-move.count - 1], False, memory.house)
        return tr("The spade that it uncovers sends the turn back.") if back else ""
    top = rules.top_of(move.cards)
    if len(move.cards) == len(memory.hand) or top == rules.OPENER:
        return ""
    if top.suit == "s":
        return tr("The spade sends the turn back, so yours may come round again sooner.")
    if by_rank(memory.hand)[top.rank][-1].suit == "s":
        return tr("Keeping the spade off the top lets the turn go on clockwise.")
    return ""


def _next_player(memory: Memory, top: Card, *, played: bool) -> tuple[Noun, Cards, Cards]:
    """With this card left on top: what to call them, what they do hold, and what they may."""
    _, seat, *others = holders(memory)
    # Translators: This is {who} in a hint. It is never declined.
    who = tr_noun("the next player") if others else tr_noun("your opponent")
    if others and rules.goes_back(top, played, memory.house):
        who, seat = tr_noun("the player before you"), others[-1]
    known = memory.known[seat]
    possible = known + memory.unseen if len(known) < memory.sizes[seat] else known
    return who, known, possible
