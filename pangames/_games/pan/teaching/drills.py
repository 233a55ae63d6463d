"""Where each mistake about Pan shows."""

from collections.abc import Callable, Iterator
from itertools import combinations

from pangames._engine.cards import Card, Cards, by_rank
from pangames._teaching.claims import ParsedClaim, Statement
from pangames._teaching.drills import (
    ClaimQuestion,
    Drill,
    DrillSet,
    MoveQuestion,
    Turn,
    allowed,
    forbidden,
)
from pangames._teaching.text import the

from ..rules import OPENER, Move, Play, State, Take, plays

PanTurn = Turn[State, Move]
TEN, JACK, ACE = 10, 11, 14
OVER = Statement("the deal is over", ParsedClaim("over"))


def _of_a_rank(turn: PanTurn, size: int, test: Callable[[Card, Card], bool]) -> list[Cards]:
    """Cards of one rank from the hand, of which the first passes ``test(card, top)``."""
    pile = turn.before.pile
    groups = by_rank(turn.hand).values() if pile else ()
    return [s for group in groups for s in combinations(group, size) if test(s[0], pile[-1])]


def _sets(turn: PanTurn, size: int, test: Callable[[Card, Card], bool]) -> list[Move]:
    return [Play(cards) for cards in _of_a_rank(turn, size, test)]


def _other_nines(turn: PanTurn) -> list[MoveQuestion[Move]]:
    nines = [card for card in turn.hand if card.rank == OPENER.rank and not turn.before.pile]
    return allowed(Play((nine,)) for nine in nines)


def _one_of_four(turn: PanTurn) -> list[MoveQuestion[Move]]:
    return forbidden(
        Play(four[:1]) for four in _of_a_rank(turn, 4, lambda c, top: c.rank >= top.rank)
    )


def _with_the_top_card(turn: PanTurn) -> list[MoveQuestion[Move]]:
    pairs = _of_a_rank(turn, 2, lambda card, top: card.rank == top.rank)
    return allowed(Play((turn.before.pile[-1], *pair)) for pair in pairs)


def _above(turn: PanTurn) -> int:
    return len(turn.before.pile) - 1


def _willing_take(turn: PanTurn) -> list[MoveQuestion[Move]]:
    able = plays(turn.hand, turn.before.pile, turn.before.house)
    return forbidden([Take(min(3, _above(turn)))] if able and _above(turn) > 0 else [])


def _plays_next(turn: PanTurn) -> Statement:
    return turn.says(turn.after.turn, "play", "next", ParsedClaim("plays-next"))


def _dealer(turn: PanTurn) -> Iterator[ClaimQuestion]:
    if not turn.before.pile:
        dealer = (turn.seat - 1) % len(turn.people)
        right, wrong = (
            turn.says(s, "start", "", ParsedClaim("starts")) for s in (turn.seat, dealer)
        )
        why = f"Whoever dealt, you hold {the(OPENER)}, and that card begins the pile."
        yield ClaimQuestion(
            "Who starts?", right, wrong, f"{turn.people[dealer]} dealt.", "before", why
        )


def _after_take(turn: PanTurn) -> Iterator[ClaimQuestion]:
    if isinstance(turn.move, Take) and not turn.after.ended:
        again = turn.says(turn.seat, "play", "again", ParsedClaim("plays-again"))
        why = "Taking was your whole turn, so the cards that you took have to wait."
        yield ClaimQuestion("Whose turn is it now?", _plays_next(turn), again, why=why)


def _after_ace(turn: PanTurn) -> Iterator[ClaimQuestion]:
    if isinstance(turn.move, Play) and (top := turn.move.cards[-1]).rank == ACE:
        yield ClaimQuestion(
            "What happens to the pile?",
            Statement(f"{the(top)} is on top", ParsedClaim("on-top", cards=(top,))),
            Statement("the pile is cleared", ParsedClaim("cleared")),
            why="An ace stays there like any other card, until someone covers it or takes it.",
        )


def _going_out(turn: PanTurn, *, leaves: range) -> bool:
    return not turn.after.hands[turn.seat] and sum(map(bool, turn.after.hands)) in leaves


def _first_out(turn: PanTurn) -> Iterator[ClaimQuestion]:
    if all(turn.before.hands) and _going_out(turn, leaves=range(2, 6)):
        yield ClaimQuestion("That empties your hand. What now?", _plays_next(turn), OVER)


def _one_left(turn: PanTurn) -> Iterator[ClaimQuestion]:
    if _going_out(turn, leaves=range(1, 2)):
        last = turn.says(turn.after.turn, "get", "a last turn", ParsedClaim("last-turn"))
        yield ClaimQuestion("Your hand is empty. What now?", last, OVER)


def _letter(turn: PanTurn) -> Iterator[ClaimQuestion]:
    if all(turn.before.hands) and _going_out(turn, leaves=range(2, 6)):
        other = turn.people[turn.after.turn]
        yield ClaimQuestion(
            "You are the first one out. What does that do to the score?",
            Statement("nobody gets a letter", ParsedClaim("no-letter")),
            turn.says(turn.after.turn, "get", "a letter", ParsedClaim("letter")),
            why="The others play on, and only the last to hold cards gets one."
            f" {other} may escape.",
        )


def _ten_and_jack(turn: PanTurn) -> list[MoveQuestion[Move]]:
    down = allowed(_sets(turn, 1, lambda card, top: (card.rank, top.rank) == (TEN, JACK)))
    return down + forbidden(_sets(turn, 1, lambda card, top: (card.rank, top.rank) == (JACK, TEN)))


_DRILLS: tuple[Drill[State, Move], ...] = (
    Drill("opening", "any-nine", _other_nines),
    Drill("opening", "dealer-starts", _dealer),
    Drill("turn", "again-after-take", _after_take),
    Drill(
        "own-cards", "borrow", _with_the_top_card, "the top card of the pile can make up your set"
    ),
    Drill(
        "rank",
        "suits-matter",
        lambda t: forbidden(_sets(t, 1, lambda c, top: c.rank > top.rank and c.suit != top.suit)),
    ),
    Drill("rank", "ten-over-jack", _ten_and_jack),
    Drill(
        "rank",
        "must-be-higher",
        lambda t: forbidden(_sets(t, 1, lambda c, top: c.rank == top.rank)),
    ),
    Drill(
        "rank", "four-on-anything", lambda t: allowed(_sets(t, 4, lambda c, top: c.rank < top.rank))
    ),
    Drill("rank", "ace-clears", _after_ace),
    Drill("set", "pairs", lambda t: allowed(_sets(t, 2, lambda c, top: c.rank >= top.rank))),
    Drill("set", "four-whole", _one_of_four),
    Drill(
        "triple",
        "triple-on-lower",
        lambda t: allowed(_sets(t, 3, lambda c, top: c.rank > top.rank)),
    ),
    Drill(
        "triple",
        "must-be-higher",
        lambda t: forbidden(_sets(t, 3, lambda c, top: c.rank == top.rank)),
    ),
    Drill("take", "only-when-stuck", _willing_take),
    Drill("take", "take-one", lambda t: allowed([Take(1)] * (_above(t) > 1))),
    Drill("take", "take-all", lambda t: forbidden([Take(3)] * (_above(t) > 3))),
    Drill("take", "take-opener", lambda t: allowed([Take(_above(t) + 1)] * (0 <= _above(t) < 3))),
    Drill("take", "pass", lambda t: allowed([Take(0)] * (_above(t) >= 0))),
    Drill("out", "first-out-ends", _first_out),
    Drill("last-turn", "no-last-turn", _one_left),
    Drill("letters", "everyone-letter", _letter),
)
DRILLS = DrillSet(_DRILLS, ("Ola", "Jan", "Ewa", "Piotr"), player_counts=(2, 3, 2, 4), level="easy")
