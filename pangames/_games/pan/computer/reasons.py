"""Why a move is good, in a newcomer's words. Every sentence is a fact that the seat can know."""

from pangames._engine.cards import Card, Cards, by_rank, without
from pangames._teaching.text import count, number, plural, sentences, the

from .. import rules
from ..knowledge import Memory
from ..rules import Move, Play
from .distances import value_of
from .encoding import holders

ACE = rules.PACK[-1].rank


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
        return "This is your last turn, and it leaves you holding cards."
    if isinstance(move, Play):
        return sentences(*_play_effects(memory, move.cards), _spade(memory, move))
    held = f"you then hold {count(len(memory.hand) + move.count)}."
    return sentences(_gain(memory, move.count), held, _spade(memory, move))


def _play_effects(memory: Memory, cards: Cards) -> list[str]:
    left, top = without(memory.hand, cards), rules.top_of(cards)
    if not left or (not memory.pile and len(cards) == 1):
        return _play(memory, cards)
    facts, same = [], by_rank(left).get(top.rank, [])
    if len(cards) > 1:
        facts.append(f"{number(len(cards))} {plural(top.rank)} leave your hand in a single turn.")
    if len(same) + len(cards) == 4 and same:
        facts.append(f"this splits your four {plural(top.rank)}.")
    who, _, possible = _next_player(memory, top, played=True)
    if max(possible).rank < top.rank:
        facts.append(f"{who} has nothing as high as {the(top)}, and will have to take.")
    elif not memory.pile:
        facts.append("the pile starts as low as it can.")
    elif top.rank > memory.pile[-1].rank:
        facts.append(f"going up to {the(top)} {_shuts_out(memory, top)}.")
    else:
        facts.append("the pile gets no higher.")
    if len(left) <= 2:
        facts.append(f"you are left with only {the(left)}.")
    elif low := [card for card in left if card.rank < top.rank]:
        stuck = the(low) if len(low) <= 2 else count(len(low))
        facts.append(f"you still hold {stuck}, too low to play until someone takes cards.")
    else:
        facts.append("nothing lower stays in your hand.")
    return facts


def proof(distance: int, *, out: bool) -> str:
    """What is proved about the best move, which has this distance and may empty the hand."""
    if out and not distance:
        return "your opponent can still tie on the last turn, and no other move forces a win."
    if out:
        return "your opponent cannot escape the letter."
    if value_of(distance) == "draw":
        return "it is proved that this keeps you safe, though you cannot force a win."
    if value_of(distance) == "loss":
        return "perfect play is proved to beat you whatever you do, and this holds out longest."
    more = count(distance // 2 - 1, "more turn")
    return f"this is a proved win: keep finding the best move and you are out within {more}."


def estimate(memory: Memory) -> str:
    if memory.unseen:
        return f"with {count(len(memory.unseen))} unseen, this is only an estimate."
    return "this is an estimate, and not a proof."


def _last_turn(memory: Memory, move: Move) -> str:
    if isinstance(move, Play) and len(move.cards) == len(memory.hand):
        return "emptying your hand on the last turn ties the deal, so nobody gets a letter."
    return "no move empties your hand on this last turn, so the deal is lost."


def _play(memory: Memory, cards: Cards) -> list[str]:
    hand, top = memory.hand, cards[-1]
    left = without(hand, cards)
    if not left:
        return ["that empties your hand, and a player with no cards cannot lose."]
    if not memory.pile and len(cards) == 1:
        return [f"every deal starts with {the(rules.OPENER)}."]
    facts = []
    if len(cards) > 1:
        facts.append(f"{number(len(cards))} {plural(top.rank)} leave your hand in a single turn.")
    who, _, possible = _next_player(memory, top, played=True)
    if max(possible).rank < top.rank:
        facts.append(f"{who} has nothing as high as {the(top)}, and will have to take.")
    elif top.rank > _fitting(memory)[0].rank:
        facts.append(f"going as high as {the(top)} {_shuts_out(memory, top)}.")
    elif top.rank == hand[0].rank < left[-1].rank:
        facts.append(f"shed from the bottom while you can: you hold nothing below {the(cards[0])}.")
    elif top.rank < left[-1].rank:
        best = by_rank(left)[left[-1].rank]
        facts.append(f"nothing lower in your hand fits, and you keep {the(best)} for later.")
    elif not facts:
        facts.append(f"you have only {plural(top.rank)} to play, and {_keeps(left, top)}.")
    return facts


def _keeps(left: Cards, top: Card) -> str:
    if same := by_rank(left).get(top.rank):
        return f"you still keep {the(same)}"
    return "taking would give you more cards to shed"


def _shuts_out(memory: Memory, top: Card) -> str:
    who, known, _ = _next_player(memory, top, played=True)
    blocked = [card for card in known if memory.pile[-1].rank <= card.rank < top.rank]
    if len(blocked) > 3:
        return f"stops {who} playing {count(len(blocked))} that would fit now"
    if blocked:
        return f"stops {who} playing {the(blocked, 'or')}"
    if top.rank == ACE:
        return f"leaves {who} to match it or take"
    return f"leaves {who} to match it, go higher or take"


def _why_take(memory: Memory) -> str:
    fitting = _fitting(memory)
    if not fitting:
        return f"you have nothing as high as {the(memory.pile[-1])}, so you must take."
    if len(fitting) == 1 < len(memory.hand):
        return f"playing would cost you {the(fitting)}, your best card."
    return f"you could play {the(fitting[0])}, but you do not have to."


def _gain(memory: Memory, cards: int) -> str:
    hand, pile = memory.hand, memory.pile
    taken, uncovered = pile[-cards:], pile[-cards - 1]
    groups = by_rank(hand + taken)
    fours = [rank for rank in by_rank(taken) if len(groups[rank]) == 4]
    who, _, possible = _next_player(memory, uncovered, played=False)
    gains = []
    if ACE in fours:
        gains.append("gives you every ace")
    elif fours:
        gains.append(f"gives you all four {plural(fours[0])}, to play in one turn")
    elif aces := by_rank(taken).get(ACE):
        gains.append(f"gains you {the(aces)}, which will fit on anything")
    if max(possible).rank < uncovered.rank:
        gains.append(f"leaves {the(uncovered)} on top, too high for {who}")
    elif uncovered.rank <= hand[0].rank < pile[-1].rank:
        gains.append(f"brings the pile down to {the(uncovered)}, low enough for {the(hand[0])}")
    if gains:
        return f"this {', and '.join(gains)}."
    allowed = rules.takes(pile, memory.house)
    if cards == allowed[0] < allowed[-1]:
        return f"{count(cards)} are the fewest allowed, and they uncover {the(uncovered)}."
    return f"this leaves {the(uncovered)} on top."


def _fitting(memory: Memory) -> Cards:
    pile = memory.pile
    return tuple(card for card in memory.hand if not pile or card.rank >= pile[-1].rank)


def _spade(memory: Memory, move: Move) -> str:
    """Which way the turn goes, where a spade has a part in it."""
    if not rules.spades_matter(memory.sizes, memory.house):
        return ""
    if not isinstance(move, Play):
        back = rules.goes_back(memory.pile[-move.count - 1], False, memory.house)
        return "the spade that it uncovers sends the turn back." if back else ""
    top = rules.top_of(move.cards)
    if len(move.cards) == len(memory.hand) or top == rules.OPENER:
        return ""
    if top.suit == "s":
        return "the spade sends the turn back, so yours may come round again sooner."
    if by_rank(memory.hand)[top.rank][-1].suit == "s":
        return "keeping the spade off the top lets the turn go on clockwise."
    return ""


def _next_player(memory: Memory, top: Card, *, played: bool) -> tuple[str, Cards, Cards]:
    """With this card left on top: what to call them, what they do hold, and what they may."""
    _, seat, *others = holders(memory)
    who = "the next player" if others else "your opponent"
    if others and rules.goes_back(top, played, memory.house):
        who, seat = "the player before you", others[-1]
    known = memory.known[seat]
    possible = known + memory.unseen if len(known) < memory.sizes[seat] else known
    return who, known, possible
