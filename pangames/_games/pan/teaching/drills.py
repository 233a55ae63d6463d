"""Where each mistake about Pan shows."""

from collections.abc import Callable, Iterator
from itertools import combinations

from pangames._engine.cards import Card, by_rank
from pangames._teaching.drills import Drill, Poser, Trap, Turn, allowed, forbidden

from ..rules import OPENER, Play, Take, plays

NAMES = ("Ola", "Jan", "Ewa", "Piotr")
TABLES = (2, 3, 2, 4)  # how many players sit down to the deals that questions come from
LEVEL, WHIM = "easy", 0.0  # as for Panjpar
TEN, JACK, ACE = 10, 11, 14


def _sets(turn: Turn, size: int, test: Callable[[Card, Card], bool]) -> list[Play]:
    """Plays of one rank from the hand, whose first card passes ``test(card, top)``."""
    pile = turn.before.pile
    groups = by_rank(turn.hand).values() if pile else ()
    return [Play(s) for group in groups for s in combinations(group, size) if test(s[0], pile[-1])]


def _other_nines(turn: Turn) -> list[Trap]:
    nines = [card for card in turn.hand if card.rank == OPENER.rank and not turn.before.pile]
    return allowed(Play((nine,)) for nine in nines)


def _one_of_four(turn: Turn) -> list[Trap]:
    return forbidden(
        Play(four.cards[:1]) for four in _sets(turn, 4, lambda c, top: c.rank >= top.rank)
    )


def _with_the_top_card(turn: Turn) -> list[Trap]:
    pairs = _sets(turn, 2, lambda card, top: card.rank == top.rank)
    return allowed(Play((turn.before.pile[-1], *pair.cards)) for pair in pairs)


def _above(turn: Turn) -> int:
    return len(turn.before.pile) - 1


def _willing_take(turn: Turn) -> list[Trap]:
    able = plays(turn.hand, turn.before.pile, turn.before.house)
    return forbidden([Take(min(3, _above(turn)))] if able and _above(turn) > 0 else [])


def _next(turn: Turn) -> str:
    return f"{turn.name(turn.after.turn)} plays next"


def _dealer(turn: Turn) -> Iterator[Poser]:
    if not turn.before.pile:
        dealer = turn.names[turn.seat - 1]
        why = f"Whoever dealt, {{pan}}`you hold the {OPENER}`, and that card begins the pile."
        about = f"{dealer} dealt."
        yield Poser("Who starts?", "you start", f"{dealer} starts", about, "before", why)


def _after_take(turn: Turn) -> Iterator[Poser]:
    if isinstance(turn.move, Take) and not turn.after.ended:
        why = "Taking was your whole turn, so the cards that you took have to wait."
        yield Poser("Whose turn is it now?", _next(turn), "you play again", why=why)


def _after_ace(turn: Turn) -> Iterator[Poser]:
    if isinstance(turn.move, Play) and turn.move.cards[-1].rank == ACE:
        yield Poser(
            "What happens to the pile?",
            f"the {turn.move.cards[-1]} is on top",
            "the pile is cleared",
            why="An ace stays there like any other card, until someone covers it or takes it.",
        )


def _going_out(turn: Turn, *, leaves: range) -> bool:
    return not turn.after.hands[turn.seat] and sum(map(bool, turn.after.hands)) in leaves


def _first_out(turn: Turn) -> Iterator[Poser]:
    if all(turn.before.hands) and _going_out(turn, leaves=range(2, 6)):
        yield Poser("That empties your hand. What now?", _next(turn), "the deal is over")


def _one_left(turn: Turn) -> Iterator[Poser]:
    if _going_out(turn, leaves=range(1, 2)):
        last = turn.name(turn.after.turn)
        yield Poser("Your hand is empty. What now?", f"{last} gets a last turn", "the deal is over")


def _letter(turn: Turn) -> Iterator[Poser]:
    if all(turn.before.hands) and _going_out(turn, leaves=range(2, 6)):
        other = turn.name(turn.after.turn)
        prompt = "You are the first one out. What does that do to the score?"
        why = f"The others play on, and only the last to hold cards gets one. {other} may escape."
        yield Poser(prompt, "nobody gets a letter", f"{other} gets a letter", why=why)


def _ten_and_jack(turn: Turn) -> list[Trap]:
    down = allowed(_sets(turn, 1, lambda card, top: (card.rank, top.rank) == (TEN, JACK)))
    return down + forbidden(_sets(turn, 1, lambda card, top: (card.rank, top.rank) == (JACK, TEN)))


DRILLS = (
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
