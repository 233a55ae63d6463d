"""Why a move is good, in a newcomer's words. Every sentence is a fact that the seat can know."""

from ..._cards import Card, Cards, by_rank, without
from ..._text import count, number, plural, sentences, the
from .. import rules
from ..knowledge import Memory
from ..rules import Move, Play
from .exact import value
from .search import holders

ACE = rules.PACK[-1].rank


def explain(memory: Memory, move: Move, verdict: str = "") -> str:
    if len(holders(memory)) == 1:
        return sentences(_last_turn(memory, move))
    if isinstance(move, Play):
        return sentences(*_play(memory, move.cards), verdict)
    return sentences(*_take(memory, move.count), verdict)


def proof(memory: Memory, distance: int) -> str:
    """What is proved about a move with this distance."""
    if value(distance) == "draw":
        return "it is proved that after this neither of you can force a win."
    if value(distance) == "loss":
        return "best play is proved to beat you whatever you do, and this holds out longest."
    if distance == 2:
        return "your opponent cannot escape the letter." if memory.house.last_turn else ""
    more = count(distance // 2 - 1, "more turn")
    return f"this is a proved win: keep finding the best move and you are out within {more}."


def tried(memory: Memory) -> str:
    unknown = ", guessing at the cards you have not seen," if memory.unseen else ""
    return f"playing the deal out many times{unknown} found nothing clearly better."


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
        kept = len(by_rank(hand)[top.rank]) == 4
        later = " Your other three nines can go together later, on a nine." if kept else ""
        return [f"every deal starts with {the(rules.OPENER)}.{later}"]
    facts = []
    if len(cards) > 1:
        facts.append(f"{number(len(cards))} {plural(top.rank)} leave your hand in a single turn.")
    if forces := _forces_take(memory, top):
        return [*facts, forces]
    fitting = [card for card in hand if not memory.pile or card.rank >= memory.pile[-1].rank]
    if top.rank == hand[0].rank and left[-1].rank > top.rank:
        facts.append(f"low cards are the hardest to shed, and you have none below {the(cards[0])}.")
    elif top.rank > fitting[0].rank:
        facts.append(f"going as high as {the(top)} {_shuts_out(memory, top)}.")
    elif left[-1].rank > top.rank:
        facts.append(f"nothing lower fits, and you keep {the(_best(left))} for a higher pile.")
    elif not facts:
        facts.append(f"only {plural(top.rank)} from your hand fit, and playing saves you a take.")
    return facts


def _take(memory: Memory, number_taken: int) -> list[str]:
    hand, pile = memory.hand, memory.pile
    taken, uncovered = pile[-number_taken:], pile[-number_taken - 1]
    facts = []
    fitting = tuple(card for card in hand if card.rank >= pile[-1].rank)
    allowed = rules.takes(pile, memory.house)
    if not fitting:
        facts.append(f"you have nothing as high as {the(pile[-1])}, so you must take.")
    elif len(fitting) == 1 and len(hand) > 1:
        facts.append(f"playing would cost you {the(fitting)}, your best card.")
    else:
        facts.append("you could play, but you may always take instead.")
    groups = by_rank(hand + taken)
    if fours := [rank for rank in by_rank(taken) if len(groups[rank]) == 4 and rank != ACE]:
        facts.append(f"this gives you all four {plural(fours[0])}, which can go in one turn.")
    elif aces := [card for card in taken if card.rank == ACE]:
        facts.append(f"you gain {the(aces)}, and an ace can be played on anything.")
    elif hand[0].rank < pile[-1].rank and uncovered.rank <= hand[0].rank:
        facts.append(
            f"this brings the pile down to {the(uncovered)}, low enough for {the(hand[0])}."
        )
    elif number_taken == allowed[0] and len(allowed) > 1:
        facts.append(f"{number(number_taken)} cards are the fewest allowed.")
    else:
        facts.append(f"this leaves {the(uncovered)} on top.")
    return facts


def _best(hand: Cards) -> Cards:
    return tuple(card for card in hand if card.rank == hand[-1].rank)


def _next_player(memory: Memory) -> tuple[str, Cards, Cards]:
    """What to call them, the cards that they are known to hold, and those that they may."""
    _, seat, *others = holders(memory)
    known = memory.known[seat]
    possible = known + memory.unseen if len(known) < memory.sizes[seat] else known
    return "the next player" if others else "your opponent", known, possible


def _forces_take(memory: Memory, top: Card) -> str:
    who, _, possible = _next_player(memory)
    if max(possible).rank >= top.rank:
        return ""
    return f"{who} has nothing as high as {the(top)}, and will have to take."


def _shuts_out(memory: Memory, top: Card) -> str:
    who, known, _ = _next_player(memory)
    blocked = [card for card in known if memory.pile[-1].rank <= card.rank < top.rank]
    if not blocked:
        return "leaves the next player less room to shed low cards" if memory.unseen else KEEPS
    if len(blocked) > 3:
        return f"stops {who} playing {count(len(blocked))} that would fit now"
    return f"stops {who} playing {the(blocked, 'or')}"


KEEPS = "saves your lower cards for later"
